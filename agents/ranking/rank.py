"""From everything found to a short list whose first few make a good set."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from math import inf, sqrt
from statistics import mean, median

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Fit
from agents.domain.ports import Embedder
from agents.ranking.appraisal import Appraisal, appraise, score_of
from agents.ranking.delivery import late_until
from agents.ranking.evidence import is_off_the_shelf
from agents.ranking.features import features_of
from agents.ranking.reasons import gist, reasons_for
from agents.ranking.relevance import Relevance
from agents.ranking.rules import is_in_budget
from agents.ranking.variety import are_duplicates, most_of_a_kind, sameness

MAX_FITS = 15
ENOUGH = 3
CONSIDERED = 60
COMPARED = 12  # by meaning, at a few milliseconds each
MEANING, USUAL = 0.8, 0.3  # the weight of a cosine, and that of a middling product
GOOD, WEAKER = 1.2, 0.2
ALIKE_PENALTY = 0.8
CROWDING = 0.12
SAME_TOPIC_PENALTY = 0.25
WORTH_ANOTHER_CARD = 2.0  # as forecast
NEARER = 1.0
IDEAS_REPEAT = 0.4


def rank(candidates: Sequence[Candidate], brief: Brief, embedder: Embedder) -> list[Fit]:
    fits: list[Fit] = []
    said: set[str] = set()
    appraisals = _by_meaning(appraise(candidates, brief, embedder), brief, embedder)
    for appraisal in choose(appraisals, brief, MAX_FITS):
        reasons = reasons_for(appraisal, brief, said)
        said.update(map(gist, reasons))
        fits.append(
            Fit(id=appraisal.candidate.id, score=round(appraisal.score, 3), reasons=reasons)
        )
    return fits


def _by_meaning(appraisals: list[Appraisal], brief: Brief, embedder: Embedder) -> list[Appraisal]:
    """Among the best few, lift the products that come near to the request, and lower the rest."""
    best = [one for one in appraisals if is_in_budget(one.candidate, brief)][:COMPARED]
    products = [one.candidate for one in best if one.candidate.kind == "product"]
    cosines = products and Relevance(brief, embedder).particulars.cosines(products, embedder)
    if not cosines:
        return appraisals
    lifts = {
        product.id: MEANING * (cosine - (USUAL if is_off_the_shelf(product) else mean(cosines)))
        for product, cosine in zip(products, cosines, strict=True)
    }
    lifted = (replace(one, score=one.score + lifts.get(one.candidate.id, 0)) for one in appraisals)
    return sorted(lifted, key=lambda one: -one.score)


def choose(appraisals: Sequence[Appraisal], brief: Brief, limit: int) -> list[Appraisal]:
    """Those in budget and in time, in the order to show them."""
    possible = [
        appraisal
        for appraisal in appraisals
        if is_in_budget(appraisal.candidate, brief) and not late_until(appraisal.candidate, brief)
    ]
    chosen = _varied([one for one in possible if not one.is_second_best], brief, limit, [])
    # The second best make up a set, but never pad one. Last come those tied to nothing but age.
    for by_age in (False, True):
        spare = [o for o in possible if o.is_second_best and (o.ties[0].how == "age") == by_age]
        if len(chosen) < _needed(brief):
            chosen = _varied(spare, brief, _needed(brief), chosen)
    return chosen


def _needed(brief: Brief) -> int:
    """The new cards that make a set, beside those that stay."""
    return max(ENOUGH - len(brief.staying), 1)


def _is_weak(one: Appraisal, chosen: Sequence[Appraisal]) -> bool:
    """Three good gifts make a better answer than the same three and a poor one."""
    is_a_shops_own = one.candidate.kind == "product" and not is_off_the_shelf(one.candidate)
    if is_a_shops_own:
        return False
    if one.score < score_of(WORTH_ANOTHER_CARD) and any(other.closeness for other in chosen):
        return True  # they told us a lot, and this shows that we took in little
    standard = median(min(other.score, GOOD) for other in chosen[:ENOUGH])
    return len(chosen) >= ENOUGH and one.score < standard - WEAKER


def _repeats(subject: str, chosen: Sequence[Appraisal]) -> float:
    """Ideas count for less: a good one on the same subject beats a poor one on another."""
    kinds = [one.candidate.kind for one in chosen if subject in one.subjects]
    return kinds.count("product") + IDEAS_REPEAT * sqrt(kinds.count("idea"))


def _varied(
    appraisals: Sequence[Appraisal], brief: Brief, limit: int, first: list[Appraisal]
) -> list[Appraisal]:
    """Take the best again and again, marking down whatever resembles what is taken."""
    left = {one.candidate.id: one for one in appraisals[:CONSIDERED]}
    alike = dict.fromkeys(left, 0.0)
    kinds: Counter[str | None] = Counter()
    chosen = list(first)

    def mark_down(taken: Candidate, weight: float = 1) -> None:
        for key, one in list(left.items()):
            if are_duplicates(one.candidate, taken):
                del left[key]
            else:
                alike[key] = max(alike[key], weight * sameness(one.candidate, taken))

    def best_left() -> Appraisal:
        repeats = cache(partial(_repeats, chosen=chosen))
        nearest = max((one.closeness for one in chosen), default=inf)
        # From a large shop, the fourth thing with a shark on it is no find.
        crowd = CROWDING * sum(is_off_the_shelf(one.candidate) for one in chosen)

        def worth(one: Appraisal) -> float:
            repeated = min(map(repeats, one.subjects), default=len(chosen))
            same = 0 if one.ties[0].how == "wanted" else alike[one.candidate.id]
            cost = ALIKE_PENALTY * same + SAME_TOPIC_PENALTY * repeated
            cost += crowd and crowd * is_off_the_shelf(one.candidate)
            # One card at least should answer the detail, even at some risk.
            return one.score + NEARER * max(one.closeness - nearest, 0) - cost

        return max(left.values(), key=worth)

    liked = {card.id for card in brief.liked}
    for card in (*brief.staying, *(one.candidate for one in first)):
        mark_down(card, weight=0 if card.id in liked else 1)
    wants_variety = not (brief.wanted or liked)
    while left and len(chosen) < limit:
        best = best_left()
        kind = features_of(best.candidate).kind
        kinds[kind] += 1
        is_a_repeat = kind is not None and kinds[kind] > most_of_a_kind(kind)
        is_a_set = len(chosen) >= _needed(brief)
        if is_a_set and wants_variety and (is_a_repeat or _is_weak(best, chosen)):
            del left[best.candidate.id]  # it would only pad the set
            continue
        chosen.append(best)
        mark_down(best.candidate)
    return chosen
