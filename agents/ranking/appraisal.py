"""How good a present each candidate would be for this person, price and date aside."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.domain.ports import Embedder
from agents.knowledge.library import Idea
from agents.knowledge.niches import NamedIdea
from agents.knowledge.situations import Circumstance, situations
from agents.ranking.circumstances import is_useless
from agents.ranking.delivery import delivery_of
from agents.ranking.detail import echo
from agents.ranking.evidence import is_from_live_shop, is_off_the_shelf
from agents.ranking.exclusions import traits_of
from agents.ranking.features import Features, features_of, features_of_text, idea_of
from agents.ranking.forecast import FINE, forecast, signs_of
from agents.ranking.recipient import Recipient, recipient_of
from agents.ranking.relevance import FLOOR, PLAINLY, Relevance, Tie
from agents.ranking.rules import cost_of, halvings_of_budget, is_permitted
from agents.ranking.steering import is_an_unwanted_kind, misses_the_wish, wishes_met
from agents.ranking.suitability import flaws, is_basic, is_for_another_scale, suits
from agents.ranking.variety import likeness, most_of_a_kind, overlap

SHORT_OF_TIME = 4  # days
FITTING = 0.8
FINE_IDEA, A_GRADE = 1.1, 0.35  # so that a forecast is on the scale of the products' scores
# Forecasts. Below the first an idea only makes up a set; a detail alone needs the second at least.
WORTH_A_CARD, WORTH_A_GUESS = 1.4, 1.1
PLAIN_PRODUCT, NAMED_PRODUCT, BEST_PRODUCT = 1.2, 1.35, 1.6
# Judges find half of what words pick from a large catalogue poor, and these rules tell little more.
USUAL_PRODUCT, OVERRATED = 1.5, 0.7
A_CHEAP_IDEA = 0.12  # at a sixth of the budget, and nothing from a third up
BOTH = 0.15  # for an idea on their subject, and of the kind wished for
FEATURED = 0.35
TRIFLE = 7  # so many of it would fit in the budget


@dataclass(frozen=True)
class Appraisal:
    candidate: Candidate
    ties: list[Tie]
    score: float
    is_doubtful: bool
    echo: str = ""  # the words of the request that it takes up
    closeness: float = 0  # of an idea, to the request's particulars

    @property
    def is_aside(self) -> bool:
        """It is for something near what they like, and not for the thing itself."""
        return self.ties[0].how in ("near", "age")

    @property
    def is_second_best(self) -> bool:
        return self.is_aside or self.is_doubtful

    @cached_property
    def subjects(self) -> list[str]:
        """What it covers in a set. Gifts of general appeal all cover the same thing."""
        ties = (tie for tie in self.ties if tie.how != "kind")
        return ["" if tie.how == "situation" else tie.subject for tie in ties]


def appraise(
    candidates: Iterable[Candidate], brief: Brief, embedder: Embedder | None
) -> list[Appraisal]:
    """Those above the floor, best first. The budget and the date are still to be applied."""
    relevance, person = Relevance(brief, embedder), recipient_of(brief)
    owned = [features_of_text(title) for title in brief.owned]
    appraisals: dict[str, Appraisal] = {}
    for candidate in candidates:
        if candidate.id in brief.excluded_ids or candidate.id in appraisals:
            continue
        ties = relevance.ties(candidate)
        if not ties or not suits(candidate, person) or is_owned(candidate, owned):
            continue
        fit = round(ties[0].strength - flaws(candidate, ties, person), 2)
        if fit < FLOOR or not _is_welcome(candidate, ties, brief):
            continue
        if idea := idea_of(candidate):
            one = _of_an_idea(candidate, idea, ties, relevance, brief)
        else:
            one = _of_a_product(candidate, fit, ties, relevance, brief)
        if one and is_permitted(candidate, brief):
            appraisals[candidate.id] = replace(
                one,
                score=one.score + _for_the_asking(candidate, ties[0], person, brief),
                is_doubtful=one.is_doubtful or misses_the_wish(candidate, brief),
            )
    return sorted(appraisals.values(), key=lambda appraisal: -appraisal.score)


def _is_welcome(candidate: Candidate, ties: list[Tie], brief: Brief) -> bool:
    if ties[0].how == "wanted":
        return True
    is_made_for_it = candidate.kind == "product" and any(tie.how == "need" for tie in ties)
    return not (
        (any(tie.is_expert for tie in ties) and is_basic(candidate))
        or (not is_made_for_it and is_useless(candidate, brief))
        or is_for_another_scale(candidate, brief)
        or is_an_unwanted_kind(candidate, brief)
    )


def _of_an_idea(
    candidate: Candidate, idea: Idea, ties: list[Tie], relevance: Relevance, brief: Brief
) -> Appraisal | None:
    signs = signs_of(candidate, idea, ties, relevance, brief)
    rating = forecast(signs, by_meaning=relevance.particulars.is_by_meaning)
    if ties[0].how == "detail" and rating < WORTH_A_GUESS:
        return None
    match = relevance.particulars.match(idea)
    answers = match.is_plain or (ties[0].how == "detail" and rating > WORTH_A_CARD)
    quoted = match.quote if answers else ""
    is_a_guess = ties[0].is_a_guess or ties[0].how == "detail" or isinstance(idea, NamedIdea)
    is_doubtful = is_a_guess and rating < WORTH_A_CARD
    closeness = max(match.closeness, 0.01) if match.clause else 0
    # The forecast's judges saw no prices.
    cheapness = max(halvings_of_budget(candidate, brief) - 1.5, 0)
    score = score_of(rating) - A_CHEAP_IDEA * cheapness**1.5
    score += BOTH * (ties[0].how == "interest" and bool(wishes_met(candidate, brief)))
    return Appraisal(candidate, ties, score, is_doubtful, quoted, closeness)


def score_of(rating: float) -> float:
    return FINE_IDEA + A_GRADE * (rating - FINE)


def _of_a_product(
    candidate: Candidate, fit: float, ties: list[Tie], relevance: Relevance, brief: Brief
) -> Appraisal:
    word, tie, person = echo(candidate, brief), ties[0], relevance.person
    score = _for_fit(candidate, fit, tie, person) + _for_taste(candidate, ties, brief)
    score += _for_price(candidate, brief) + _for_rating(candidate) + 0.2 * bool(word)
    is_picked_by_words = is_off_the_shelf(candidate) and not is_from_live_shop(candidate)
    if is_picked_by_words and tie.how != "wanted" and relevance.particulars.tells_a_detail:
        score -= OVERRATED * max(score - score_of(USUAL_PRODUCT), 0)
    is_doubtful = tie.how in ("interest", "wider") and _is_doubtful(candidate, fit, brief)
    return Appraisal(candidate, ties, score, is_doubtful or tie.is_a_guess, word)


def _for_the_asking(candidate: Candidate, tie: Tie, person: Recipient, brief: Brief) -> float:
    """What the user or staff asked for, which holds for ideas and products alike."""
    score = 0.5 * (tie.how == "wanted") + FEATURED * (candidate.id in brief.featured)
    score += _for_timing(candidate, brief) + _for_likes(candidate, brief)
    if tie.how not in ("wanted", "interest", "wider") and "alcohol" in traits_of(candidate):
        score -= 0.2  # nobody said that they drink
    return score - 0.25 * bool(candidate.gender and not person.gender)


def _for_taste(candidate: Candidate, ties: list[Tie], brief: Brief) -> float:
    """What sets a product that shows they were seen above one that is merely on the subject."""
    tie = ties[0]
    score = 0.3 * min(len(wishes_met(candidate, brief)), 2)
    score += 0.1 * (len(ties) > 1) - 0.15 * (tie.how == "wider")
    if tie.subject in brief.interests[2:] and not tie.is_expert:
        score -= 0.1  # what is named first or second is usually the passion
    needs = [_weight(situations()[one.subject]) for one in ties if one.how == "need"]
    if needs:
        score += max(needs) if tie.how == "need" or max(needs) > 0 else 0
    elif tie.how == "kind" and (brief.interests or brief.situations):
        score -= 0.3  # of the right kind, but it could be for anyone
    return score


def _weight(situation: Circumstance) -> float:
    """A new home or a wedding leads only just: the person is still who they were."""
    lead = 0.2 if situation.tone == "gentle" else 0.05
    return {"leads": lead, "helps": -0.03, "follows": -0.25, "limits": -0.3}[situation.weight]


def is_owned(candidate: Candidate, owned: list[Features]) -> bool:
    """Owning a grinder rules out grinders; owning a board game rules out only that game."""
    if not owned:
        return False
    features = features_of(candidate)
    needs_only_one = features.kind is not None and most_of_a_kind(features.kind) == 1
    compare = likeness if needs_only_one else overlap
    return any(compare(features, thing) >= 0.5 for thing in owned)


def _is_doubtful(candidate: Candidate, fit: float, brief: Brief) -> bool:
    """A product that only just clears the floor, or a trifle beside what they meant to spend."""
    cost = cost_of(candidate, brief) or brief.budget_max
    return fit < FITTING or cost * TRIFLE < brief.budget_max


def _for_fit(candidate: Candidate, fit: float, tie: Tie, person: Recipient) -> float:
    """A product that plainly fits beats any idea, if there is more to say for it than its aisle."""
    is_chosen = features_of(candidate).is_terse or is_from_live_shop(candidate)
    if is_chosen or tie.how == "wanted" or (tie.how == "interest" and person.is_child):
        best = BEST_PRODUCT
    else:
        best = NAMED_PRODUCT if tie.how == "interest" and tie.about != tie.key else PLAIN_PRODUCT
    return FITTING + (best - FITTING) * (min(fit, PLAINLY) - FLOOR) / (PLAINLY - FLOOR)


def _for_price(candidate: Candidate, brief: Brief) -> float:
    """Anything from half of the budget up is a sensible share of it."""
    return -0.22 * max(halvings_of_budget(candidate, brief) - 1, 0)


def _for_timing(candidate: Candidate, brief: Brief) -> float:
    if brief.deliver_by is None:
        return 0
    kind = delivery_of(candidate, brief).kind
    if (brief.deliver_by - brief.today).days <= SHORT_OF_TIME:
        return 0 if kind == "unknown" else 1.5
    return {"estimated": 1.5, "instant": 0.3, "unknown": 0}[kind]


def _for_rating(candidate: Candidate) -> float:
    """A few reviews count for less than many."""
    if not candidate.rating:
        return 0
    reviews = 20 if candidate.review_count is None else candidate.review_count
    return 0.2 * (candidate.rating - 4.4) * reviews / (reviews + 20)


def _for_likes(candidate: Candidate, brief: Brief) -> float:
    if not brief.liked:
        return 0
    features = features_of(candidate)
    mine = set(candidate.interests[:1] or features.interests)
    return max(
        0.5 * likeness(features, features_of(card))
        + 0.4 * (not mine.isdisjoint(card.interests or features_of(card).interests))
        for card in brief.liked
    )
