"""Amounts of money, as people write them."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from price_parser.parser import parse_number

from agents.domain.currencies import countries, currency_of
from agents.knowledge.reading.lexicon import Span, data
from agents.knowledge.reading.text import Text
from agents.knowledge.reading.vocabulary import Currencies, currency_words

NUMBER = re.compile(r"[0-9][0-9.,]{0,14}")


@dataclass(frozen=True)
class Amount:
    span: Span
    value: Decimal
    scale: int
    currencies: Currencies


@cache
def codes_in_use() -> frozenset[str]:
    return frozenset(map(currency_of, countries()))


def is_amount(text: Text, place: int) -> bool:
    """Whether the number here is plainly money, alone or as the start of a range."""
    amount = amount_at(text, place)
    if amount is None:
        return False
    if text.word(place + 1) in ("-", "to", "a", "or", "o") and (
        upper := amount_at(text, place + 2)
    ):
        return bool(amount.currencies or (upper.currencies and upper.value > amount.value))
    return bool(amount.currencies or amount.scale > 1 or text.after(place + 1, "ceiling_after"))


def _currency_at(text: Text, place: int) -> tuple[Span, Currencies] | None:
    if found := currency_words().at(text.words, place, text.all.end):
        return found
    code = text.typed[place] if 0 <= place < text.all.end else ""
    if len(code) != 3 or not code.isupper() or code not in codes_in_use():
        return None
    is_shouting = text.word(place + 1).isalpha() and text.typed[place + 1].isupper()  # "50 ALL IN"
    return None if is_shouting else (Span.at(place), (code,))


def amount_at(text: Text, place: int) -> Amount | None:
    value = parse_number(text.word(place)) if NUMBER.fullmatch(text.word(place)) else None
    if value is None:
        return None
    start, end = place, place + 1
    currencies: Currencies = ()
    for first in range(max(0, place - 3), place):
        found = _currency_at(text, first)
        if found and found[0].end == place and not _ends_an_amount(text, first):
            start, currencies = first, found[1]
            break
    scale = data("money")["multipliers"].get(text.word(end), 1)
    if scale > 1 and not _currency_at(text, end):
        end += 1
    gap = text.after(end, "before_a_currency")
    unit = _currency_at(text, gap.end if gap else end)
    # In "$20 $30" the second sign belongs to the second number.
    opens_next = unit and unit[1] == currencies and text.word(unit[0].end)[:1].isdecimal()
    if unit and not opens_next:
        end = unit[0].end
        currencies = min(filter(None, (unit[1], currencies)), key=len)
    return Amount(Span(start, end), value, scale, currencies)


def _ends_an_amount(text: Text, place: int) -> bool:
    """The sign in "20 € 30 años" belongs to the first number, unless that is an age."""
    number = Span.at(place - 1)
    spelt_out = text.word(place).isalpha() and len(text.word(place)) > 3
    return spelt_out or (
        text.word(place) != "$"
        and text.word(place - 1).isdecimal()
        and text.is_free(number)
        and text.language == "es"
    )
