"""The hard rules. They hold whichever planner chose, and never depend on the embedding model."""

from collections.abc import Sequence
from decimal import Decimal
from math import log2

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Fit
from agents.ranking.circumstances import would_hurt
from agents.ranking.delivery import late_until, service_for, total_by
from agents.ranking.exclusions import is_excluded, traits_of, unless_liked
from agents.ranking.features import features_of
from agents.ranking.recipient import ADULT, recipient_of
from agents.ranking.variety import are_duplicates

DRINKING_AGES = {"US": 21, "JP": 20}
# The age below which something that involves this is out, unless it is made for children.
SAFE_FROM = {"blades": 14, "candles": 12, "caffeine": 12}


def allows(candidate: Candidate, brief: Brief) -> bool:
    return (
        is_in_budget(candidate, brief)
        and late_until(candidate, brief) is None
        and is_permitted(candidate, brief)
    )


def screen(candidates: Sequence[Candidate], brief: Brief) -> list[Fit]:
    """Those that the rules allow, in the order found, without repeats."""
    kept: list[Candidate] = []
    for candidate in candidates:
        if candidate.id in brief.excluded_ids or not allows(candidate, brief):
            continue
        if not any(are_duplicates(candidate, other) for other in (*brief.staying, *kept)):
            kept.append(candidate)
    return [Fit(id=candidate.id) for candidate in kept]


def cost_of(candidate: Candidate, brief: Brief) -> Decimal | None:
    """The price with any known shipping, in the user's currency; None without a rate."""
    return total_by(candidate, service_for(candidate, brief), brief)


def halvings_of_budget(candidate: Candidate, brief: Brief) -> float:
    """2 for a gift that costs a quarter of it."""
    cost = cost_of(candidate, brief)
    return max(log2(brief.budget_max / cost), 0) if cost and brief.budget_max else 0


def is_in_budget(candidate: Candidate, brief: Brief) -> bool:
    cost = cost_of(candidate, brief)
    return cost is not None and (brief.budget_min or 0) <= cost <= brief.budget_max


def is_permitted(candidate: Candidate, brief: Brief) -> bool:
    """The rules that neither more money nor more time would change."""
    return (
        candidate.in_stock is not False
        and is_sold_there(candidate, brief)
        and not _is_foreign_credit(candidate, brief)
        and _is_safe(candidate, brief)
        and not is_excluded(candidate, unless_liked(brief, candidate.title, candidate.interests))
        and not would_hurt(candidate, brief)
    )


def is_sold_there(candidate: Candidate, brief: Brief) -> bool:
    countries = candidate.shipping.countries
    return not countries or brief.country in countries


def _is_foreign_credit(candidate: Candidate, brief: Brief) -> bool:
    """A gift card in dollars can't be spent from a British account."""
    is_foreign = candidate.currency != brief.currency
    return is_foreign and candidate.kind == "product" and "vouchers" in traits_of(candidate)


def _is_surely_adult(brief: Brief) -> bool:
    """A son or a friend of no stated age may well be nine."""
    person = recipient_of(brief)
    is_told = brief.age is not None or brief.life_stage is not None
    return person.age >= ADULT and (is_told or "romantic" in person.situations)


def _is_safe(candidate: Candidate, brief: Brief) -> bool:
    age = recipient_of(brief).age
    if candidate.adult and not _is_surely_adult(brief):
        return False
    if age < DRINKING_AGES.get(brief.country, ADULT) and "alcohol" in traits_of(candidate):
        return False
    if age >= ADULT:
        return True
    if candidate.is_labelled:
        return age >= (candidate.min_age or 0)

    features = features_of(candidate)
    stated = features.stated_ages[0] if features.stated_ages else 0
    if "adults only" in features.signs or age < max(stated, candidate.min_age or 0):
        return False
    if age < 3 and "small parts" in features.signs:
        return False
    if age < 14 and "hazard" in features.signs:
        return False
    for_children = not features.signs.isdisjoint(("toy", "child", "toddler", "baby"))
    return for_children or all(age >= SAFE_FROM.get(trait, 0) for trait in traits_of(candidate))
