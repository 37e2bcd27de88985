"""The budget, told apart from other numbers and from prices merely mentioned."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from agents.domain.currencies import currency_of
from agents.domain.profile import MAX_BUDGET, Profile
from agents.knowledge.reading.amounts import Amount, Currencies, amount_at, currency_words
from agents.knowledge.reading.lexicon import Span
from agents.knowledge.reading.result import Setting
from agents.knowledge.reading.text import Text

LONGEST_FILLER = 4  # words between "budget" and its amount
PRICE_REACH = 6  # words between "I paid" and a price


@dataclass(frozen=True)
class StatedBudget:
    """An amount or a range that may be the budget."""

    low: Decimal | None
    high: Decimal | None
    currencies: Currencies
    weight: int


def read_budget(text: Text, setting: Setting, country: str) -> Profile:
    offers = list(_offers(text, setting))
    if not offers:
        return _currency_alone(text, setting, country)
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


def _currency_alone(text: Text, setting: Setting, country: str) -> Profile:
    """As in "sorry, in euros": the amounts already given stand."""
    for span, codes in currency_words().find(text.words, text.all):
        if setting.known.has_budget and text.before(span.start, "before_a_currency_alone"):
            return Profile(currency=_currency(codes, setting, country))
    return Profile()


def _currency(choices: Currencies, setting: Setting, country: str) -> str:
    usual = [setting.known.currency, currency_of(country)]
    return next(code for code in [*usual, *choices] if code and (code in choices or not choices))


def _named_apart(text: Text) -> Currencies:
    """A currency that stands away from its amount: "50, in euros", "I spent 200 euros; now 90"."""
    found = currency_words().find(text.words, text.all)
    return next((codes for _, codes in found), ())


def _offers(text: Text, setting: Setting) -> Iterator[StatedBudget]:
    amounts = [
        amount
        for place in text.all
        if (amount := amount_at(text, place))
        and text.is_free(number := Span.at(place))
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


def _offer(text: Text, setting: Setting, first: Amount, last: Amount) -> StatedBudget | None:
    span = Span(first.span.start, last.span.end)
    currencies = min(filter(None, (last.currencies, first.currencies)), key=len, default=())
    if not currencies and text.after(span.end, "counted"):
        return None
    # In "2-3k" the thousands belong to both ends.
    first_scale = last.scale if first.scale == 1 and first.value < last.value else first.scale
    low, high = sorted([first.value * first_scale, last.value * last.scale])
    is_money = bool(currencies) or text.word(span.end - 1) == "grand"
    weight = _weight(text, setting, span, is_money=is_money, is_range=first is not last)
    if not weight or high > MAX_BUDGET or not (high or currencies):
        return None
    low, high = (round(value, 2) if value % 1 else Decimal(int(value)) for value in (low, high))
    if low < high:
        return StatedBudget(low or None, high, currencies, weight)
    if _is_floor(text, span):
        return StatedBudget(low, None, currencies, weight)
    return StatedBudget(None, high, currencies, weight)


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
        if text.after(span.end, "price_of_something"):
            return 0
        # "A $600 console" is the budget only if nothing else is.
        is_price_tag = text.word(span.start - 1) in ("a", "an") and text.language == "en"
        return 1 if is_price_tag and not text.after(span.end, "gift") else 3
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
    is_terse = not any(text.is_grammar(Span.at(at)) for at in range(span.start - 2, span.start))
    return text.ends_with(span) and is_terse and span.start > 1
