"""From a grid of cells to rows of named fields."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, dropwhile, islice

from giftgenius.catalog.formats.cells import flag
from giftgenius.catalog.formats.headers import (
    HEAD_ROWS,
    PRICE_FIELDS,
    assign_fields,
    count_known,
    currency_in,
    find_header,
    heading,
)
from giftgenius.catalog.formats.limits import MAX_COLUMNS, check_rows
from giftgenius.catalog.formats.problems import columns_missing, columns_tie
from giftgenius.catalog.formats.records import (
    Column,
    FileProblem,
    Row,
    Table,
)
from giftgenius.catalog.formats.shipping import spell_out
from giftgenius.catalog.formats.shop_words import field_labels, meaning

ID_FIELDS = ("id", "sku", "parent", "group", "listing")
DESCRIBING = frozenset(("link", "image", "description", "sku", "handle"))
DIGIT = re.compile(r"\d")
SPLIT_PRICE = re.compile(r"\D{0,4}\d+,\d{2,3}(?:\.\d+)?\D{0,4}")
WRITTEN = re.compile(r"\w")  # an empty row or a ruled line has none
TOO_MANY_CELLS = (
    "It has more cells than there are headings. Put quotation marks around any cell with a comma."
)


def build_table(records: Iterator[Sequence[str]], mapping: dict[str, str]) -> Table:
    records = _within_limits(records)
    head = list(islice(records, HEAD_ROWS))
    header = find_header(head, mapping)
    if header is None:
        raise FileProblem(f"The file is empty, or its first {HEAD_ROWS} rows are.")
    earlier_table = dropwhile(lambda cells: not _are_headings(cells), head[: max(header.index, 0)])
    if any(map(DIGIT.search, chain.from_iterable(earlier_table))):
        raise _second_table(header.index + 1)
    body = head[header.index + 1 :]
    examples = [_examples(body, place) for place in range(len(header.labels))]
    fields = assign_fields(header.labels, examples, mapping)
    table = Table(
        columns=[
            Column(label=label, field=field, examples=values)
            for label, field, values in zip(header.labels, fields, examples, strict=True)
        ]
    )
    _check_columns(table)
    layout = Layout(table.columns, body)
    headings = layout.read(0, head[header.index]) if header.index >= 0 else None
    for number, cells in enumerate(chain(body, records), header.index + 2):
        if not any(map(WRITTEN.search, cells)):
            continue
        row = layout.read(number, cells)
        if layout.overflows(cells):
            table.skip([row], TOO_MANY_CELLS)
        elif row == headings:
            table.skip([row], "It repeats the headings.")
        elif DESCRIBING.isdisjoint(row) and meaning("totals", row["title"]):
            table.skip([row], "It is a total, not a product.")
        elif table.rows and _are_headings(cells):
            raise _second_table(number)
        else:
            table.rows.append(row)
    return table


class Layout:
    """Where each field is in a row."""

    def __init__(self, columns: list[Column], body: Sequence[Sequence[str]]) -> None:
        self.width = len(columns)
        self.usual_width = min((len(row) for row in body if len(row) >= self.width), default=0)
        self.places = [(place, c["field"]) for place, c in enumerate(columns) if c["field"]]
        self.prices = [place for place, field in self.places if field in PRICE_FIELDS]
        self.ids = [field for _, field in self.places if field in ID_FIELDS]
        self.shipping = {p: columns[p]["label"] for p, field in self.places if field == "shipping"}
        self.flags_sales = any(field == "on_sale" for _, field in self.places)
        labels = (columns[place]["label"] for place in self.prices)
        self.currency = next(filter(None, map(currency_in, labels)), "")

    def read(self, number: int, cells: Sequence[str]) -> Row:
        size = len(cells)
        filled = {f: text for p, f in self.places if p < size and (text := cells[p].strip())}
        row = Row(number, filled)
        for field in self.ids:
            if row[field].endswith(".0") and row[field][:-2].isdigit():
                row[field] = row[field][:-2]  # saved by a program that took it for a number
        if self.flags_sales and not flag(row["on_sale"]):
            row.pop("sale_price", None)
        if self.currency:
            row.setdefault("currency", self.currency)
        if "shipping" in row:
            parts = (spell_out(label, cells[p]) for p, label in self.shipping.items() if p < size)
            row["shipping"] = "\n".join(parts)
        return row

    def overflows(self, cells: Sequence[str]) -> bool:
        """Spare empty cells do no harm, unless an unquoted 19,90 has pushed them out."""
        if len(cells) <= self.width:
            return False
        if "".join(cells[self.width :]).strip():
            return True
        pairs = (f"{cells[place]},{cells[place + 1]}" for place in self.prices)
        return len(cells) > self.usual_width and any(map(SPLIT_PRICE.fullmatch, pairs))


def _within_limits(records: Iterator[Sequence[str]]) -> Iterator[Sequence[str]]:
    for number, cells in enumerate(records, 1):
        check_rows(number)
        if len(cells) > MAX_COLUMNS:
            raise FileProblem(f"Row {number} is past the limit of {MAX_COLUMNS:,} columns.")
        yield cells


def _second_table(row: int) -> FileProblem:
    return FileProblem(
        f"Row {row} starts a second table. Put all the products under one row of headings."
    )


def _are_headings(cells: Sequence[str]) -> bool:
    if any(map(DIGIT.search, cells)):
        return False  # nearly every row, and looking up headings is slow
    fields = {heading(cell)[0] for cell in cells}
    return "title" in fields and not fields.isdisjoint(PRICE_FIELDS)


def _examples(body: Sequence[Sequence[str]], place: int) -> list[str]:
    values = (row[place].strip()[:80] for row in body if place < len(row))
    return list(dict.fromkeys(filter(None, values)))[:3]


def _check_columns(table: Table) -> None:
    missing = [] if table.has("title") else ["title"]
    if not table.has("price") and not table.has("regular_price"):
        missing.append("price")
    if missing and count_known(re.split("[,;\t]", table.columns[0]["label"]), {}) > 1:
        raise FileProblem(
            "Each row is all in its first cell, as when a spreadsheet opens a CSV with the wrong "
            "separator. Import the original file, or split it with Excel's Text to Columns."
        )
    if missing:
        raise columns_missing(table, " or ".join(missing))
    for field in ("title", "link", "currency", *PRICE_FIELDS):
        rivals = [column for column in table.columns if column["field"] == field]
        if any(rival["examples"] != rivals[0]["examples"] for rival in rivals):
            labels = [rival["label"] for rival in rivals]
            raise columns_tie(table, labels, field_labels()[field].lower())
