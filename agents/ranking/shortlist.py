"""What a built-in source hands over, out of all that it looked at."""

from collections.abc import Collection

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.domain.ports import Embedder
from agents.ranking.appraisal import appraise
from agents.ranking.rank import choose
from agents.ranking.rules import allows, cost_of, is_sold_there

PROMISING = 20
NEAR_MISSES = 6


def shortlist(
    candidates: Collection[Candidate], brief: Brief, embedder: Embedder
) -> list[Candidate]:
    """The most promising, then the cheapest that miss only on price or date, for the advice."""
    if not any(is_sold_there(candidate, brief) for candidate in candidates):
        return list(candidates)[:NEAR_MISSES]  # so that the advice can say why they are out
    appraisals = appraise(candidates, brief, embedder)
    misses = [
        one.candidate for one in appraisals if not one.is_aside and not allows(one.candidate, brief)
    ]
    misses.sort(key=lambda miss: abs((cost_of(miss, brief) or miss.price) - brief.budget_max))
    chosen = [one.candidate for one in choose(appraisals, brief, PROMISING)]
    # However far off it is, the advice needs the price of each thing that was asked for.
    asked = {
        one.candidate.id: one.ties[0].subject for one in appraisals if one.ties[0].how == "wanted"
    }
    nearest = {asked[miss.id]: miss for miss in reversed(misses) if miss.id in asked}
    return chosen + list(
        {miss.id: miss for miss in (*misses[:NEAR_MISSES], *nearest.values())}.values()
    )
