"""Google Merchant feeds and plain sheets: a product or a variant to each row."""

import re
from collections import defaultdict

from giftgenius.catalog.formats import cells
from giftgenius.catalog.formats.offers import OfferReader
from giftgenius.catalog.formats.records import Offer, Row, RowProblem
from giftgenius.catalog.formats.shop_words import meaning
from giftgenius.catalog.formats.variants import digest, merge_variants

ROUNDED_ID = re.compile(r"\d[.,]?\d*E\+\d+", re.I)  # Excel makes many long ids the same 1.2E+12


def read_sheet(reader: OfferReader) -> list[Offer]:
    table = reader.table
    linkless = bool(table.columns) and not table.has("link")
    if linkless:
        table.notes.append("The file has no links, so every product leads to the store's address.")
    groups: dict[tuple[object, ...], list[Offer]] = defaultdict(list)
    first_rows: dict[tuple[object, ...], int] = {}
    for row in reader.each(table.rows):
        try:
            offer = _offer(reader, row, reader.shop_url if linkless else row["link"])
        except RowProblem as problem:
            table.skip([row], problem)
            continue
        if _has_group(row):
            groups[row["group"],].append(offer)
        elif (first := first_rows.setdefault(tuple(row.items()), row.number)) != row.number:
            table.skip([row], f"It repeats row {first}.")
        else:
            # Rows that differ only in price or stock, on one page, are sizes or colours.
            page = row.number if linkless else offer.purchase_url
            groups[offer.key, offer.title, offer.description, offer.image_url, page].append(offer)
    return [merge_variants(variants) for variants in groups.values()]


def _has_group(row: Row) -> bool:
    if "group" not in row or ROUNDED_ID.fullmatch(row["group"]):
        return False
    return row["group"] != "0" and not meaning("blank", row["group"])


def _offer(reader: OfferReader, row: Row, link: str) -> Offer:
    if reason := cells.withheld(row):
        raise RowProblem(reason)
    if "type" in row:
        row.setdefault("category", row["type"])
    key = row["group"] if _has_group(row) else row["id"] or row["sku"]
    offer = reader.priced(reader.details(row, key=key, link=link), row)
    offer.key = key or digest(offer.purchase_url if "link" in row else offer.title)
    reader.stocked(offer, row)
    offer.digital = cells.flag(row["requires_shipping"]) is False
    return offer
