"""Turns a run's state into a brief, with assumptions where the user gave no answer."""

import re
from collections.abc import Iterable
from decimal import Decimal

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.domain.currencies import currency_of
from agents.domain.message import Message, Money
from agents.domain.money import round_amount
from agents.domain.profile import Profile
from agents.domain.words import key_words
from agents.knowledge.labels import topic_label
from agents.ranking.circumstances import guiding, own_needs
from agents.ranking.counter.asks import latest_telling
from agents.ranking.detail import clauses_of
from agents.ranking.queries import all_queries
from agents.ranking.recipient import recipient_of
from agents.ranking.rules import allows
from agents.ranking.steering import wished_kinds
from agents.run.state import PastGifts, Pick, RunState

USUAL_BUDGET_DOLLARS = 50
TOKEN_BUDGET_DOLLARS = 25
ACQUAINTANCES = {"coworker", "boss", "neighbor", "teacher"}


def country_of(state: RunState) -> str:
    return state.profile.country or state.home_country


def round_money(state: RunState, dollars: int) -> Money:
    """About that many dollars, in the user's currency where it has a rate."""
    currency = state.profile.currency or currency_of(country_of(state))
    amount = round_amount(dollars, currency)
    if amount is None:
        return Money(amount=Decimal(dollars), currency="USD")
    return Money(amount=amount, currency=currency)


def budget_of(state: RunState) -> Money:
    profile = state.profile
    currency = profile.currency or currency_of(country_of(state))
    if profile.budget_max is not None:
        return Money(amount=profile.budget_max, currency=currency)
    if profile.budget_min:
        return Money(amount=profile.budget_min * 2, currency=currency)
    is_token = profile.relationship in ACQUAINTANCES
    usual = round_money(state, TOKEN_BUDGET_DOLLARS if is_token else USUAL_BUDGET_DOLLARS)
    if shop := state.shop:
        usual = Money(amount=shop.budgets[0] if is_token else shop.budget, currency=shop.currency)
    return usual.model_copy(update={"amount": max(usual.amount, 2 * (state.price_floor or 0))})


def lacks_interests(profile: Profile) -> bool:
    """A situation or a kind of gift is as good to search on as an interest."""
    is_guided = profile.interests or guiding(profile) or own_needs(profile) or wished_kinds(profile)
    return not (is_guided or recipient_of(profile).is_for_a_baby)


def assumptions(state: RunState) -> list[Message]:
    stated = []
    if state.profile.budget_max is None:
        stated.append(Message(code="assumed_budget", money=budget_of(state)))
    if lacks_interests(state.profile) and not state.profile.notes:
        stated.append(Message(code="assumed_interests"))
    elif state.profile.interests and not rules_of(state).interests:
        stated.append(Message(code="interests_ruled_out", topics=state.profile.interests))
    return stated


def rules_of(state: RunState) -> Brief:
    """What every card must satisfy, old or new."""
    budget = budget_of(state)
    filled_in = {
        "budget_max": budget.amount,
        "currency": budget.currency,
        "country": country_of(state),
        "today": state.turn.today,
        "language": state.language,
        "said": _still_said(state),
    }
    rules = Brief.model_validate(dict(state.profile) | filled_in)
    # For a whisky lover who has given up drinking, no interest is left to go by.
    if rules.avoid and not all_queries(rules):
        return rules.model_copy(update={"interests": (), "wanted": ()})
    return rules


def staying_picks(state: RunState) -> list[Pick]:
    """The earlier cards that stay: even a kept one goes if the profile now rules it out."""
    return still_allowed(state, state.turn.staying)


def still_allowed(state: RunState, picks: list[Pick]) -> list[Pick]:
    if not picks:
        return []
    rules = rules_of(state)
    return [pick for pick in picks if is_available(state, pick.id, rules)]


def is_available(state: RunState, key: str, rules: Brief) -> bool:
    """A card whose shop can't be asked has the benefit of the doubt."""
    if item := state.candidates.get(key):
        return allows(item, rules)
    return not (key in state.forgotten and state.forgotten[key].is_gone)


def brief_of(state: RunState) -> Brief:
    """What new cards must satisfy."""
    rules, turn, past = rules_of(state), state.turn, state.past or PastGifts()
    earlier_ids = [pick.id for pick in turn.staying]
    unlike = [*state.owned, *(turn.passed_over if turn.wants_other_kinds else ())]
    changes: dict[str, object] = {
        "excluded_ids": frozenset([*state.rejected, *turn.passed_over, *earlier_ids, *past.ids]),
        "staying": _known(state, (pick.id for pick in staying_picks(state))),
        "liked": _known(state, turn.liked),
        "owned": (*past.titles, *(candidate.title for candidate in _known(state, unlike))),
        "model_leads": turn.planner == "model",
        "latest_words": latest_telling(_messages(state)) if state.shop else frozenset(),
        "shop": state.shop,
        "featured": state.featured,
    }
    if state.price_ceiling is not None:
        changes |= {"budget_max": min(state.price_ceiling, rules.budget_max), "budget_min": None}
    if state.price_floor is not None:
        changes["budget_min"] = max(state.price_floor, rules.budget_min or 0)
    return rules.model_copy(update=changes)


def new_candidates(state: RunState) -> list[Candidate]:
    """In search order within each source, whichever source happened to answer first."""
    found = (item for item in state.candidates.values() if item.id not in state.rejected)
    return sorted(found, key=lambda item: (item.kind == "idea", item.tool))


def _messages(state: RunState) -> list[str]:
    return [*(turn.text for turn in state.earlier), state.turn.text]


def _still_said(state: RunState) -> tuple[str, ...]:
    """Removing a chip takes back the words that made it."""
    kept = {*state.profile.interests, *state.profile.notes, *state.profile.situations}
    gone = [
        key_words(topic_label(one, state.language)) for one in state.taken_back if one not in kept
    ]
    clauses = clauses_of(_messages(state))
    return tuple(
        one for one in clauses if not any(words <= key_words(one) for words in gone if words)
    )


def _known(state: RunState, ids: Iterable[str]) -> tuple[Candidate, ...]:
    return tuple(state.candidates[key] for key in ids if key in state.candidates)


def true_prices(state: RunState, ids: Iterable[str]) -> set[Decimal]:
    """The sums that a text about these gifts may name: their costs, gaps, and the user's own."""
    items = _known(state, ids)
    costs = {item.price for item in items} | {
        item.price + (service.cost or 0)
        for item in items
        for service in (item.shipping, *item.shipping.faster)
    }
    budget = (budget_of(state).amount, state.profile.budget_min)
    limits = (*budget, state.price_ceiling, state.price_floor)
    gaps = {one.price - other.price for one in items for other in items if one.price > other.price}
    quoted = map(Decimal, re.findall(r"\d{1,9}", state.turn.text))
    return costs | gaps | set(quoted) | {limit for limit in limits if limit is not None}
