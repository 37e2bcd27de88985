"""What to tell the user about the gaps, drawn from the candidates really seen."""

from collections.abc import Sequence
from decimal import ROUND_CEILING, Decimal

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.domain.message import Message, Money
from agents.domain.money import rates
from agents.domain.ports import Embedder
from agents.ranking.appraisal import Appraisal, appraise
from agents.ranking.circumstances import calls_for_gentleness
from agents.ranking.delivery import delivery_of, late_until
from agents.ranking.exclusions import rules_out_words
from agents.ranking.rank import ENOUGH, MAX_FITS, choose
from agents.ranking.rules import cost_of, is_in_budget, is_sold_there
from agents.ranking.topics import topics_of


def advise(candidates: Sequence[Candidate], brief: Brief, embedder: Embedder) -> list[Message]:
    """What would help when too few fit. Each count is what ranking again would add."""
    if candidates and not any(is_sold_there(candidate, brief) for candidate in candidates):
        return [Message(code="advice_not_shipped", text=brief.country)]
    appraisals = appraise(candidates, brief, embedder)
    fitting = len(choose(appraisals, brief, MAX_FITS))
    advice = [
        *_starting_prices(appraisals, brief),
        _more_money(appraisals, brief, fitting),
        _lower_minimum(appraisals, brief, fitting),
        _more_time(appraisals, brief, fitting),
    ]
    if brief.currency not in rates() and unconvertible(
        [one.candidate for one in appraisals], brief
    ):
        advice.append(Message(code="advice_dollars", text=brief.currency))
    return [message for message in advice if message] or [_another_way(brief, fitting)]


def caveats(
    chosen: Sequence[Candidate], candidates: Sequence[Candidate], brief: Brief
) -> list[Message]:
    """What the summary must own up to."""
    messages = []
    missed = (
        _uncovered(chosen, candidates, brief)
        if chosen and not (brief.model_leads or brief.shop)
        else ()
    )
    if brief.wanted and missed:
        too_dear = _starting_prices(appraise(candidates, brief, None), brief)
        messages += too_dear if len(chosen) >= ENOUGH else []  # with fewer, the advice has it
        missed = tuple(label for label in missed if all(label not in m.topics for m in too_dear))
    if missed:
        messages.append(Message(code="caveat_nothing_for", topics=missed))
    unknown = sum(delivery_of(card, brief).kind == "unknown" for card in chosen)
    if brief.deliver_by and unknown:
        code = "caveat_no_arrival" if unknown == len(chosen) > 1 else "caveat_arrival"
        messages.append(Message(code=code, count=unknown, day=brief.deliver_by))
    if any(card.currency != brief.currency for card in chosen):
        messages.append(Message(code="caveat_converted", text=brief.currency))
    return messages


def unconvertible(candidates: Sequence[Candidate], brief: Brief) -> list[Candidate]:
    return [candidate for candidate in candidates if cost_of(candidate, brief) is None]


def _uncovered(
    chosen: Sequence[Candidate], candidates: Sequence[Candidate], brief: Brief
) -> tuple[str, ...]:
    everything = brief.model_copy(update={"excluded_ids": frozenset()})
    missed = [topic.label for topic in topics_of(brief)]
    for group in (chosen, [*candidates, *brief.staying]):  # the cards mostly settle it
        covered = {
            tie.subject
            for one in (appraise(group, everything, None) if missed else ())
            if is_in_budget(one.candidate, brief) and not one.is_aside
            for tie in one.ties
            if tie.how != "wider"
        }
        missed = [label for label in missed if label not in covered]
    return tuple(label for label in missed if not rules_out_words(label, brief.avoid))


def _gain(appraisals: Sequence[Appraisal], relaxed: Brief, fitting: int) -> int:
    return len(choose(appraisals, relaxed, MAX_FITS)) - fitting


def _starting_prices(appraisals: Sequence[Appraisal], brief: Brief) -> list[Message]:
    """For each thing asked for that the budget doesn't reach, the least that it would take."""
    messages = []
    for thing in brief.wanted:
        own = (
            one for one in appraisals if (one.ties[0].how, one.ties[0].subject) == ("wanted", thing)
        )
        costs = [cost for one in own if (cost := cost_of(one.candidate, brief)) is not None]
        if costs and min(costs) > brief.budget_max:
            money = Money(amount=rounded_up(min(costs)), currency=brief.currency)
            messages.append(Message(code="advice_starts_at", money=money, topics=(thing,)))
    return messages


def _more_money(appraisals: Sequence[Appraisal], brief: Brief, fitting: int) -> Message | None:
    costs = (cost_of(one.candidate, brief) for one in appraisals)
    dearer = sorted(cost for cost in costs if cost is not None and cost > brief.budget_max)
    if all(one.ties[0].subject in brief.wanted for one in appraisals) and _starting_prices(
        appraisals, brief
    ):
        return None
    best = None
    for budget in dict.fromkeys(map(rounded_up, dearer)):
        gain = _gain(appraisals, brief.model_copy(update={"budget_max": budget}), fitting)
        money = Money(amount=budget, currency=brief.currency)
        if gain > (best.count or 0 if best else 0):
            code = "advice_more_at" if fitting else "advice_some_at"
            best = Message(code=code, count=gain, money=money)
        if fitting + gain >= ENOUGH:
            break
    return best


def rounded_up(amount: Decimal) -> Decimal:
    step = max(5 * 10 ** max(amount.adjusted() - 2, 0), 1) if amount > 10 else 1
    return (amount / step).to_integral_value(ROUND_CEILING) * step


def _lower_minimum(appraisals: Sequence[Appraisal], brief: Brief, fitting: int) -> Message | None:
    gain = _gain(appraisals, brief.model_copy(update={"budget_min": None}), fitting)
    if gain <= 0 or brief.budget_min is None:
        return None
    money = Money(amount=brief.budget_min, currency=brief.currency)
    return Message(code="advice_below", count=gain, money=money)


def _more_time(appraisals: Sequence[Appraisal], brief: Brief, fitting: int) -> Message | None:
    days = sorted({day for one in appraisals if (day := late_until(one.candidate, brief))})
    best = None
    for day in days:
        gain = _gain(appraisals, brief.model_copy(update={"deliver_by": day}), fitting)
        if gain > (best.count or 0 if best else 0):
            best = Message(code="advice_later", count=gain, day=day)
        if fitting + gain >= ENOUGH:
            break
    return best


def _another_way(brief: Brief, fitting: int) -> Message:
    if brief.wanted and not fitting:
        return Message(code="advice_not_found", topics=brief.wanted)
    if calls_for_gentleness(brief):
        return Message(code="advice_a_comfort")
    return Message(code="advice_another_interest" if brief.interests else "advice_an_interest")
