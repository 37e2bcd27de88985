"""The budget, told apart from other numbers and from prices merely mentioned."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from agents.domain.currencies import currency_of
from agents.domain.profile import MAX_BUDGET, Profile
from agents.knowledge.reading.amounts import Amount, amount_at
from agents.knowledge.reading.lexicon import Span
from agents.knowledge.reading.result import Setting
from agents.knowledge.reading.text import Text
from agents.knowledge.reading.vocabulary import Currencies, currency_words

LONGEST_FILLER = 4  # words between "budget" and its amount
LEAST_ODDS = 0.4
MARGIN = 0.1  # within which two amounts are as likely
LEAST_ODDS_OF_MONEY = 0.3  # for an amount with a currency, which is seldom anything else


@dataclass(frozen=True)
class StatedBudget:
    """An amount or a range that may be the budget."""

    low: Decimal | None
    high: Decimal | None
    currencies: Currencies
    weight: float
    span: Span = field(default=Span(0, 0))


def read_budget(text: Text, setting: Setting, country: str) -> Profile:
    offers = list(stated_budgets(text, setting))
    if not offers:
        return _currency_alone(text, setting, country)
    return budget_from(offers, text, setting, country)


def budget_from(
    offers: Sequence[StatedBudget], text: Text, setting: Setting, country: str
) -> Profile:
    best = offers[0]
    for later in offers[1:]:
        is_a_correction = text.has("second_thoughts", Span(best.span.end, later.span.start))
        if later.weight > best.weight + (-MARGIN if is_a_correction else MARGIN):
            best = later
    low, high = best.low, best.high
    for other in offers:
        if low is None and other.high is None:
            low = other.low
        if high is None and other.low is None:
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


def stated_budgets(text: Text, setting: Setting) -> Iterator[StatedBudget]:
    amounts = [
        amount
        for place in text.all
        if (amount := amount_at(text, place))
        and text.is_free(number := Span.at(place))
        and (amount.currencies or not text.is_in_pastime(number))
    ]
    values = {amount.value for amount in amounts}
    while amounts:
        first = last = amounts.pop(0)
        if amounts and _is_range(text, first, amounts[0]):
            last = amounts.pop(0)
        offer = _offer(text, setting, first, last, values)
        if offer:
            text.claim(offer.span)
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


def _offer(
    text: Text, setting: Setting, first: Amount, last: Amount, values: set[Decimal]
) -> StatedBudget | None:
    span = Span(first.span.start, last.span.end)
    currencies = min(filter(None, (last.currencies, first.currencies)), key=len, default=())
    if not currencies and text.after(span.end, "counted"):
        return None
    # In "2-3k" the thousands belong to both ends.
    first_scale = last.scale if first.scale == 1 and first.value < last.value else first.scale
    givers = _givers(text, span)
    is_their_total = last.value / givers in values - {givers}  # "£12 each, so £108"
    times = _notes(text, span) * (1 if is_their_total else givers)
    low, high = sorted([first.value * first_scale * times, last.value * last.scale * times])
    weight = _weight(text, setting, span, is_money=bool(currencies))
    if not weight or high > MAX_BUDGET or not (high or currencies):
        return None
    low, high = (round(value, 2) if value % 1 else Decimal(int(value)) for value in (low, high))
    if low < high:
        return StatedBudget(low or None, high, currencies, weight, span)
    if _is_floor(text, span):
        return StatedBudget(low, None, currencies, weight, span)
    return StatedBudget(None, high, currencies, weight, span)


def _givers(text: Text, span: Span) -> int:
    """How many pay this amount: "four of us are putting in $25 each"."""
    odds = text.chance(span, "each")
    may_be_a_share = odds > 0.3 or text.after(span.end, "each")
    if not (may_be_a_share and (odds > 0.9 or text.has("each", text.sentence(span.start)))):
        return 1
    counts = (text.number(at) for tag in text.tagged("heads") for at in tag.span)
    return next(filter(None, counts), 1)


def _notes(text: Text, span: Span) -> int:
    """How many there are of it: "two twenty pound notes", "dos billetes de 50"."""
    notes = text.before(span.start, "notes_of")
    is_a_note = notes or text.after(span.end, "notes")
    return (is_a_note and text.number((notes or span).start - 1)) or 1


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
    is_tagged = text.chance(span, "min") > 0.8
    return bool(floor or (not ceiling and (is_tagged or text.after(span.end, "floor_after"))))


def _weight(text: Text, setting: Setting, span: Span, *, is_money: bool) -> float:
    """How surely this is the budget; nought when it is not."""
    if text.before(span.start, "paid"):
        return 0
    odds = text.chance(span, "max", "min", "each")
    is_whole_answer = span.start <= 2 and text.ends_with(span) and "budget" in setting.awaiting
    if is_whole_answer and (is_money or span.start == 0):
        return 1  # a form's field, or a suggestion that was tapped
    if setting.cards_shown and text.ends_with(span) and _lead(text, span, "ceiling"):
        return 1
    if len(span) == len(text.words) and not (is_money or text.moments):
        return 0
    return odds if odds >= (LEAST_ODDS_OF_MONEY if is_money else LEAST_ODDS) else 0
