"""Whether a product can be bought, and whether the shop has it yet."""

import re
from datetime import time
from functools import lru_cache

from django.utils import timezone

from giftgenius.catalog.formats import cells
from giftgenius.catalog.formats.dates import DateReader
from giftgenius.catalog.formats.records import Offer, Row
from giftgenius.catalog.formats.shipping import Unread
from giftgenius.catalog.formats.shop_words import is_blank, meaning, opening

IN_STOCK = {"in": True, "out": False}  # the third sense is "later": a back order
CLAUSE_END = re.compile(r"\s[-–—/]\s|[:;(!]|[,.]\s")
COUNTED = re.compile(
    r"(?:only |solo |quedan |>)?(\d+) ?\+? ?(?:pcs|units?|items?|uds|unidades)? ?(?:left)? ?"
    r"(?:in stock|available|en stock|disponibles?)?\.?",
    re.I,
)
PREFIX = re.compile(
    r"^(?:https?://schema.org/|(?:currently|temporarily|sorry|actualmente|temporalmente),? )", re.I
)


@lru_cache(maxsize=4096)
def stock_sense(text: str) -> str:
    """One of "in", "out" and "later", or "" for a cell that can't be read."""
    text = PREFIX.sub("", text[:200])
    if sense := _plain_sense(text):
        return sense
    clauses = filter(None, (clause.strip(" )") for clause in CLAUSE_END.split(text)))
    senses = {_plain_sense(clause) or opening("stock_openings", clause) for clause in clauses}
    if senses == {"in"}:
        return "in"
    return next((sense for sense in ("later", "out") if sense in senses), "")


def _plain_sense(text: str) -> str:
    counted = COUNTED.fullmatch(text)
    if (quantity := cells.count(counted[1] if counted else text)) is not None:
        return "in" if quantity > 0 else "out"
    return meaning("stock", text) or {"yes": "in", "no": "out"}.get(meaning("flag", text), "")


def in_stock(value: str) -> bool | None:
    """From a word, a yes or no, or a quantity. Anything else, such as a back order, is unknown."""
    return IN_STOCK.get(stock_sense(value))


def stock_of(row: Row) -> bool | None:
    return IN_STOCK.get(_sense_of(row))


def read_stock(offer: Offer, row: Row, dates: DateReader, unread: Unread) -> None:
    sense = _sense_of(row)
    offer.in_stock, offer.back_order = IN_STOCK.get(sense), sense == "later"
    for field in (
        ("availability", "sold_out") if sense else ("availability", "sold_out", "quantity")
    ):
        if field in row and not is_blank(row[field]) and not stock_sense(row[field]):
            unread("stock", row[field])
    if "available_on" in row and not is_blank(text := row["available_on"]):
        if len(moments := dates.readings(text, time(12))) == 1:
            offer.available_on = timezone.localdate(max(moments))
        else:
            unread("stock", text)


def _sense_of(row: Row) -> str:
    sold_out = row["sold_out"]
    if sold_out and (cells.flag(sold_out) or opening("stock_openings", sold_out) == "out"):
        return "out"
    stated = stock_sense(row["availability"])
    if not stated and stock_sense(row["status"]) != "in":  # "active" says nothing of stock
        stated = stock_sense(row["status"])
    counted = stock_sense(row["quantity"])
    if counted == "out" and stated != "out" and _takes_back_orders(row):
        return "later"
    return stated or counted


def _takes_back_orders(row: Row) -> bool:
    settings = (row["backorders"], row["policy"])
    return any(cells.flag(text) or meaning("back_orders", text) for text in settings)
