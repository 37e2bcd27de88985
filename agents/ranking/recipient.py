"""What a profile implies about the person, where it doesn't say."""

from dataclasses import dataclass
from functools import lru_cache

from agents.domain.profile import Gender, LifeStage, Profile
from agents.domain.words import words_of
from agents.knowledge.favourites import favourites
from agents.knowledge.library import Situation
from agents.ranking.circumstances import HAS_EVERYTHING as HAS_EVERYTHING
from agents.ranking.placing import place
from agents.ranking.word_lists import Relationship, addressees, names_any, people

ADULT = 18
STAGES: dict[LifeStage, tuple[int, int]] = {
    "baby": (0, 1),
    "child": (6, 8),
    "teen": (14, 16),
    "adult": (30, 45),
    "senior": (70, 80),
}


@dataclass(frozen=True)
class Recipient:
    age: int  # the stated age, or a typical one
    age_known: bool  # False when not even the relationship hints at it
    gender: Gender | None
    situations: tuple[Situation, ...]  # most particular first
    addressed_as: frozenset[str]

    @property
    def is_minor(self) -> bool:
        return self.age < ADULT

    @property
    def is_for_a_baby(self) -> bool:
        """The gift is for one, or for its parents, so that hobbies are beside the point."""
        return self.age < 2 or "new parent" in self.situations

    @property
    def is_child(self) -> bool:
        return self.age < 12


def recipient_of(profile: Profile) -> Recipient:
    return _recipient(
        profile.age,
        profile.life_stage,
        profile.gender,
        profile.relationship,
        profile.occasion,
        profile.interests,
        bool(profile.situations),
    )


@lru_cache(maxsize=512)
def _recipient(
    age: int | None,
    stage: LifeStage | None,
    gender: Gender | None,
    relationship: str | None,
    occasion: str | None,
    interests: tuple[str, ...],
    has_situations: bool,
) -> Recipient:
    relatives = [entry for entry in people().relationships if names_any(relationship, entry.names)]
    occasions = [key for key, names in people().occasions.items() if names_any(occasion, names)]
    is_partner = any(entry.situation == "romantic" for entry in relatives)
    if (
        age is None
        and "baby" in occasions
        and not (stage or interests or is_partner or has_situations)
    ):
        age = 0  # a present for a colleague's baby shower is for the baby
    if age is None and (span := STAGES[stage] if stage else _implied_ages(relatives)):
        age = sum(span) // 2
    if age is None:
        age = people().occasion_ages.get(occasion or "")
    known = age is not None
    if age is None:
        age = _guess_age(interests, any(entry.may_be_young for entry in relatives))

    situations = occasions + [entry.situation for entry in relatives if entry.situation]
    if HAS_EVERYTHING in interests:
        situations.insert(0, "has everything")
    return Recipient(
        age=age,
        age_known=known,
        gender=gender or next((entry.gender for entry in relatives if entry.gender), None),
        situations=_situations(age, situations),
        addressed_as=addressees().tags(words_of(relationship or "")),
    )


def _implied_ages(relatives: list[Relationship]) -> tuple[int, int] | None:
    return next((entry.ages for entry in relatives if entry.ages), None)


def _guess_age(interests: tuple[str, ...], may_be_young: bool) -> int:
    """With nothing to go on, a nephew gets what suits a teenager: it can do no harm."""
    placed = list(map(place, interests))
    likes = {one.key or one.name for one in placed}
    cartoons = any(one.own in favourites() and favourites()[one.own].for_children for one in placed)
    childish = likes.intersection(people().childrens_interests)
    # A friend who likes trucks and darts is no child.
    if cartoons or (
        childish and (may_be_young or likes <= childish.union(people().youthful_interests))
    ):
        return 7
    if may_be_young and likes.intersection(people().youthful_interests):
        return 10
    return 16 if may_be_young and not likes else 30


def _situations(age: int, particular: list[Situation]) -> tuple[Situation, ...]:
    if age < 3:
        return ("baby",)
    if age < 12:
        return ("child",)
    if age < ADULT:
        return ("teen",)
    particular = ["new parent" if situation == "baby" else situation for situation in particular]
    if age >= 68:
        particular.append("senior")
    return tuple(dict.fromkeys((*particular, "anyone")))
