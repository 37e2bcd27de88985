"""A product's own shipping costs and times."""

import re
from collections.abc import Callable
from contextlib import suppress

from agents.domain.currencies import countries
from giftgenius.catalog.formats import cells
from giftgenius.catalog.formats.days import Wait, read_wait
from giftgenius.catalog.formats.prices import PriceReader
from giftgenius.catalog.formats.records import Offer, Row, RowProblem, ShippingRule
from giftgenius.catalog.formats.shop_words import fold, is_blank, meaning, opening

TIMES = ("min_handling_time", "max_handling_time", "min_transit_time", "max_transit_time")
FIELDS = frozenset(("shipping", "free_shipping", "delivery_days", *TIMES))
AREAS = ("region", "postal_code", "location_id", "location_group_name")
PARTS = ("country", "region", "service", "price", *TIMES)  # Google's order for a bare heading
ALL_PARTS = ("country", *AREAS, "service", "price", *TIMES)
NEXT_ENTRY = re.compile(r"[,;|]\s*(?=[^\W\d]{0,20}:)|\n")
REMARK = re.compile(r"\s*(?:\(|[,;]\s|\s[-–/]\s)\s*")  # as in "Free (3-5 days)"
MAX_RULES = 250

Unread = Callable[[str, str], None]  # is told what a cell should have given, and its text


def spell_out(label: str, cell: str) -> str:
    """A cell's entries, one to a line, in the order of `PARTS` whatever its heading's order."""
    named = re.search(r"\((.*(?:country|price).*)\)", label.lower())
    order = [name.strip().replace(" ", "_") for name in named[1].split(":")] if named else None
    entries = (entry.split(":") for entry in NEXT_ENTRY.split(cell, MAX_RULES) if entry.strip())
    return "\n".join(
        as_line(dict(zip(order or _usual_order(values), values, strict=False)))
        for values in entries
    )


def as_line(parts: dict[str, str]) -> str:
    parts = parts | {"region": next((parts[name] for name in AREAS if parts.get(name)), "")}
    return ":".join(" ".join(parts.get(name, "").replace(":", " ").split()) for name in PARTS)


def _usual_order(values: list[str]) -> tuple[str, ...]:
    if len(values) == 2:
        return ("country" if len(values[0].strip()) == 2 else "service", "price")
    if len(values) < 4:
        return ("country", "service", "price")[-len(values) :]
    has_every_area = len(values) > 6 and re.search(r"[^\d\s]", values[6])
    return ALL_PARTS if has_every_area else PARTS


def read_shipping(offer: Offer, row: Row, prices: PriceReader, unread: Unread) -> None:
    if FIELDS.isdisjoint(row):
        return
    offer.shipping = shipping_rules(row, lambda text: _cost(text, offer, prices), unread)
    handling = _longest(row["min_handling_time"], row["max_handling_time"], unread)
    stated = read_wait(row["delivery_days"])
    dispatch = stated if stated and stated.is_dispatch else handling
    offer.handling_days = dispatch and (dispatch.most or dispatch.least)


def shipping_rules(
    row: Row, read_cost: Callable[[str], str | None], unread: Unread = lambda what, text: None
) -> list[ShippingRule]:
    rules = []
    for line in row["shipping"].split("\n")[:MAX_RULES]:
        parts = dict.fromkeys(PARTS, "") | dict(zip(PARTS, line.split(":"), strict=False))
        country = parts["country"].upper().replace("UK", "GB")
        if country and country not in countries():
            unread("cost", line.strip(":"))
            continue
        if fold(parts["region"]) or opening("collection", parts["service"]):
            # It shows that the country is served, but not on what terms.
            parts = dict.fromkeys(PARTS, "")
        price, remark = _apart(parts["price"])
        if is_blank(price):
            cost = "0" if cells.flag(row["free_shipping"]) else None
        elif (cost := read_cost(price)) is None:
            unread("cost", price)
        least, most = _days(row, parts, remark, unread)
        rule = ShippingRule(country=country, cost=cost, min_days=least, max_days=most)
        if (country, cost, least, most) != ("", None, None, None) and rule not in rules:
            rules.append(rule)
    return rules


def _apart(text: str) -> tuple[str, str]:
    """The cost, and any time that is written after it."""
    price, *remark = REMARK.split(text[:200], maxsplit=1)
    is_time = remark and any(map(str.isalpha, remark[0])) and read_wait(remark[0])
    return (price, remark[0]) if is_time else (text, "")


def _cost(text: str, offer: Offer, prices: PriceReader) -> str | None:
    cost, *remark = REMARK.split(text[:200].lstrip("+").rstrip(").!*"), maxsplit=1)
    if remark and not opening("free_from", remark[0]):
        return None
    words = " ".join(word for word in cost.split() if not meaning("cost_words", word))
    if meaning("free", words):
        return "0"
    with suppress(RowProblem):  # the product can still be sold, with its shipping cost unknown
        if not opening("free_from", words):
            return None if "-" in words[:2] else str(prices.read(words, offer.currency)[0])
        threshold = re.search(r"[$€£]?\d.*", words)
        lowest = offer.sale_price or offer.price
        if threshold and lowest > prices.read(threshold[0], offer.currency)[0]:
            return "0"
    return None


def _days(
    row: Row, parts: dict[str, str], remark: str, unread: Unread
) -> tuple[int | None, int | None]:
    """Handling plus transit. Handling alone says nothing of when a parcel arrives."""
    times = [parts[name] or row[name] for name in TIMES]
    handling, transit = _longest(times[0], times[1], unread), _longest(times[2], times[3], unread)
    if transit is None:
        whole = _wait(remark or row["delivery_days"], unread)
        return (whole.least, whole.most) if whole and not whole.is_dispatch else (None, None)
    least_handling, most_handling, _ = handling or Wait(0, 0)
    least = transit.least + least_handling if times[2] or transit.least else None
    is_open = is_blank(times[3]) or any(not is_blank(t) and not read_wait(t) for t in times)
    if is_open or transit.most is None or most_handling is None:
        return least, None
    return least, transit.most + most_handling


def _longest(least: str, most: str, unread: Unread) -> Wait | None:
    """From a pair of cells, of which one may be empty and the other hold a range."""
    low, high = _wait(least, unread), _wait(most, unread)
    if low and high:
        return Wait(low.least, high.most)
    return Wait(0, high.most) if high and high.least == high.most else low or high


def _wait(text: str, unread: Unread) -> Wait | None:
    if is_blank(text):
        return None
    if (wait := read_wait(text)) is None:
        unread("days", text)
    return wait
