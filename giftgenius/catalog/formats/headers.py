"""Finding the row of headings, and the field that each column holds."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from unicodedata import normalize

from giftgenius.catalog.formats.currencies import currencies_for
from giftgenius.catalog.formats.shop_words import (
    field_labels,
    fold,
    headings,
    platform_headings,
    platform_of,
)
from giftgenius.catalog.formats.woocommerce_order import usual_order

HEAD_ROWS = 50  # how far down the headings may be
BY_STAFF = -100  # the rank of a column that staff have matched
PRICE_FIELDS = ("price", "regular_price", "sale_price")
WITH_CURRENCY = (
    re.compile(
        r"(?P<name>.+?)(?:[ _(]+[ie]n)?(?:[ _,/(\[-]+|(?=[$€£]))"
        r"(?P<mark>[^ _,/([\])]{1,5})[)\]*:]*"
    ),
    re.compile(r"(?P<mark>[A-Z]{3}|[$€£])[ _]*(?P<name>.+)"),
)


@dataclass
class Header:
    index: int  # among the file's rows; -1 if the file has no headings
    labels: list[str]
    width: int
    known: int = 0


def find_header(head: Sequence[Sequence[str]], mapping: dict[str, str]) -> Header | None:
    """The row with the most known headings or, failing that, the first of the usual width."""
    rows = [[normalize("NFKC", cell[:200]).strip() for cell in row] for row in head]
    widths = [sum(map(bool, row)) for row in rows]
    if not any(widths):
        return None
    known = [count_known(row, mapping) for row in rows]
    index = known.index(max(known))
    if known[index] >= 2:
        return Header(index, _labels(rows[index]), widths[index], known[index])
    usual = Counter(width for width in widths if width).most_common(1)[0][0]
    index = next(place for place, width in enumerate(widths) if width >= usual)
    if any(cell.startswith(("http://", "https://")) for cell in rows[index]):
        return Header(-1, _labels([""] * max(map(len, rows))), usual)
    return Header(index, _labels(rows[index]), usual)


def count_known(cells: Sequence[str], mapping: dict[str, str]) -> int:
    """How many fields these cells would name. Values such as "visible" alone don't count."""
    own = platform_headings(platform_of(cells))
    fields = {mapping.get(c) or (own.get(fold(c)) or heading(c))[0] for c in set(cells)} - {""}
    return 0 if fields.isdisjoint(("title", *PRICE_FIELDS)) else len(fields)


def heading(label: str) -> tuple[str, int]:
    """A heading's field and rank, or no field."""
    name = label[:200].removeprefix("g:")
    if with_parts := re.match(r"(shipping|subscription.cost|installment) ?\(", name, re.I):
        name = with_parts[1]
    elif found := _priced_heading(name):
        name = found[0]
    return headings().get(fold(name), ("", 0))


def currency_in(label: str) -> str:
    """The code or sign in a heading such as "Price (EUR)"."""
    found = _priced_heading(label)
    return found[1] if found else ""


def assign_fields(
    labels: list[str], examples: list[list[str]], mapping: dict[str, str]
) -> list[str]:
    """Each column's field. Columns that tie for a field all get it."""
    if not all(label in labels for label, field in mapping.items() if field):
        mapping = {}  # it was made for another kind of file
    own = platform_headings(platform_of(labels))
    names = [re.sub(r" #\d+$", "", label) for label in labels]
    found = [
        (mapping[label], BY_STAFF) if label in mapping else own.get(fold(name)) or heading(name)
        for label, name in zip(labels, names, strict=True)
    ]
    for place, field in enumerate(usual_order(labels, examples)):
        if field in field_labels() and labels[place] not in mapping:
            found[place] = (field, 0)
    best = dict(sorted(found, reverse=True))
    return [field if rank == best[field] else "" for field, rank in found]


def _priced_heading(label: str) -> tuple[str, str] | None:
    for match in filter(None, (pattern.fullmatch(label[:60]) for pattern in WITH_CURRENCY)):
        field, _ = headings().get(fold(match["name"]), ("", 0))
        if field in PRICE_FIELDS and currencies_for(match["mark"]):
            return match["name"], match["mark"]
    return None


def _labels(cells: list[str]) -> list[str]:
    """A distinct name for every column."""
    seen: Counter[str] = Counter()
    labels = []
    for place, cell in enumerate(cells, 1):
        label = cell or f"Column {place}"
        seen[label] += 1
        labels.append(label if seen[label] == 1 else f"{label} #{seen[label]}")
    return labels
