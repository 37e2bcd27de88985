"""What a person's situations rule out: for any planner if it would hurt, else only in ranking."""

from functools import cache

from agents.domain.candidate import Candidate
from agents.domain.profile import Profile
from agents.domain.words import Lexicon, key_words, words_of
from agents.knowledge.library import Need, interests
from agents.knowledge.situations import situations, situations_named
from agents.ranking.exclusions import is_excluded, traits_of
from agents.ranking.features import features_of, idea_of
from agents.ranking.placing import place
from agents.ranking.word_lists import purposes

HAS_EVERYTHING = "has everything"
_NEEDED_TO: dict[str, tuple[Need, ...]] = {
    "read": ("sight",),
    "display": ("sight",),
    "play": ("sight",),
    "make": ("sight", "hands"),
    "use": ("hands",),
}


def circumstances_of(profile: Profile) -> tuple[str, ...]:
    """The library's keys for what the profile says, in its situations or its notes."""
    phrases = (*profile.situations, *profile.notes)
    keys = [key for phrase in phrases for key in situations_named(phrase)]
    keys += [HAS_EVERYTHING] * (HAS_EVERYTHING in profile.interests)
    return tuple(dict.fromkeys(keys))


def guiding(profile: Profile) -> tuple[str, ...]:
    """Those that say what to give, and not only what to keep away from."""
    return tuple(key for key in circumstances_of(profile) if situations()[key].weight != "limits")


def own_needs(profile: Profile) -> tuple[str, ...]:
    """Situations that the library lacks, in the user's words."""
    return tuple(phrase for phrase in profile.situations if not situations_named(phrase))


def calls_for_gentleness(profile: Profile) -> bool:
    return any(situations()[key].tone == "gentle" for key in circumstances_of(profile))


def is_a_hard_time(profile: Profile) -> bool:
    """When a present of broad appeal would look as if nobody had listened."""
    known = map(situations().__getitem__, circumstances_of(profile))
    return any(one.tone == "gentle" and one.weight == "leads" for one in known)


def would_hurt(candidate: Candidate, profile: Profile) -> bool:
    for key in circumstances_of(profile):
        found = _words(key).tags(words_of(candidate.title))
        if "hurts" in found and "unless" not in found and not is_listed_for(candidate, key):
            return True
        if is_excluded(candidate, situations()[key].excludes) and not is_listed_for(candidate, key):
            return True
    return False


def is_useless(candidate: Candidate, profile: Profile) -> bool:
    """What they are said to enjoy outweighs a guess at what someone so placed would not."""
    keys = circumstances_of(profile)
    if not keys:
        return False
    traits = traits_of(candidate)
    title = features_of(candidate).title
    placed = [place(label) for label in profile.interests]
    enjoyed = key_words(" ".join([*profile.interests, *(one.key or "" for one in placed)]))
    their_traits = {trait for one in placed if one.key for trait in interests()[one.key].involves}
    for key in keys:
        situation, hits = situations()[key], _words(key).find(title)
        if is_listed_for(candidate, key) or any(hit.tag == "unless" for hit in hits):
            continue
        if (
            not _needs(candidate).isdisjoint(situation.lacks)
            or (traits - their_traits).intersection(situation.avoid_traits)
            or any(not enjoyed.issuperset(title[hit.start : hit.end]) for hit in hits)
        ):
            return True
    return False


def _needs(candidate: Candidate) -> set[Need]:
    if idea := idea_of(candidate):
        return set(idea.needs)
    return set(_NEEDED_TO.get(purposes().get(features_of(candidate).kind or "", ""), ()))


def is_listed_for(candidate: Candidate, key: str) -> bool:
    idea = idea_of(candidate)
    return idea is not None and idea.id in situations()[key].gifts


@cache
def _words(key: str) -> Lexicon:
    one = situations()[key]
    return Lexicon({"hurts": one.hurts, "avoid": one.avoid_words, "unless": one.unless_words})
