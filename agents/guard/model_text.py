"""Checks the words that the model writes for the user."""

import re
from collections.abc import Collection
from decimal import Decimal

from price_parser import Price

from agents.guard.validator import symptom_in

_LINK = re.compile(
    r"\b(?:https?://|www\.|javascript:)\S|\]\(|\b[\w-]+\.(?:com|net|org|internal|local)\b"
)
_RAW_OUTPUT = re.compile(
    r'\{\s*"\w+"\s*:|</?(?:tool_call|function|think)\b|<\|\w+\|>|\[TOOL_CALLS\]|\[object [A-Z]'
    r"|Traceback \(most recent call last\)"
)
_AMOUNT = r"\d(?:[\d.,]{0,15}\d)?"
_PRICE = re.compile(
    rf"[$€£¥₹] ?{_AMOUNT}|{_AMOUNT} ?(?:[$€£]|USD|EUR|GBP|dollars|euros|dólares|pesos|pounds)"
)


def flaw_in_text(text: str, limit: int, true_prices: Collection[Decimal] | None = None) -> str:
    """Why the text must not be shown, or "". The reason never quotes the text."""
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
    return ""
