"""Awin's feeds, as an advertiser uploads them or a publisher downloads them."""

from giftgenius.catalog.formats import cells
from giftgenius.catalog.formats.offers import OfferReader
from giftgenius.catalog.formats.records import Row


def plain_rows(reader: OfferReader) -> list[Row]:
    for row in reader.table.rows:
        if cells.flag(row["pre_order"]):
            row["availability"] = "preorder"
    return reader.table.rows
