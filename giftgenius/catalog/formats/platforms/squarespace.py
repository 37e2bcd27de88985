"""Squarespace's export: a product's row is its first variant, and the others follow it."""

from urllib.parse import quote

from giftgenius.catalog.formats import cells
from giftgenius.catalog.formats.offers import OfferReader
from giftgenius.catalog.formats.records import Row
from giftgenius.catalog.formats.shop_words import fold
from giftgenius.catalog.formats.variants import digest

VARIANT_FIELDS = ("price", "sale_price", "on_sale", "quantity")


def plain_rows(reader: OfferReader) -> list[Row]:
    rows = []
    by_id = {row["id"]: row for row in reader.table.rows if "id" in row and "title" in row}
    product = None
    for row in reader.table.rows:
        if "title" in row:
            product = row
        elif "id" in row or "link" in row:
            same_page = product and "id" not in row and row["link"] == product["link"]
            product = product if same_page else by_id.get(row["id"])
        if product is None:
            reader.table.skip([row], "It has no title, and follows no product.")
        elif not product["shop_page"] and not cells.web_address(product["link"], reader.shop_url):
            reader.table.skip([row], "It has no “Product Page”, which its link needs.")
        else:
            rows.append(_variant(product, row, reader.shop_url))
    return rows


def _variant(product: Row, own: Row, shop_url: str) -> Row:
    row = product.with_cells_of(own, VARIANT_FIELDS)
    row["link"] = _link(product, shop_url)
    row["group"] = product["id"] or product["link"] or digest(product["title"])
    row["category"] = ", ".join(
        path.strip(" /").replace("/", " > ").replace("-", " ")
        for path in product["category"].split(",")
    )
    if fold(product["row_kind"]) not in ("", "physical"):
        row["requires_shipping"] = "no"
    return row


def _link(product: Row, shop_url: str) -> str:
    """In the form of version 7.1, which all sites made since 2020 have."""
    if address := cells.web_address(product["link"]):
        return address
    page, slug = product["shop_page"].strip("/"), product["link"].strip("/")
    if "/p/" in slug or not page:
        return f"{shop_url}/{quote(slug)}"
    return f"{shop_url}/{quote(page)}" + (f"/p/{quote(slug.removeprefix('p/'))}" if slug else "")
