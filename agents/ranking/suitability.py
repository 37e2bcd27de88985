"""What stops something that is on the subject from being a present for this person."""

import re

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.knowledge.favourites import broad_interest, favourites
from agents.knowledge.library import interests
from agents.ranking.features import Features, features_of, features_of_text, idea_of
from agents.ranking.recipient import Recipient
from agents.ranking.relevance import Tie
from agents.ranking.word_lists import is_merchandise, people, purposes

POOR_RATING = 3.7
_SCALE = re.compile(r"\b(h[o0]|oo|on30|tt|[nzogs])[ -](?:scale|gauge)\b", re.IGNORECASE)
# What a flaw takes from a tie's strength. Only the surest ties can bear a serious one.
SLIGHT, MARKED, SERIOUS, FATAL = 0.15, 0.2, 0.3, 1.0


def suits(candidate: Candidate, person: Recipient) -> bool:
    """Right for their age, and not cut for another gender."""
    if candidate.max_age is not None and person.age > candidate.max_age:
        return False
    if candidate.kind == "idea":
        made_for, right_age = candidate.gender, person.age >= (candidate.min_age or 0)
    else:
        features = features_of(candidate)
        made_for = features.gender or (candidate.gender if features.is_personal else None)
        right_age = candidate.max_age is not None or _is_right_for_age(candidate, person)
    return right_age and (not made_for or person.gender in (None, made_for))


def _is_right_for_age(candidate: Candidate, person: Recipient) -> bool:
    features = features_of(candidate)
    if "adults only" in features.signs and not person.age_known:
        return False
    if features.ages:
        return features.ages[0] <= person.age <= features.ages[1]
    # A shop that files its products would have filed this one with the children's things.
    return not person.is_child or (person.age >= 3 and not candidate.category)


def is_basic(candidate: Candidate) -> bool:
    """What an old hand is past, or has. A shop's ordinary gear is bound to be among that."""
    if idea := idea_of(candidate):
        return idea.level == "basic"
    features = features_of(candidate)
    return "beginner" in features.signs or (bool(features.gear_for) and not features.is_terse)


def is_for_another_scale(candidate: Candidate, brief: Brief) -> bool:
    """A model railway has one scale, and nothing of another runs on it."""
    if candidate.kind == "idea" or not (made := _scales(f"{candidate.title} {candidate.category}")):
        return False
    return made.isdisjoint(_scales(" ".join((*brief.said, *brief.interests, *brief.notes))))


def _scales(text: str) -> set[str]:
    return {scale.lower().replace("0", "o") for scale in _SCALE.findall(text)}


def flaws(candidate: Candidate, ties: list[Tie], person: Recipient) -> float:
    if candidate.kind == "idea":
        return 0
    tie, features = ties[0], features_of(candidate)
    if candidate.rating and candidate.rating < POOR_RATING:
        return FATAL
    is_asked = tie.how == "need" or (
        tie.how == "wanted" and features_of_text(tie.subject).is_supply
    )
    if features.is_supply and not is_asked:
        return FATAL
    if features.addressees and features.addressees.isdisjoint(person.addressed_as):
        return FATAL
    if tie.how in ("wanted", "search"):
        return MARKED * (tie.how == "wanted" and features.is_particular)
    if _is_a_gamble(features, tie, person):
        return FATAL
    unasked = tie.how in ("situation", "wider", "need", "kind") or tie.about == tie.key
    if unasked and _is_for_someone_else(features, tie, person):
        return FATAL
    return (
        _as_a_present(features, tie, person)
        + _too_young(features, person)
        + MARKED * (features.says("beginner") and not person.is_child)
        + MARKED * bool(features.gender and not person.gender)
        + (MARKED if person.is_minor else SERIOUS)
        * (unasked and _takes_a_particular_taste(features, ties))
    )


def _is_a_gamble(features: Features, tie: Tie, person: Recipient) -> bool:
    """On the subject, but right only by luck. A small shop's short range is trusted."""
    if features.is_terse:
        return False
    is_broad = tie.about == tie.key
    if features.kind == "costume" or "sized" in features.signs:
        return tie.key != "dress-up" or not is_broad
    if is_broad and tie.key in people().matters_of_taste:
        return features.kind == "book" or "one title" in features.signs
    is_a_toy = "toy" in features.signs and tie.key not in people().playthings
    return is_a_toy and is_broad and not person.is_minor


def _is_for_someone_else(features: Features, tie: Tie, person: Recipient) -> bool:
    if "adults only" in features.signs:
        return True
    if "pet" in features.signs and tie.key not in people().pets:
        return True
    if features.is_particular and not person.is_minor:
        return True
    if tie.key in people().divided and _brands(features):
        return True
    if "team" in features.signs and features.kind != "ball":  # nobody said which they support
        return True
    # Shops seldom say that a dress or a choker is a woman's, but they do say when it's a man's.
    is_man = person.gender == "male" and not person.is_child
    return is_man and "male" not in features.signs and features.is_a("womenswear")


def _as_a_present(features: Features, tie: Tie, person: Recipient) -> float:
    if features.kind == "shirt" and tie.key != "fashion":
        return SERIOUS if tie.key in people().themes else FATAL
    if tie.how in ("situation", "need", "kind") or tie.key in features.gear_for:
        return 0
    if _is_only_themed(features, tie.key, person):
        return FATAL
    if features.is_a("dull"):
        return SERIOUS
    if features.is_terse and tie.key in features.shelved_under:
        return 0  # a small shop chose it, and filed it there itself
    if person.is_child and features.kind == "poster":
        return SERIOUS
    if is_merchandise(features.kind):
        return SLIGHT
    if features.names_its_kind or "present" in features.signs:
        return SLIGHT * _leads_with_another_interest(features, tie.key)
    if person.is_child and "toy" in features.signs:
        return SLIGHT
    return MARKED if features.is_terse else SERIOUS


def _too_young(features: Features, person: Recipient) -> float:
    """A toy that they have nearly outgrown, or a children's game that a grown-up could play."""
    if person.is_minor:
        return SLIGHT * bool(features.ages and person.age >= max(features.ages[1] - 1, 7))
    if "toy" not in features.signs or not features.stated_ages:
        return 0
    youngest = features.stated_ages[0]
    return SERIOUS if youngest < 8 else SLIGHT if youngest < 10 else 0


def _is_only_themed(features: Features, key: str | None, person: Recipient) -> bool:
    """Anything with a dinosaur pleases its fans; a runner wants no print of a running horse."""
    if key is None or key in people().themes or key in features.shelved_under:
        return False
    for_show = purposes().get(features.kind or "") in ("display", "cuddle", "play")
    elsewhere = features.shelved_under.difference(interests()[key].neighbours)
    return (
        bool(elsewhere)
        or (for_show and not person.is_child)
        or _leads_with_another_interest(features, key)
    )


def _leads_with_another_interest(features: Features, key: str | None) -> bool:
    """A "Barbie Car Wash" is for someone who loves dolls, more than for one who loves cars."""
    if key is None or key in people().childrens_interests or not features.interest_hits:
        return False
    first = features.interest_hits[0].start
    leading = {hit.tag for hit in features.interest_hits if hit.start == first}
    return leading.isdisjoint((key, *interests()[key].neighbours))


def _takes_a_particular_taste(features: Features, ties: list[Tie]) -> bool:
    """A baker may not want a Star Wars cake pan, nor anyone a Halloween one."""
    shared = {tie.key for tie in ties}
    for key in set(people().childrens_interests) & shared:  # princesses are often Disney's
        shared.update(interests()[key].neighbours)
    fandoms = features.interests.intersection(people().fandoms) | _brands(features)
    return features.is_particular or bool(fandoms and fandoms.isdisjoint(shared))


def _brands(features: Features) -> set[str]:
    """The characters, teams and artists that it names, each as the interest that it is part of."""
    return {broad_interest(key) for key in features.favourites if favourites()[key].is_brand}
