"""A file's content as products, skipped rows and notes."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from giftgenius.catalog.formats import cells
from giftgenius.catalog.formats.borrowing import note_borrowed_links, own_links
from giftgenius.catalog.formats.dates import DateReader
from giftgenius.catalog.formats.files import read_table
from giftgenius.catalog.formats.offers import MAX_TITLE, OfferReader
from giftgenius.catalog.formats.platforms import PLATFORMS
from giftgenius.catalog.formats.prices import PriceReader
from giftgenius.catalog.formats.problems import columns_missing, no_products, settings_missing
from giftgenius.catalog.formats.records import (
    Catalogue,
    Column,
    Offer,
    Progress,
    Row,
    Skipped,
    Table,
    no_progress,
    quoted,
)
from giftgenius.catalog.formats.sheet import read_sheet
from giftgenius.catalog.formats.shop_words import platform_of
from giftgenius.catalog.formats.shopify import is_shopify, read_shopify
from giftgenius.catalog.formats.variants import make_keys_distinct
from giftgenius.catalog.formats.woocommerce import is_woocommerce, read_woocommerce

Format = Callable[[OfferReader], list[Offer]]
PLAIN_SHEET = "Product sheet"
PICTURE = re.compile(r"\.(?:jpe?g|png|webp|gif)\b", re.I)
# Examples are cut short, and a picture's long address may have lost its ending.
PICTURES = re.compile("imag|img|photo|foto|picture|bild|thumb|video", re.I)
GARBLED = re.compile("Ã[¡-¿]|â€|\ufffd")  # UTF-8 read as Windows-1252, or the reverse


def read_catalogue(
    content: bytes,
    *,
    currency: str = "",
    shop_url: str = "",
    mapping: dict[str, str] | None = None,
    progress: Progress = no_progress,
) -> Catalogue:
    """Raises `FileProblem` unless there is at least one product."""
    mapping = mapping or {}
    table = read_table(content, mapping)
    if not table.rows:
        raise no_products(table)
    name, read_format = _recognise(table)
    prices = PriceReader(table.rows, currency)
    needed = ["currency"] if prices.lacks_currency else []
    if _lacks_links(table, read_format, mapping) and not shop_url:
        needed.append("shop_url")
    if needed:
        raise settings_missing(table, needed)
    own = own_links(table.rows) if shop_url else set()
    offers = read_format(
        OfferReader(table, prices, DateReader(table.rows), shop_url.rstrip("/"), progress)
    )
    table.skipped.sort(key=lambda skip: skip["row"])
    if table.listed_by:
        _name_skipped(table)
    if not offers:
        raise no_products(table)
    make_keys_distinct(offers)
    if shop_url:
        note_borrowed_links(offers, own, shop_url)
    table.notes += _doubts(name, table, offers, mapping)
    unread = [Skipped(row=row, reason=reason) for row, reason in sorted(table.unread)]
    return Catalogue(name, offers, table.skipped, table.notes, table.columns, unread)


def _recognise(table: Table) -> tuple[str, Format]:
    if not table.columns:
        return table.listed_by or "Google Merchant feed", read_sheet
    if platform := _platform(table):
        name, plain_rows = PLATFORMS[platform]
        return name, partial(_read_as_sheet, plain_rows)
    if is_shopify(table):
        return "Shopify export", read_shopify
    if is_woocommerce(table):
        return "WooCommerce export", read_woocommerce
    is_feed = any(column["label"].lower() == "image_link" for column in table.columns)
    return "Google Merchant feed" if is_feed else PLAIN_SHEET, read_sheet


def _platform(table: Table) -> str:
    return platform_of(column["label"] for column in table.columns)


def _read_as_sheet(
    plain_rows: Callable[[OfferReader], list[Row]], reader: OfferReader
) -> list[Offer]:
    reader.table.rows = plain_rows(reader)
    return read_sheet(reader)


def _name_skipped(table: Table) -> None:
    """A shop's list has no rows that its owner could look up."""
    titles = {row.number: cells.plain_text(row["title"], MAX_TITLE) for row in table.rows}
    for skip in table.skipped:
        skip["reason"] = f"{quoted(titles[skip['row']])}: {skip['reason']}"


def _lacks_links(table: Table, read_format: Format, mapping: dict[str, str]) -> bool:
    if table.has("listing") or _platform(table) == "squarespace":
        given = (row for row in table.rows if "title" in row)
        return not all(row["listing"].isdigit() or cells.web_address(row["link"]) for row in given)
    if not table.columns or table.has("link"):
        links = [row["link"] for row in table.rows]
        return not any(map(cells.web_address, links)) and any(map(cells.is_path, links))
    unknown = (
        column for column in _unknown(table, mapping) if not PICTURES.search(column["label"])
    )
    examples = (example for column in unknown for example in column["examples"])
    pages = (example for example in examples if not PICTURE.search(example))
    if read_format is read_sheet and any(map(cells.web_address, pages)):
        raise columns_missing(table, "link")
    return True


def _unknown(table: Table, mapping: dict[str, str]) -> list[Column]:
    """The columns with something in them that neither we nor staff have named."""
    return [
        column
        for column in table.columns
        if column["examples"] and not column["field"] and column["label"] not in mapping
    ]


def _doubts(name: str, table: Table, offers: list[Offer], mapping: dict[str, str]) -> Iterator[str]:
    # An export has dozens of columns that don't matter, but a sheet's own might hold its stock.
    unread = [column["label"] for column in _unknown(table, mapping)]
    if unread and name == PLAIN_SHEET:
        listed = ", ".join(map(quoted, unread[:12])) + (" and others" if unread[12:] else "")
        yield f"These columns weren't read: {listed}. In the admin, you can say what they hold."
    if garbled := next((offer.title for offer in offers if GARBLED.search(offer.title)), ""):
        yield (
            f"Some text is garbled, as in {quoted(garbled)}. The file was once opened in the wrong "
            "encoding: export it again."
        )
