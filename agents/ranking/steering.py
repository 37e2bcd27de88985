"""The kinds of gift that were wished for or ruled out, and which of them a gift is."""

from functools import cache, lru_cache

from agents.domain.candidate import Candidate
from agents.domain.profile import Profile
from agents.domain.words import Lexicon, words_of
from agents.knowledge.gift_kinds import gift_kinds
from agents.ranking.exclusions import traits_of
from agents.ranking.features import features_of, idea_of

# A wish for one of these is not met by anything else. The others are a matter of degree.
_STRICT = frozenset(("experience", "consumable", "digital", "charity", "funny", "personal"))
_BY_ROLE = {
    "gear": "practical", "fix": "practical", "supply": "consumable", "treat": "consumable",
    "keepsake": "personal", "cause": "charity", "learn": "educational", "upgrade": "practical",
}  # fmt: skip
_BY_TRAIT = {"novelty": "funny", "food": "consumable", "sweets": "consumable"}


def wished_kinds(profile: Profile) -> tuple[str, ...]:
    return _keys(profile.kinds)


def kinds_of(candidate: Candidate) -> frozenset[str]:
    found = {_BY_TRAIT.get(trait) for trait in traits_of(candidate)}
    if candidate.form != "thing":
        found |= {candidate.form, "consumable"}  # nothing to keep
    if idea := idea_of(candidate):
        found |= {*idea.kinds, _BY_ROLE.get(idea.role or "")}
        found |= {key for key, kind in gift_kinds().items() if idea.id in kind.gifts}
    else:
        features = features_of(candidate)
        # A toy workshop is no experience: only its form tells that.
        found |= _words().tags(features.title[:12]) - {"experience", "digital"}
    return frozenset(filter(None, found))


def wishes_met(candidate: Candidate, profile: Profile) -> list[str]:
    return [key for key in wished_kinds(profile) if key in kinds_of(candidate)]


def misses_the_wish(candidate: Candidate, profile: Profile) -> bool:
    wished = wished_kinds(profile)
    return not _STRICT.isdisjoint(wished) and not wishes_met(candidate, profile)


def is_an_unwanted_kind(candidate: Candidate, profile: Profile) -> bool:
    return bool(profile.avoid_kinds) and not kinds_of(candidate).isdisjoint(
        _keys(profile.avoid_kinds)
    )


@lru_cache(maxsize=256)
def _keys(phrases: tuple[str, ...]) -> tuple[str, ...]:
    """A model may write "personalised" for "personal"."""
    found = (
        [phrase] if phrase in gift_kinds() else sorted(_words().tags(words_of(phrase)))
        for phrase in phrases
    )
    return tuple(dict.fromkeys(key for keys in found for key in keys))


@cache
def _words() -> Lexicon:
    kinds = gift_kinds().items()
    return Lexicon({key: (key, *kind.words.en, *kind.words.es) for key, kind in kinds})
