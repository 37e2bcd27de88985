"""A file's content as products, skipped rows and notes."""

from collections.abc import Callable

from giftgenius.catalog.reading import cells
from giftgenius.catalog.reading.files import read_table
from giftgenius.catalog.reading.offers import OfferReader
from giftgenius.catalog.reading.prices import PriceReader
from giftgenius.catalog.reading.problems import columns_missing, no_products, settings_missing
from giftgenius.catalog.reading.records import (
    Catalogue,
    Offer,
    Progress,
    Table,
    no_progress,
)
from giftgenius.catalog.reading.sheet import read_sheet
from giftgenius.catalog.reading.shopify import is_shopify, read_shopify
from giftgenius.catalog.reading.variants import make_keys_distinct
from giftgenius.catalog.reading.woocommerce import is_woocommerce, read_woocommerce

Format = Callable[[OfferReader], list[Offer]]


def read_catalogue(
    content: bytes,
    *,
    currency: str = "",
    shop_url: str = "",
    mapping: dict[str, str] | None = None,
    progress: Progress = no_progress,
) -> Catalogue:
    """Raises `FileProblem` unless there is at least one product."""
    table = read_table(content, mapping or {})
    if not table.rows:
        raise no_products(table)
    name, read_format = _recognise(table)
    prices = PriceReader(table.rows, currency)
    needed = [] if prices.knows_currency else ["currency"]
    if _lacks_links(table, read_format) and not shop_url:
        needed.append("shop_url")
    if needed:
        raise settings_missing(table, needed)
    offers = read_format(OfferReader(table, prices, shop_url.rstrip("/"), progress))
    table.skipped.sort(key=lambda skip: skip["row"])
    if not offers:
        raise no_products(table)
    make_keys_distinct(offers)
    return Catalogue(name, offers, table.skipped, table.notes, table.columns)


def _recognise(table: Table) -> tuple[str, Format]:
    if is_shopify(table):
        return "Shopify export", read_shopify
    if is_woocommerce(table):
        return "WooCommerce export", read_woocommerce
    labels = {column["label"].lower() for column in table.columns}
    is_feed = not labels or "image_link" in labels
    return "Google Merchant feed" if is_feed else "Product sheet", read_sheet


def _lacks_links(table: Table, read_format: Format) -> bool:
    if not table.columns or table.has("link"):
        links = [row["link"] for row in table.rows]
        return not any(map(cells.web_address, links)) and any(map(cells.is_path, links))
    unread = (value for c in table.columns if not c["field"] for value in c["examples"])
    if read_format is read_sheet and any(map(cells.web_address, unread)):
        raise columns_missing(table, "link")
    return True
