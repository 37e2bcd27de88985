"""A shop's products in the order to show them: what answers the visitor, then the best of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log2

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Fit
from agents.domain.message import Message
from agents.domain.ports import Embedder
from agents.domain.scope import Aisle
from agents.domain.words import key_words
from agents.ranking.appraisal import FEATURED, Appraisal, appraise, is_owned
from agents.ranking.circumstances import is_useless
from agents.ranking.counter.asks import asks_of, names_of
from agents.ranking.counter.matching import FULL, is_named
from agents.ranking.exclusions import traits_of
from agents.ranking.features import features_of, features_of_text
from agents.ranking.rank import ENOUGH, MAX_FITS, rank
from agents.ranking.reasons import gist, reasons_for
from agents.ranking.recipient import Recipient, recipient_of
from agents.ranking.rules import allows, cost_of
from agents.ranking.steering import is_an_unwanted_kind
from agents.ranking.suitability import POOR_RATING, suits
from agents.ranking.variety import SAME_KIND, likeness, overlap

A_SET = 5
TIED = ("wanted", "interest", "need")
NEARLY = 0.12  # a relevance
ALIKE = 0.5
SAME_ASK = 0.08


@dataclass(frozen=True)
class Offering:
    candidate: Candidate
    score: float
    answers: bool  # something that they said, and not only their budget
    appraisal: Appraisal | None  # where it would pass in any shop
    named: str = ""  # the thing asked for that it is


def rank_in_shop(candidates: Sequence[Candidate], brief: Brief, embedder: Embedder) -> list[Fit]:
    """Any other sources come after the shop's matches, and before the rest of its range."""
    own = [one for one in candidates if is_the_shops(one)]
    offerings = in_order(own, brief, embedder)
    named = [one for one in offerings if one.named]
    is_all = len(named) >= ENOUGH and set(brief.interests) <= set(brief.wanted)
    matches = named if is_all else [one for one in offerings if one.answers]
    others = rank([one for one in candidates if not is_the_shops(one)], brief, embedder)
    # The rest of the range makes up a set, but never pads one.
    wanted = max(ENOUGH - len(brief.staying), 1) if matches or others else A_SET
    rest = [one for one in offerings if not one.answers][: max(wanted - len(matches), 0)]
    said: set[str] = set()
    fits = [_fit(one, brief, said) for one in (*matches, *rest)]
    if rest and not matches and _is_closest(rest[0].candidate, own):
        fits[0] = fits[0].model_copy(update={"reasons": (Message(code="why_closest"),)})
    return [*fits[: len(matches)], *others, *fits[len(matches) :]][:MAX_FITS]


def _is_closest(product: Candidate, products: Sequence[Candidate]) -> bool:
    return NEARLY <= product.relevance == max(one.relevance for one in products)


def is_the_shops(candidate: Candidate) -> bool:
    return candidate.id.startswith("store:")


def in_order(products: Sequence[Candidate], brief: Brief, embedder: Embedder) -> list[Offering]:
    """Those that the hard rules allow, the best again and again, marking down what is alike."""
    left = list(_offerings(products, brief, embedder))
    alike = {one.candidate.id: 0.0 for one in left}
    chosen: list[Offering] = []

    def mark_down(taken: Candidate) -> None:
        left[:] = [one for one in left if one.candidate.title.lower() != taken.title.lower()]
        for one in left:
            key = one.candidate.id
            alike[key] = max(alike[key], _sameness(one, taken))

    def worth(one: Offering) -> tuple[bool, float]:
        repeats = sum(other.candidate.query == one.candidate.query for other in chosen)
        return one.answers, one.score - ALIKE * alike[one.candidate.id] - SAME_ASK * repeats

    for card in brief.staying:
        if card not in brief.liked:
            mark_down(card)
    while left and len(chosen) < MAX_FITS:
        chosen.append(max(left, key=worth))
        mark_down(chosen[-1].candidate)
    return chosen


def named_by(product: Candidate, topics: Sequence[str]) -> str:
    for topic in topics:
        if any(is_named(product, key_words(name)) for name in names_of(topic)):
            return topic
    return ""


def _offerings(
    products: Sequence[Candidate], brief: Brief, embedder: Embedder
) -> Iterator[Offering]:
    person = recipient_of(brief)
    owned = [features_of_text(title) for title in brief.owned]
    allowed = [one for one in products if one.id not in brief.excluded_ids and allows(one, brief)]
    appraisals = {one.candidate.id: one for one in appraise(allowed, brief, embedder)}
    things = _latest_things(brief)
    for product in allowed:
        appraisal, named = appraisals.get(product.id), named_by(product, things)
        is_unwelcome = is_useless(product, brief) or is_an_unwanted_kind(product, brief)
        if is_owned(product, owned) or (is_unwelcome and not named):
            continue
        if _is_plainly_for_another(product, person, brief):
            continue
        is_tied = bool(appraisal and appraisal.ties[0].how in TIED)
        is_liked = any(_sameness_of(product, card) >= SAME_KIND / 2 for card in brief.liked)
        is_suited = bool(named) or suits(product, person)
        score = FULL * product.relevance + 0.5 * bool(named) + 0.35 * is_tied + 0.8 * is_liked
        score += _as_a_present(product, brief, is_asked_for=bool(named)) - 0.6 * (not is_suited)
        score += 0.15 * bool(appraisal) + FEATURED * (is_suited and product.id in brief.featured)
        answers = bool(named or is_tied or is_liked or (product.query and is_suited))
        yield Offering(product, score, answers, appraisal, named)


def _latest_things(brief: Brief) -> Sequence[str]:
    """Whoever asks next about a bracelet has moved on from the earrings."""
    recent = {ask.topic for ask in asks_of(brief) if ask.weight == 1}
    return [thing for thing in brief.wanted if thing in recent] or brief.wanted


def _is_plainly_for_another(product: Candidate, person: Recipient, brief: Brief) -> bool:
    """Better a short list than women's jeans for a father, or face cream for a child."""
    features = features_of(product)
    made_for = features.gender or (product.gender if features.is_personal else None)
    if made_for and person.gender not in (None, made_for):
        return True
    if features.addressees and features.addressees.isdisjoint(person.addressed_as):
        return True
    is_for_the_parents = person.is_for_a_baby and brief.age is None and not brief.life_stage
    if not person.is_child or is_for_the_parents or suits(product, person):
        return False
    return person.age < 3 or features.is_supply or "cosmetics" in traits_of(product)


def _as_a_present(product: Candidate, brief: Brief, *, is_asked_for: bool) -> float:
    features = features_of(product)
    cost = cost_of(product, brief) or brief.budget_max
    halvings = max(-log2(2 * cost / brief.budget_max), 0)
    score = -0.1 * halvings - 0.15 * (not product.image_url)
    if product.rating:
        score += 0.1 * (product.rating - 4.4) - 0.4 * (product.rating < POOR_RATING)
    if is_asked_for:
        return score
    is_for_women = recipient_of(brief).gender == "male" and features.is_a("womenswear")
    dullness = 0.35 * features.is_supply + 0.15 * features.is_a("dull")
    score -= dullness * max(1 - 6 * product.relevance, 0.2) + 0.25 * is_for_women
    return score + 0.1 * bool(features.kind) - 0.2 * features.is_particular


def _sameness(one: Offering, taken: Candidate) -> float:
    """Whoever asks for earrings wants to see several, and a match may well be like the last."""
    if one.named:
        return overlap(features_of(one.candidate), features_of(taken)) / 2
    is_near = one.answers or one.candidate.relevance >= NEARLY
    return _sameness_of(one.candidate, taken) * (0.4 if is_near else 1)


def _sameness_of(product: Candidate, other: Candidate) -> float:
    same_aisle = bool(product.category) and product.category == other.category
    return max(likeness(features_of(product), features_of(other)), 0.4 * same_aisle)


def _fit(one: Offering, brief: Brief, said: set[str]) -> Fit:
    product = one.candidate
    if one.named:
        reasons: tuple[Message, ...] = (Message(code="why_wanted", topics=(one.named,)),)
        reasons += reasons_for(one.appraisal, brief, said)[1:] if one.appraisal else ()
    elif one.appraisal and (one.appraisal.ties[0].how in TIED or not product.query):
        reasons = reasons_for(one.appraisal, brief, said)
    elif product.query and one.answers and not named_by(product, [product.query]):
        reasons = (Message(code="why_close"),)
    elif aisle := next(
        (a.name for a in _aisles(brief) if key_words(a.name) <= key_words(product.category)), ""
    ):
        reasons = (Message(code="why_aisle", text=aisle),)
    else:
        reasons = (Message(code="why_range"),)
    said.update(map(gist, reasons))
    reasons += (Message(code="why_featured"),) * (product.id in brief.featured)
    return Fit(id=product.id, score=round(one.score, 3), reasons=reasons)


def _aisles(brief: Brief) -> tuple[Aisle, ...]:
    return brief.shop.aisles if brief.shop else ()
