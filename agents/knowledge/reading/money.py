"""The budget, told apart from other numbers and from prices merely mentioned."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from price_parser.parser import parse_number

from agents.knowledge.reading.lexicon import Lexicon, Span, data, listed
from agents.knowledge.reading.result import Setting
from agents.knowledge.reading.text import Text
from agents.places import countries, currency_of
from agents.profile import MAX_BUDGET, Profile

NUMBER = re.compile(r"[0-9][0-9.,]{0,14}")
LONGEST_FILLER = 4  # words between "budget" and its amount
PRICE_REACH = 6  # words between "I paid" and a price

Currencies = tuple[str, ...]  # those that a word may mean, the likeliest first


@dataclass(frozen=True)
class Amount:
    span: Span
    value: Decimal
    scale: int
    currencies: Currencies


@dataclass(frozen=True)
class Offer:
    """An amount or a range that may be the budget."""

    low: Decimal | None
    high: Decimal | None
    currencies: Currencies
    weight: int


@cache
def currency_words() -> Lexicon[Currencies]:
    money = data("money")
    entries = [
        (phrase, tuple(codes.split()))
        for codes, phrases in money["currencies"].items()
        for phrase in listed(phrases)
    ]
    return Lexicon(entries + [(code, (code.upper(),)) for code in listed(money["codes"])])


@cache
def codes_in_use() -> frozenset[str]:
    return frozenset(map(currency_of, countries()))


def read_budget(text: Text, setting: Setting, country: str) -> Profile:
    offers = list(_offers(text, setting))
    if not offers:
        return Profile()
    # Between equals the later wins: people correct themselves.
    best = max(reversed(offers), key=lambda offer: offer.weight)
    low, high = best.low, best.high
    for other in offers:
        if low is None and other.high is None:
            low = other.low
        if high is None and other.low is None and other.weight > 1:
            high = other.high
    if low is not None and high is not None and low >= high:
        low = None
    currency = _currency(best.currencies or _named_apart(text), setting, country)
    return Profile(budget_min=low, budget_max=high, currency=currency)


def is_amount(text: Text, place: int) -> bool:
    """Whether the number here is plainly money, alone or as the start of a range."""
    amount = _amount(text, place)
    if amount is None:
        return False
    if text.word(place + 1) in ("-", "to", "a") and (upper := _amount(text, place + 2)):
        return bool(amount.currencies or (upper.currencies and upper.value > amount.value))
    return bool(amount.currencies or amount.scale > 1 or text.after(place + 1, "ceiling_after"))


def _currency(choices: Currencies, setting: Setting, country: str) -> str:
    usual = [setting.known.currency, currency_of(country)]
    return next(code for code in [*usual, *choices] if code and (code in choices or not choices))


def _named_apart(text: Text) -> Currencies:
    """A currency that stands away from its amount: "50, in euros", "I spent 200 euros; now 90"."""
    found = currency_words().find(text.words, text.all)
    return next((codes for _, codes in found), ())


def _currency_at(text: Text, place: int) -> tuple[Span, Currencies] | None:
    if found := currency_words().at(text.words, place, text.all.end):
        return found
    code = text.typed[place] if 0 <= place < text.all.end else ""
    if len(code) == 3 and code.isupper() and not "".join(text.typed).isupper():
        return (Span(place, place + 1), (code,)) if code in codes_in_use() else None
    return None


def _amount(text: Text, place: int) -> Amount | None:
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
    if unit and not (
        currencies and text.word(unit[0].end)[:1].isdecimal() and unit[1] == currencies
    ):
        end = unit[0].end
        currencies = min(filter(None, (unit[1], currencies)), key=len)
    return Amount(Span(start, end), value, scale, currencies)


def _ends_an_amount(text: Text, place: int) -> bool:
    """The sign in "20 € 30 años" belongs to the first number, unless that is an age."""
    number = Span(place - 1, place)
    spelt_out = text.word(place).isalpha() and len(text.word(place)) > 3
    return spelt_out or (
        text.word(place) != "$"
        and text.word(place - 1).isdecimal()
        and text.is_free(number)
        and text.language == "es"
    )


def _offers(text: Text, setting: Setting) -> Iterator[Offer]:
    amounts = [
        amount
        for place in text.all
        if (amount := _amount(text, place))
        and text.is_free(number := Span(place, place + 1))
        and (amount.currencies or not text.is_in_pastime(number))
    ]
    while amounts:
        first = last = amounts.pop(0)
        if amounts and _is_range(text, first, amounts[0]):
            last = amounts.pop(0)
        offer = _offer(text, setting, first, last)
        if first.currencies or last.currencies or offer:
            text.claim(Span(first.span.start, last.span.end))
        if offer:
            yield offer


def _is_range(text: Text, first: Amount, second: Amount) -> bool:
    link = Span(first.span.end, second.span.start)
    return (
        len(link) == 1
        and text.has("range_link", link)
        and (
            first.value * first.scale < second.value * second.scale
            or text.said(link) in ("-", "y", "and")
        )
    )


def _offer(text: Text, setting: Setting, first: Amount, last: Amount) -> Offer | None:
    span = Span(first.span.start, last.span.end)
    currencies = min(filter(None, (last.currencies, first.currencies)), key=len, default=())
    if not currencies and text.after(span.end, "counted"):
        return None
    # In "2-3k" the thousands belong to both ends.
    first_scale = last.scale if first.scale == 1 and first.value < last.value else first.scale
    low, high = sorted([first.value * first_scale, last.value * last.scale])
    weight = _weight(text, setting, span, is_money=bool(currencies), is_range=first is not last)
    if not weight or high > MAX_BUDGET or not (high or currencies):
        return None
    low, high = (round(value, 2) if value % 1 else Decimal(int(value)) for value in (low, high))
    if low < high:
        return Offer(low or None, high, currencies, weight)
    if _is_floor(text, span):
        return Offer(low, None, currencies, weight)
    return Offer(None, high, currencies, weight)


def _lead(text: Text, span: Span, name: str) -> Span | None:
    """The cue before an amount, past any small words between them."""
    for place in range(span.start, max(0, span.start - LONGEST_FILLER - 1), -1):
        if found := text.before(place, name):
            return found
        if not text.before(place, "budget_filler"):
            break
    return None


def _is_floor(text: Text, span: Span) -> bool:
    floor, ceiling = _lead(text, span, "floor"), _lead(text, span, "ceiling")
    if floor and ceiling:
        return floor.start < ceiling.start
    return bool(floor or (not ceiling and text.after(span.end, "floor_after")))


def _weight(text: Text, setting: Setting, span: Span, *, is_money: bool, is_range: bool) -> int:
    """How surely this is the budget; nought when it is not."""
    if text.before(span.start, "not_a_budget"):
        return 0
    if _lead(text, span, "budget_word") or text.after(span.end, "budget_after"):
        return 4 + is_money
    bounded = _lead(text, span, "ceiling") or text.after(span.end, "ceiling_after")
    recent = Span(max(text.clause(span.start).start, span.start - PRICE_REACH), span.start)
    if text.has("price_mentioned", recent) and not (bounded and text.has("must_cost", recent)):
        return 0
    if bounded or (is_money and _lead(text, span, "floor")):
        return 4 if is_money else 2
    if is_money:
        return 0 if text.after(span.end, "price_of_something") else 3
    return int(_is_bare_budget(text, setting, span, is_range))


def _is_bare_budget(text: Text, setting: Setting, span: Span, is_range: bool) -> bool:
    """A number with no sign of money: an answer, or the last item in "dad, 60, golf, 50"."""
    ends_phrase = text.after(span.end, "after_amount") is not None
    if "budget" in setting.awaiting:
        return ends_phrase or span.start == 0
    if _lead(text, span, "soft_budget_word") or _lead(text, span, "spending_floor"):
        return ends_phrase
    if span.start == text.clause(span.start).start:
        is_plain = len(span) == len(text.words) and not (is_range or setting.cards_shown)
        return ends_phrase and not is_plain
    is_terse = not any(
        text.is_grammar(Span(at, at + 1)) for at in range(span.start - 2, span.start)
    )
    return text.ends_with(span) and is_terse and span.start > 1
