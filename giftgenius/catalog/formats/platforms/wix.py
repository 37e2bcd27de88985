"""Wix's two exports: rows of a handle are a product, its variants and, in the newer, pictures."""

import re
from collections import defaultdict
from urllib.parse import quote

from giftgenius.catalog.formats import cells
from giftgenius.catalog.formats.offers import MAX_TITLE, OfferReader
from giftgenius.catalog.formats.platforms.discounts import amount_in, apply_discount, written
from giftgenius.catalog.formats.records import Row, RowProblem
from giftgenius.catalog.formats.shop_words import fold

MEDIA = "https://static.wixstatic.com/media/"
MEDIA_ID = re.compile(r"(?:wix:image://v1/)?([\w~.-]+)(?:/.*)?", re.ASCII)


def plain_rows(reader: OfferReader) -> list[Row]:
    table = reader.table
    handles: dict[str, list[Row]] = defaultdict(list)
    for row in table.rows:
        handles[row["handle"] or f"row {row.number}"].append(row)
    rows = []
    for family in handles.values():
        if not (products := [row for row in family if fold(row["row_kind"]) in ("product", "")]):
            table.skip(family, "Its product's own row isn't in the file.")
            continue
        product, *others = products
        table.skip(others, f"Its handle belongs to another product, in row {product.number}.")
        _describe(product, family, reader.shop_url)
        for own in [row for row in family if fold(row["row_kind"]) == "variant"] or [product]:
            try:
                rows.append(_variant(reader, product, own))
            except RowProblem as problem:
                table.skip([own], problem)
    if not table.has("link"):
        table.notes.append(
            "Wix's file has no links, so they are made from the products' names, as Wix first "
            "does. For a product that was renamed or copied, add a “link” column."
        )
    return rows


def _describe(product: Row, family: list[Row], shop_url: str) -> None:
    slug = re.sub(r"[\W_]+", "-", cells.plain_text(product["title"], MAX_TITLE).lower()).strip("-")
    product.setdefault("link", f"{shop_url}/product-page/{quote(slug)}")
    product["group"] = product["handle"]
    product["category"] = product["category"].replace(";", ", ")
    media = (name.strip() for row in (product, *family) for name in row["image"].split(";"))
    product["image"] = next(filter(None, map(_picture, media)), "")


def _picture(name: str) -> str:
    if name.lower().endswith((".mp4", ".mov", ".webm")):
        return ""
    media_id = MEDIA_ID.fullmatch(name)
    return cells.web_address(name) or (MEDIA + media_id[1] if media_id else "")


def _variant(reader: OfferReader, product: Row, own: Row) -> Row:
    """The older export gives a variant a surcharge, and the newer one a price."""
    if reason := cells.withheld(product):
        raise RowProblem(reason)
    row = product.with_cells_of(own, [f for f in ("price", "quantity", "published") if f in own])
    if "surcharge" in own and "price" not in own:
        base = amount_in(reader, row, row["price"])
        row["price"] = written(base + amount_in(reader, row, own["surcharge"]))
    discount = amount_in(reader, row, row["discount"])
    if fold(row["discount_mode"]) == "percent":
        apply_discount(reader, row, percent=discount)
    elif fold(row["discount_mode"]) == "amount":
        apply_discount(reader, row, amount=discount)
    return row
