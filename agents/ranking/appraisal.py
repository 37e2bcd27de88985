"""How good a present each candidate would be for this person, price and date aside."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import log2

from agents.brief import Brief
from agents.candidates import Candidate
from agents.knowledge.library import interests
from agents.products import Embedder
from agents.ranking.delivery import delivery_of
from agents.ranking.exclusions import traits_of
from agents.ranking.features import Features, features_of, features_of_text, idea_of
from agents.ranking.recipient import Recipient, recipient_of
from agents.ranking.relevance import FLOOR, Relevance, Tie
from agents.ranking.rules import cost_of, is_permitted
from agents.ranking.variety import SAME_KIND, likeness
from agents.ranking.vocabulary import is_merchandise, people, purposes

POOR_RATING = 3.7
SHORT_OF_TIME = 4  # days
REAL_PRODUCT = 0.2


@dataclass(frozen=True)
class Appraisal:
    candidate: Candidate
    ties: list[Tie]
    score: float

    @property
    def is_second_best(self) -> bool:
        return self.ties[0].how == "near"


def appraise(candidates: Iterable[Candidate], brief: Brief, embedder: Embedder) -> list[Appraisal]:
    """Those above the floor, best first. The budget and the date are still to be applied."""
    relevance, person = Relevance(brief, embedder), recipient_of(brief)
    owned = [features_of_text(title) for title in brief.owned]
    appraisals: dict[str, Appraisal] = {}
    for candidate in candidates:
        if candidate.id in brief.excluded_ids or candidate.id in appraisals:
            continue
        ties = relevance.ties(candidate)
        if (
            ties
            and _suits(candidate, person, ties[0])
            and is_permitted(candidate, brief)
            and not _is_owned(candidate, owned)
        ):
            score = _score(candidate, ties, brief, person)
            appraisals[candidate.id] = Appraisal(candidate, ties, score)
    return sorted(appraisals.values(), key=lambda appraisal: -appraisal.score)


def _suits(candidate: Candidate, person: Recipient, tie: Tie) -> bool:
    features = features_of(candidate)
    made_for = candidate.gender if candidate.kind == "idea" else features.gender or candidate.gender
    if made_for and person.gender and made_for != person.gender:
        return False
    if candidate.kind == "idea":
        return (candidate.min_age or 0) <= person.age <= (candidate.max_age or person.age)
    if tie.how != "wanted" and (
        features.is_supply or tie.strength - _flaws(candidate, tie, person) < FLOOR - 0.001
    ):
        return False
    if candidate.rating and candidate.rating < POOR_RATING:
        return False
    return _is_right_for_age(candidate, features, person)


def _is_right_for_age(candidate: Candidate, features: Features, person: Recipient) -> bool:
    if candidate.max_age is not None:
        return person.age <= candidate.max_age
    if "adults only" in features.signs and not person.age_known:
        return False
    if features.ages:
        return features.ages[0] <= person.age <= features.ages[1]
    # A shop that files its products would have filed this one with the children's things.
    return not person.is_child or (person.age >= 3 and not candidate.category)


def _is_owned(candidate: Candidate, owned: list[Features]) -> bool:
    return any(likeness(features_of(candidate), thing) >= SAME_KIND - 0.2 for thing in owned)


def _score(candidate: Candidate, ties: list[Tie], brief: Brief, person: Recipient) -> float:
    score = ties[0].strength + 0.1 * (len(ties) > 1) + 0.5 * (ties[0].how == "wanted")
    score += _for_price(candidate, brief) + _for_timing(candidate, brief)
    score += _for_likes(candidate, ties, brief)
    if idea := idea_of(candidate):
        score += 0.05 * len(set(idea.suits).intersection(person.situations[:-1]))
        score -= 0.15 * (person.age > 2 and person.age >= idea.ages[1] - 1)  # soon outgrown
    else:
        score += REAL_PRODUCT + _for_rating(candidate) - _flaws(candidate, ties[0], person)
    if "alcohol" in traits_of(candidate) and ties[0].how in ("near", "situation"):
        score -= 0.2  # nobody said that they drink
    if not person.gender and candidate.gender:
        score -= 0.25
    return score


def _for_price(candidate: Candidate, brief: Brief) -> float:
    """Anything from half of the budget up is a sensible share of it."""
    cost = cost_of(candidate, brief)
    if not cost or not brief.budget_max:
        return 0
    return 0.15 * min(log2(2 * cost / brief.budget_max), 0)


def _for_timing(candidate: Candidate, brief: Brief) -> float:
    if brief.deliver_by is None:
        return 0
    kind = delivery_of(candidate, brief).kind
    if (brief.deliver_by - brief.today).days <= SHORT_OF_TIME:
        return 0 if kind == "unknown" else 0.8
    return {"estimated": 0.5, "instant": 0.1, "unknown": 0}[kind]


def _for_likes(candidate: Candidate, ties: list[Tie], brief: Brief) -> float:
    features = features_of(candidate)
    mine = set(candidate.interests[:1] or features.interests)
    return max(
        (
            0.5 * likeness(features, features_of(card))
            + 0.4 * (not mine.isdisjoint(card.interests or features_of(card).interests))
            for card in brief.liked
        ),
        default=0,
    )


def _for_rating(candidate: Candidate) -> float:
    """A few reviews count for less than many."""
    if not candidate.rating:
        return 0
    reviews = 20 if candidate.review_count is None else candidate.review_count
    return 0.2 * (candidate.rating - 4.4) * reviews / (reviews + 20)


def _flaws(candidate: Candidate, tie: Tie, person: Recipient) -> float:
    """What makes a product that is on the subject less of a present."""
    if tie.how in ("wanted", "search"):
        return 0
    features = features_of(candidate)
    heading = features.heading
    is_gear = any(
        hit.tag == tie.subject
        and hit.end <= len(heading.name)
        and heading.is_head(hit, heading.name)
        for hit in features.interest_hits
    )
    flaws = 0.2 * bool(features.gender and not person.gender)
    if tie.subject in interests() and "adults only" in features.signs:
        return 1
    if "pet" in features.signs and tie.subject not in people().pets:
        return 1
    if features.kind == "shirt":
        return flaws + 0.3
    if is_gear or tie.how == "situation":
        return flaws
    if features.is_a("dull") or _is_only_themed(features, tie.subject, person):
        return flaws + 0.3
    if is_merchandise(features.kind):
        return flaws + 0.15
    return flaws + 0.2 * (features.kind is None and "present" not in features.signs)


def _is_only_themed(features: Features, key: str, person: Recipient) -> bool:
    """Anything with a dinosaur pleases its fans; a runner wants no print of a running horse."""
    if key not in interests() or key in people().themes or key in features.shelved_under:
        return False
    for_show = purposes().get(features.kind or "") in ("display", "cuddle", "play")
    elsewhere = features.shelved_under.difference(interests()[key].neighbours)
    return bool(elsewhere) or (for_show and not person.is_child)
