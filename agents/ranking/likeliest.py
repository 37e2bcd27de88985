"""Which of the many ideas filed in one place are worth appraising in full."""

from collections.abc import Sequence
from decimal import Decimal
from math import log2

from agents.domain.brief import Brief
from agents.domain.money import convert
from agents.knowledge.library import Idea
from agents.ranking.relevance import Relevance

NEAR_MISSES = 3
APPEAL, TOO_CHEAP = 0.8, 0.6  # on the scale of the matcher's scores


def likeliest_of(
    ideas: Sequence[Idea], most: int, *, relevance: Relevance, brief: Brief
) -> Sequence[Idea]:
    """The best that the budget reaches, and a few that it doesn't, for the advice."""
    particulars, age = relevance.particulars, min(relevance.person.age, 99)
    rate = convert(Decimal(10_000), brief.currency, "USD")
    # The matcher knows nothing of what these ask for.
    is_steered = brief.wanted or brief.deliver_by or brief.liked or brief.owned or relevance.kinds
    if is_steered or not (rate and particulars.is_by_meaning):
        return ideas
    low, high = (float(end * rate) / 10_000 for end in (brief.budget_min or 0, brief.budget_max))

    def promise(idea: Idea) -> float:
        halvings = log2(max(high / 3 / idea.price[1], 1))
        return particulars.score(idea) + APPEAL * idea.appeal - TOO_CHEAP * halvings

    within: list[Idea] = []
    beyond: list[Idea] = []
    for idea in sorted(ideas, key=promise, reverse=True):
        if idea.ages[0] <= age <= idea.ages[1] and f"idea:{idea.id}" not in brief.excluded_ids:
            is_within = low <= idea.price[1] and (3 * idea.price[0] + idea.price[1]) / 4 <= high
            (within if is_within else beyond).append(idea)
    most *= 1 + bool(brief.avoid)  # since some will be ruled out
    return within[:most] + beyond[: max(NEAR_MISSES, most - len(within))]
