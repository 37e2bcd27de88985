"""A product's own shipping costs and times."""

import re
from collections.abc import Callable

from agents.domain.currencies import countries
from giftgenius.catalog.formats.cells import count
from giftgenius.catalog.formats.records import Row, ShippingRule

TIMES = ("min_handling_time", "max_handling_time", "min_transit_time", "max_transit_time")
PARTS = ("country", "region", "service", "price", *TIMES)  # Google's order for a bare heading
NEXT_ENTRY = re.compile(r",\s*(?=(?:[A-Za-z]{2})?:)|\n")
MAX_RULES = 250
MAX_DAYS = 365


def spell_out(label: str, cell: str) -> str:
    """A cell's entries, one to a line, in the order of `PARTS` whatever its heading's order."""
    named = re.search(r"\((.*)\)", label)
    entries = [entry.strip() for entry in NEXT_ENTRY.split(cell, MAX_RULES) if entry.strip()]
    lines = []
    for entry in entries:
        if named and re.search("country|price", named[1], re.I):
            order = [name.strip().replace(" ", "_") for name in named[1].lower().split(":")]
        else:
            order = list(PARTS) if ":" in entry else ["price"]
        parts = dict(zip(order, entry.split(":"), strict=False))
        lines.append(":".join(parts.get(name, "").strip() for name in PARTS))
    return "\n".join(lines)


def shipping_rules(row: Row, read_cost: Callable[[str], str | None]) -> list[ShippingRule]:
    if "shipping" not in row and "delivery_days" not in row:
        return []
    rules = []
    for line in row["shipping"].split("\n")[:MAX_RULES]:
        parts = dict.fromkeys(PARTS, "") | dict(zip(PARTS, line.split(":"), strict=False))
        country = parts["country"].upper().replace("UK", "GB")
        least, most = _days(row, parts)
        cost = read_cost(parts["price"]) if parts["price"] else None
        rule = ShippingRule(country=country, cost=cost, min_days=least, max_days=most)
        says_something = country in countries() if country else (cost, most) != (None, None)
        if says_something and rule not in rules:
            rules.append(rule)
    return rules


def _days(row: Row, parts: dict[str, str]) -> tuple[int | None, int | None]:
    """Handling plus transit. Handling alone says nothing of when a parcel arrives."""
    least_handling, most_handling, least, most = (
        _day_count(parts[name] or row[name]) for name in TIMES
    )
    if least is None and most is None:
        span = re.fullmatch(r"(\d+)(?: ?[-–] ?(\d+))?(?: days?| días?)?", row["delivery_days"])
        return (_day_count(span[1]), _day_count(span[2] or span[1])) if span else (None, None)
    return (
        None if least is None else least + (least_handling or 0),
        None if most is None else most + (most_handling or least_handling or 0),
    )


def _day_count(text: str) -> int | None:
    days = count(text) if text else None
    return days if days is not None and 0 <= days <= MAX_DAYS else None
