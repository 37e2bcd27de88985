"""What ties a gift to this person. With no tie it is filler, however good a product it is."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.domain.ports import Embedder
from agents.domain.words import Lexicon, key_words, words_of
from agents.ranking import word_lists
from agents.ranking.evidence import belonging, mention
from agents.ranking.features import Features, features_of, features_of_text, idea_of
from agents.ranking.queries import all_queries, general_queries, library_queries
from agents.ranking.recipient import HAS_EVERYTHING, Recipient, recipient_of
from agents.ranking.titles import LONGEST_NAME
from agents.ranking.topics import Topic, topics_of

FLOOR = 0.7
PLAINLY = 0.9
SCHOOL_AGE = 5


@dataclass(frozen=True)
class Tie:
    how: Literal["wanted", "interest", "wider", "near", "situation", "age", "search"]
    subject: str  # one of the profile's interests, or a situation
    strength: float  # from FLOOR to 1
    key: str | None = None  # the library's interest that the subject is, or is part of


class Relevance:
    """Finds the ties for one brief."""

    def __init__(self, brief: Brief, embedder: Embedder | None) -> None:
        self._brief = brief
        self._person = recipient_of(brief)
        self.topics = topics_of(brief, embedder)
        # Whatever a baby is said to love, what suits it is mostly a matter of age.
        self.is_open = not brief.wanted and (
            not self.topics or HAS_EVERYTHING in brief.interests or self._person.age < 2
        )
        # Few pursuits have gifts for the very young, and no library has every child's cartoon, so
        # gifts for their age make up the set.
        is_unplaced = self._person.is_child and not any(topic.key for topic in self.topics)
        by_age = (self._person.age < SCHOOL_AGE or is_unplaced) and not brief.wanted
        self.situations = self._person.situations if self.is_open or by_age else ()

    def ties(self, candidate: Candidate) -> list[Tie]:
        """Strongest first. Being near an interest counts only when nothing is closer."""
        ties = [tie for topic in self.topics if (tie := self._direct(candidate, topic))]
        if not ties:
            ties = [tie for topic in self.topics if (tie := self._near(candidate, topic))][:1]
        if not ties and (tie := self._general(candidate) or self._searched_for(candidate)):
            ties = [tie]
        closest = [tie for tie in ties if tie.how != "wider"] or ties[:1]
        return sorted(closest, key=lambda tie: -tie.strength)

    def _direct(self, candidate: Candidate, topic: Topic) -> Tie | None:
        if topic.wanted:
            is_niche = self._is_for_a_hobby(candidate, topic)
            return None if is_niche else _as_wanted(candidate, topic.label)
        if topic.is_narrower:
            return _as_favourite(candidate, topic)
        strength = belonging(candidate, topic.key) if topic.key else mention(candidate, topic.label)
        return Tie("interest", topic.label, strength, topic.key) if strength >= FLOOR else None

    def _is_for_a_hobby(self, candidate: Candidate, topic: Topic) -> bool:
        """Asking for a backpack is not asking for the one that carries a drone."""
        idea = idea_of(candidate)
        if not idea or idea.suits or not idea.interests:
            return False
        theirs = features_of_text(topic.label).interests.union(
            self._brief.interests, word_lists.people().everyday
        )
        return idea.interests[0] not in theirs

    def _near(self, candidate: Candidate, topic: Topic) -> Tie | None:
        if topic.key and candidate.kind == "product":
            return None  # an idea is chosen for its interest, but a product merely mentions it
        for place, key in enumerate(topic.near):
            if belonging(candidate, key) == 1:
                return Tie("near", topic.label, max(1 - 0.1 * place, FLOOR))
        return None

    def _general(self, candidate: Candidate) -> Tie | None:
        if idea := idea_of(candidate):
            situation = next((one for one in self.situations if one in idea.suits), None)
            if situation and not self.is_open:
                return Tie("age", situation, FLOOR)
            return situation and Tie("situation", situation, 0.8 if situation == "anyone" else 1)
        if self.is_open and self._is_safe_present(features_of(candidate)):
            return Tie("situation", self.situations[-1], 0.8 if self._person.is_minor else FLOOR)
        return None

    def _searched_for(self, candidate: Candidate) -> Tie | None:
        """A model's own search may know better than the library, if this is what it asked for."""
        words = key_words(candidate.query)
        if self._brief.wanted or len(words) < 2 or not words.issubset(features_of(candidate).title):
            return None
        is_ours = candidate.query in library_queries() or candidate.query in self._own_queries
        return None if is_ours else Tie("search", "", FLOOR)

    def _is_safe_present(self, features: Features) -> bool:
        """A small shop's "Vanilla candle" needn't say "scented" to be the sort of thing meant."""
        phrases, kinds = _safe_presents(self._person)
        heading = features.heading
        named = any(heading.is_head(hit, heading.name) for hit in phrases.find(heading.name))
        if named or not features.is_terse:
            return named
        is_liked = not features.shelved_under.isdisjoint(word_lists.people().widely_liked)
        return features.kind in kinds or (is_liked and not self._person.is_minor)

    @cached_property
    def _own_queries(self) -> frozenset[str]:
        languages = (self._brief.model_copy(update={"language": code}) for code in ("en", "es"))
        return frozenset().union(*map(all_queries, languages))


@lru_cache(maxsize=256)
def _safe_presents(person: Recipient) -> tuple[Lexicon, frozenset[str]]:
    """The searches made when no interest is known, and the sorts of thing that they name."""
    queries = general_queries(person, "en")
    kinds = frozenset(filter(None, (features_of_text(query).kind for query in queries)))
    return Lexicon({"safe": queries + general_queries(person, "es")}), kinds


def _as_favourite(candidate: Candidate, topic: Topic) -> Tie | None:
    """A sloth, or else something about animals at large, but never a lion."""
    features = features_of(candidate)
    if topic.label in features.favourites:
        opening = word_lists.favourite_names().tags(features.title[:LONGEST_NAME])
        is_afterthought = candidate.kind == "product" and topic.label not in opening
        return Tie("interest", topic.label, 0.85 if is_afterthought else 1)
    needed = FLOOR if candidate.kind == "idea" else PLAINLY
    if features.favourites or not topic.key or belonging(candidate, topic.key) < needed:
        return None
    return Tie("wider", topic.label, 0.75, topic.key)


def _as_wanted(candidate: Candidate, label: str) -> Tie | None:
    """A laptop, and not a laptop sleeve, a stand for one or a toy one."""
    words, asked = key_words(label), features_of_text(label)
    features, kind = features_of(candidate), asked.heading.kind
    if not words or (features.is_a("accessory") and not asked.is_a("accessory")):
        return None
    if kind is None:
        idea = idea_of(candidate)
        names = (features.heading.name, words_of(idea.name.es)[:4] if idea else ())
        return Tie("wanted", label, 1) if any(map(words.issubset, names)) else None
    if features.kind != kind or (features.says("toy") and word_lists.purposes()[kind] == "use"):
        return None
    # Earbuds are the same sort of thing as headphones, but not what was asked for.
    exact = words.issubset((*features.title, *features.shelf, *features.description))
    return Tie("wanted" if exact else "near", label, 1)
