"""From everything found to a short list whose first few make a good set."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from statistics import mean, median

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Fit
from agents.domain.ports import Embedder
from agents.ranking.appraisal import Appraisal, appraise, score_of
from agents.ranking.delivery import late_until
from agents.ranking.detail import closeness
from agents.ranking.features import features_of
from agents.ranking.reasons import gist, reasons_for
from agents.ranking.rules import is_in_budget
from agents.ranking.variety import are_duplicates, likeness, most_of_a_kind

MAX_FITS = 15
ENOUGH = 3
CONSIDERED = 60
COMPARED = 12  # by meaning, at a few milliseconds each
MEANING = 0.8
GOOD, WEAKER = 1.2, 0.2
ALIKE_PENALTY = 0.8
CROWDING = 0.12
SAME_TOPIC_PENALTY = 0.25
WORTH_ANOTHER_CARD = 1.8  # as forecast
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
    """Among the best few, lift the products that come nearest to something that the user said."""
    best = [one for one in appraisals if is_in_budget(one.candidate, brief)][:COMPARED]
    best = [one for one in best if one.candidate.kind == "product"]
    cosines = closeness([one.candidate for one in best], brief, embedder) if best[1:] else None
    if not cosines:
        return appraisals
    lifted = {
        one.candidate.id: replace(one, score=one.score + MEANING * (cosine - mean(cosines)))
        for one, cosine in zip(best, cosines, strict=True)
    }
    return sorted(
        (lifted.get(one.candidate.id, one) for one in appraisals), key=lambda one: -one.score
    )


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
        chosen = _varied(spare, brief, ENOUGH, chosen) if len(chosen) < ENOUGH else chosen
    return chosen


def _is_off_the_shelf(one: Appraisal) -> bool:
    """From a large shop, where the fourth thing with a shark on it is no find."""
    return one.candidate.kind == "product" and not features_of(one.candidate).is_terse


def _is_weak(one: Appraisal, chosen: Sequence[Appraisal]) -> bool:
    """Three good gifts make a better answer than the same three and a poor one."""
    if one.closeness and one.score < score_of(WORTH_ANOTHER_CARD):
        return True  # they told us a lot, and this shows that we took in little
    if _is_off_the_shelf(one) and one.score < GOOD and any(other.closeness for other in chosen):
        return True  # it only shares an aisle with what they told us
    standard = median(min(other.score, GOOD) for other in chosen[:ENOUGH])
    is_a_shops_own = one.candidate.kind == "product" and not _is_off_the_shelf(one)
    return not is_a_shops_own and one.score < standard - WEAKER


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
        theirs = features_of(taken)
        for key, one in list(left.items()):
            if are_duplicates(one.candidate, taken):
                del left[key]
            else:
                alike[key] = max(alike[key], weight * likeness(features_of(one.candidate), theirs))

    def worth(one: Appraisal) -> float:
        repeats = min((_repeats(subject, chosen) for subject in one.subjects), default=len(chosen))
        sameness = 0 if one.ties[0].how == "wanted" else alike[one.candidate.id]
        crowd = sum(map(_is_off_the_shelf, chosen)) if _is_off_the_shelf(one) else 0
        # One card at least should answer the detail, even at some risk.
        nearer = max(one.closeness - max((o.closeness for o in chosen), default=one.closeness), 0)
        return NEARER * nearer + (
            one.score - ALIKE_PENALTY * sameness - SAME_TOPIC_PENALTY * repeats - CROWDING * crowd
        )

    liked = {card.id for card in brief.liked}
    for card in (*brief.staying, *(one.candidate for one in first)):
        mark_down(card, weight=0 if card.id in liked else 1)
    wants_variety = not (brief.wanted or liked)
    while left and len(chosen) < limit:
        best = max(left.values(), key=worth)
        kind = features_of(best.candidate).kind
        kinds[kind] += 1
        is_a_repeat = kind is not None and kinds[kind] > most_of_a_kind(kind)
        if len(chosen) >= ENOUGH and wants_variety and (is_a_repeat or _is_weak(best, chosen)):
            del left[best.candidate.id]  # it would only pad the set
            continue
        chosen.append(best)
        mark_down(best.candidate)
    return chosen
