"""What a leading model gets to choose from: each search's best, vetoed by hard rules alone."""

from collections import Counter
from collections.abc import Iterable, Sequence

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Fit
from agents.ranking.rules import allows, cost_of

LISTED = 22  # more would cost more tokens than they are worth
HITS_FOR_A_QUERY = 6
FEWEST_HITS = 3
NEAR_MISSES = 1


def line_up(candidates: Sequence[Candidate], brief: Brief) -> list[Fit]:
    """Its own ideas, then every search's best hit, then every second best, and so on."""
    titles = {card.title.casefold() for card in brief.staying}
    titles |= {title.casefold() for title in brief.owned}
    hits: Counter[tuple[str, str]] = Counter()
    places: dict[str, tuple[int, int]] = {}
    for item in sorted(
        candidates, key=lambda one: (not one.proposed, one.id not in brief.featured)
    ):
        is_new = item.id not in brief.excluded_ids and item.title.casefold() not in titles
        if is_new and allows(item, brief):
            titles.add(item.title.casefold())
            hits[item.tool, item.query] += 1
            depth = 0 if item.proposed else hits[item.tool, item.query]
            # The latest round answers what the earlier ones lacked.
            places[item.id] = (depth, -int(item.checked_at.timestamp()) if item.checked_at else 0)
    return [Fit(id=key) for key in sorted(places, key=places.__getitem__)[:LISTED]]


def share_of(queries: Sequence[str]) -> int:
    """How many hits each query may bring, so that few are found only to be left off the list."""
    return max(FEWEST_HITS, min(HITS_FOR_A_QUERY, LISTED // (2 * len(queries) or 1) + 1))


def best_hits(
    matches: Iterable[Candidate], brief: Brief, most: int = HITS_FOR_A_QUERY
) -> list[Candidate]:
    """The first of one query's matches that pass. If few do, also what more money would buy."""
    good: list[Candidate] = []
    dearer: list[Candidate] = []
    for match in matches:
        if match.id in brief.excluded_ids:
            continue
        if allows(match, brief):
            good.append(match)
        elif (cost_of(match, brief) or 0) > brief.budget_max:
            dearer.append(match)
        if len(good) == most:
            return good
    return good + dearer[:NEAR_MISSES]
