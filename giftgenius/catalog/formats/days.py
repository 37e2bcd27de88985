"""Lengths of time as shops write them, in business days."""

import math
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from giftgenius.catalog.formats.shop_words import meaning

MAX_DAYS = 365
BUSINESS_DAYS = {"hours": 1 / 24, "days": 1, "weeks": 5, "months": 22}
TOKEN = re.compile(r"\d+(?:[.,]\d+)?|[^\W\d_]+|[-–—/+]")
WHOLE = re.compile(r"(\d{1,4})(?:[.,]0+)?")


class Wait(NamedTuple):
    least: int
    most: int | None  # None for "10+ days"
    is_dispatch: bool = False  # "ships in 2 days" says nothing of the journey


@lru_cache(maxsize=4096)
def read_wait(text: str) -> Wait | None:
    """None unless every word is understood. A number by itself counts business days."""
    text = re.sub(r"\ba (?=day|week|month)", "1 ", text[:200], flags=re.I)
    if days := meaning("short_waits", text):
        return Wait(int(days), int(days))
    figures: list[int] = []
    units: list[float] = []
    senses = set()
    for token in TOKEN.findall(unicodedata.normalize("NFKC", text)):
        sense = "more" if token == "+" else meaning("waits", token) if token.isalpha() else "to"
        if whole := WHOLE.fullmatch(sense if token.isalpha() else token):
            figures.append(int(whole[1]))
        elif sense in BUSINESS_DAYS:
            units += [BUSINESS_DAYS[sense]] * (len(figures) - len(units))
        elif not sense or token[0].isdigit() or (sense == "to" and not figures and token == "-"):
            return None
        senses.add(sense)
    is_bare = not units and "/" not in text  # 3/5 may be a date
    units = [1] * len(figures) if is_bare else units
    if len(figures) not in (1, 2) or len(units) != len(figures):
        return None
    spans = [math.ceil(figure * unit) for figure, unit in zip(figures, units, strict=True)]
    if not spans[0] <= spans[-1] <= MAX_DAYS or (len(spans) == 2 and "more" in senses):
        return None
    return Wait(spans[0], None if "more" in senses else spans[-1], "dispatch" in senses)
