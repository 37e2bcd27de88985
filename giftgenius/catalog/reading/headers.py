"""Finding the row of headings, and the field that each column holds."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from giftgenius.catalog.reading.currencies import currencies_for
from giftgenius.catalog.reading.vocabulary import fold, headings

HEAD_ROWS = 50  # how far down the headings may be
PRICE_FIELDS = ("price", "regular_price", "sale_price")
WITH_CURRENCY = re.compile(r"(.+?)(?:[ _]in|[ _]en)?[ _(\[]+([^ _(\[\])]{1,5})[)\]]?")


@dataclass
class Header:
    index: int  # among the file's rows; -1 if the file has no headings
    labels: list[str]
    width: int
    known: int = 0


def find_header(head: Sequence[Sequence[str]], mapping: dict[str, str]) -> Header | None:
    """The row with the most known headings or, failing that, the first of the usual width."""
    rows = [[cell.strip() for cell in row] for row in head]
    widths = [sum(map(bool, row)) for row in rows]
    if not any(widths):
        return None
    known = [
        len({mapping.get(cell) or heading(cell)[0] for cell in set(row)} - {""}) for row in rows
    ]
    index = known.index(max(known))
    if known[index] >= 2:
        return Header(index, _labels(rows[index]), widths[index], known[index])
    usual = Counter(width for width in widths if width).most_common(1)[0][0]
    index = next(place for place, width in enumerate(widths) if width >= usual)
    if any(cell.startswith(("http://", "https://")) for cell in rows[index]):
        return Header(-1, _labels([""] * max(map(len, rows))), usual)
    return Header(index, _labels(rows[index]), usual)


def heading(label: str) -> tuple[str, int]:
    """A heading's field and rank, or no field."""
    name = label[:200].removeprefix("g:")
    if name.lower().startswith("shipping("):
        name = "shipping"
    elif found := _priced_heading(name):
        name = found[0]
    return headings().get(fold(name), ("", 0))


def currency_in(label: str) -> str:
    """The code or sign in a heading such as "Price (EUR)"."""
    found = _priced_heading(label)
    return found[1] if found else ""


def assign_fields(labels: list[str], mapping: dict[str, str]) -> list[str]:
    """Each column's field. Columns that tie for a field all get it."""
    if not all(label in labels for label, field in mapping.items() if field):
        mapping = {}  # it was made for another kind of file
    found = [
        (mapping[label], -1) if label in mapping else heading(re.sub(r" #\d+$", "", label))
        for label in labels
    ]
    best = dict(sorted(found, reverse=True))
    return [field if rank == best[field] else "" for field, rank in found]


def _priced_heading(label: str) -> tuple[str, str] | None:
    match = WITH_CURRENCY.fullmatch(label[:200])
    if not match or headings().get(fold(match[1]), ("", 0))[0] not in PRICE_FIELDS:
        return None
    return (match[1], match[2]) if currencies_for(match[2]) else None


def _labels(cells: list[str]) -> list[str]:
    """A distinct name for every column."""
    seen: Counter[str] = Counter()
    labels = []
    for place, cell in enumerate(cells, 1):
        label = cell[:200] or f"Column {place}"
        seen[label] += 1
        labels.append(label if seen[label] == 1 else f"{label} #{seen[label]}")
    return labels
