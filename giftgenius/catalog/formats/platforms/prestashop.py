"""PrestaShop's product file, in the layout of its importer or of the catalogue's Export button."""

import re
from urllib.parse import urlencode

from giftgenius.catalog.formats import cells
from giftgenius.catalog.formats.offers import OfferReader
from giftgenius.catalog.formats.platforms.discounts import amount_in, apply_discount
from giftgenius.catalog.formats.records import Row, RowProblem
from giftgenius.catalog.formats.shop_words import fold

NO_DATE = "0000-00-00"


def plain_rows(reader: OfferReader) -> list[Row]:
    table = reader.table
    rows = []
    for row in table.rows:
        try:
            rows.append(_rewritten(reader, row))
        except RowProblem as problem:
            table.skip([row], problem)
    if any("price" not in row and cells.count(row["tax_rule"]) != 0 for row in rows):
        table.notes.append(
            "These prices may leave out tax, and the file doesn't give its rate. If the shop shows "
            "prices with tax, import the file from Catalog › Products › Export, which has them."
        )
    return rows


def _rewritten(reader: OfferReader, row: Row) -> Row:
    if fold(row["status"]) == "none":
        raise RowProblem("It isn't on show in the shop (its visibility is none).")
    for field in ("sale_starts", "sale_ends", "available_on"):
        if row[field].startswith(NO_DATE):
            del row[field]
    # The column says whether orders are taken, which they can be with no stock.
    if cells.flag(row["availability"]):
        del row["availability"]
    if cells.flag(row["virtual"]):
        row["requires_shipping"] = "no"
    if re.fullmatch(r"[\d,| ]+", row["category"]):
        del row["category"]  # ids, not names
    # Its "On sale" is only a badge: a discount holds with or without it.
    amount, percent = (amount_in(reader, row, row[f]) for f in ("discount", "discount_percent"))
    apply_discount(reader, row, amount=amount, percent=percent)
    # The shop sends these on to whatever addresses it has chosen for its pages.
    if row["id"] not in ("", "0"):
        query = {"controller": "product", "id_product": row["id"]}
    else:
        query = {"controller": "search", "s": row["title"]}
    row.setdefault("link", f"{reader.shop_url}/index.php?{urlencode(query)}")
    return row
