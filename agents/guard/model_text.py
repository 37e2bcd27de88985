"""Checks the words that the model writes for the user."""

import re
from collections.abc import Collection
from decimal import Decimal

from price_parser import Price

from agents.guard.validator import symptom_in

_LINK = re.compile(
    r"(?i:\b(?:https?://|www\.|javascript:)\S|\]\(|\b[\w-]+\.(?:com|net|org|internal|local)\b)"
    r"|\b[\w-]{2,}\.[a-z]{2,}\b"  # any other ending, but not a sentence that lacks its space
)
_RAW_OUTPUT = re.compile(
    r'\{\s*"\w+"\s*:|</?(?:tool_call|function|think)\b|<\|\w+\|>|\[TOOL_CALLS\]|\[object [A-Z]'
    r"|Traceback \(most recent call last\)"
)
_AMOUNT = r"\d(?:[\d.,]{0,15}\d)?"
_CODES = "USD|EUR|GBP|CAD|AUD|NZD|MXN|ARS|COP|CLP|BRL|CHF|INR|JPY"
_UNIT = r"(?i:usd|eur|gbp|dollars?|d[oó]lar(?:es)?|euros?|pesos|pounds|libras|bucks|quid|pavos)\b"
_PRICE = re.compile(
    rf"(?:[$€£¥₹]|\b(?:{_CODES}))\s?{_AMOUNT}|{_AMOUNT}\s?(?:[$€£¥₹]|(?:{_CODES})\b|{_UNIT})"
)
_DELIVERY_PROMISE = re.compile(
    r"\b(?:arriv|deliver|ships|shipp|lleg|entreg|env[ií])\w*(?: \w+){0,2} "
    r"(?:today|tomorrow|overnight|in time|in \d+|by \w+day|hoy|mañana|a tiempo|en \d+)\b"
    r"|\b(?:free|next-day|same-day) (?:shipping|delivery)|\benv[ií]o grat",
    re.IGNORECASE,
)


def flaw_in_text(text: str, limit: int, true_prices: Collection[Decimal] | None = None) -> str:
    """Why the text must not be shown, or "". The reason never quotes the text.

    A text about gifts comes with `true_prices`. A question has none, and may name any sum or day.
    """
    if symptom := symptom_in(text):
        return f"it shows the symptom {symptom}"
    if len(text) > limit:
        return "it is too long"
    if _RAW_OUTPUT.search(text):
        return "it holds raw output"
    if _LINK.search(text):
        return "it holds a link or a host name"
    if true_prices is not None:
        stated = (Price.fromstring(match).amount for match in _PRICE.findall(text))
        if any(amount not in true_prices for amount in stated):
            return "it states a price that is not the shop's or the budget"
        if _DELIVERY_PROMISE.search(text):
            return "it promises a delivery, which only the card may state"
    return ""
