"""What ties a gift to this person. With no tie it is filler, however good a product it is."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from agents.brief import Brief
from agents.candidates import Candidate
from agents.knowledge.library import Idea
from agents.products import Embedder
from agents.ranking import vocabulary
from agents.ranking.features import Features, features_of, idea_of
from agents.ranking.queries import all_queries, general_queries
from agents.ranking.recipient import HAS_EVERYTHING, recipient_of
from agents.ranking.topics import Topic, topics_of
from agents.ranking.words import has_phrase, key_words, words_of

FLOOR = 0.6


@dataclass(frozen=True)
class Tie:
    how: Literal["wanted", "interest", "near", "situation", "search"]
    subject: str  # one of the profile's interests, or a situation
    strength: float  # from FLOOR to 1
    through: str = ""  # the neighbouring interest, when it is only near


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

    def ties(self, candidate: Candidate) -> list[Tie]:
        """Strongest first. Being near an interest counts only when nothing is closer."""
        ties = [tie for topic in self.topics if (tie := self._direct(candidate, topic))]
        if not ties:
            ties = [tie for topic in self.topics if (tie := self._near(candidate, topic))][:1]
        if not ties and (tie := self._general(candidate) or self._searched_for(candidate)):
            ties = [tie]
        return sorted(ties, key=lambda tie: -tie.strength)

    def _direct(self, candidate: Candidate, topic: Topic) -> Tie | None:
        if topic.wanted:
            return Tie("wanted", topic.label, 1) if _is_the_thing(candidate, topic.label) else None
        if topic.key:
            strength = _belonging(candidate, topic.key)
        else:
            strength = _mention(candidate, topic.label)
        return Tie("interest", topic.label, strength) if strength >= FLOOR else None

    def _near(self, candidate: Candidate, topic: Topic) -> Tie | None:
        for place, key in enumerate(topic.near):
            if _belonging(candidate, key) >= 0.9:
                return Tie("near", topic.label, max(0.8 - 0.1 * place, FLOOR), through=key)
        return None

    def _general(self, candidate: Candidate) -> Tie | None:
        if not self.is_open:
            return None
        situations = self._person.situations
        if idea := idea_of(candidate):
            return next(
                (
                    Tie("situation", situation, 0.75 if situation == "anyone" else 0.9)
                    for situation in situations
                    if situation in idea.suits
                ),
                None,
            )
        name = features_of(candidate).name
        if any(has_phrase(name, phrase) for phrase in self._safe_presents):
            return Tie("situation", situations[-1], 0.65)
        return None

    def _searched_for(self, candidate: Candidate) -> Tie | None:
        """A model's own search may know better than the library, if this is what it asked for."""
        words = key_words(candidate.query)
        if self._brief.wanted or len(words) < 2 or candidate.query in self._own_queries:
            return None
        return Tie("search", "", FLOOR) if words.issubset(features_of(candidate).title) else None

    @cached_property
    def _safe_presents(self) -> list[tuple[str, ...]]:
        queries = general_queries(self._person, "en") + general_queries(self._person, "es")
        return [words_of(query) for query in queries]

    @cached_property
    def _own_queries(self) -> frozenset[str]:
        return frozenset(all_queries(self._brief))


def _belonging(candidate: Candidate, key: str) -> float:
    """How surely a gift is for one of the library's interests."""
    if key in candidate.interests:
        return 1 if candidate.interests[0] == key else 0.8
    if candidate.kind == "idea":
        return 0
    features = features_of(candidate)
    hits = [hit for hit in features.interest_hits if hit.tag == key]
    if not hits:
        return 0.65 if key in features.shelved_under and key in features.described_as else 0
    in_name = hits[0].start < len(features.name)
    backing = (
        (len(hits) > 1)
        + (key in features.shelved_under)
        + (key in features.described_as or not features.description)
    )
    return min((0.6 if in_name else 0.3) + 0.15 * backing, 1)


def _mention(candidate: Candidate, label: str) -> float:
    """How surely a gift is about something that the library doesn't know."""
    words, features = key_words(label), features_of(candidate)
    if not words:
        return 0
    if words.issubset(features.name) or (
        (idea := idea_of(candidate)) and words <= _idea_words(idea)
    ):
        return 0.9
    return 0.7 if has_phrase(features.title, words_of(label)) else 0


def _idea_words(idea: Idea) -> frozenset[str]:
    return key_words(f"{idea.name.en} {idea.name.es} {idea.search.en} {idea.search.es}")


def _is_the_thing(candidate: Candidate, label: str) -> bool:
    """A laptop, and not a laptop sleeve, a stand for one or a toy one."""
    features = features_of(candidate)
    if idea := idea_of(candidate):
        return _names(features, label) or words_of(idea.name.es)[:1] == words_of(label)
    return _names(features, label)


def _names(features: Features, label: str) -> bool:
    wanted, phrase = key_words(label), words_of(label)
    kinds = vocabulary.kinds().find(phrase)
    kind = max(kinds, key=lambda hit: (hit.end, -hit.start), default=None)
    accessory = "accessory" in vocabulary.signs().title(False).tags(
        tuple(word for word in features.name if word not in wanted)
    )
    if accessory or not wanted:
        return False
    if kind is None:
        return wanted.issubset(features.name)
    qualities = wanted.difference(phrase[kind.start : kind.end])
    return features.kind == kind.tag and qualities.issubset(features.title)
