"""Which of the library's ideas answer what the request tells of the person."""

import re
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import cast

import numpy as np
from numpy.typing import NDArray

from agents.domain.brief import Brief
from agents.domain.message import Language
from agents.domain.ports import Embedder
from agents.domain.words import key_words
from agents.knowledge.library import Idea, ideas_by_id
from agents.knowledge.reading.vocabulary import roles, word_list
from agents.knowledge.weights import PROBE
from agents.ranking.cues import CueMatcher, Floats, cue_matcher, terms_of
from agents.ranking.detail import is_against, without_dislikes
from agents.ranking.idea_index import ideas_for_interest
from agents.ranking.phrases import is_filler
from agents.ranking.topics import Topic

NEAREST, NEAREST_NEXT_DOOR = 14, 3
WORDS_BESIDE_MEANING = 0.16
IDLE_CLAUSE = 0.2  # what a match loses with a clause that tells nothing
WHOLE = 0.6  # the share of the whole request in the meaning, beside one clause
# Below these, even the nearest idea is about something else.
NEAR_ENOUGH, NEAR_ENOUGH_BY_WORDS = 0.5, 0.2
PLAIN, PLAIN_BY_WORDS = 0.7, 0.3
_LIKING = "likes loves enjoys adores into gusta gustan encanta encantan adora ama tiene"
_MONEY = re.compile(r"[$€£]|\d\s*(?:bucks|quid|d[oó]l|euro|peso|pound)|budget|presupuesto", re.I)


@dataclass(frozen=True)
class Match:
    """One idea against one request. The cosines are None without the embedding model."""

    clause: str = ""  # the one that it answers best
    words: float = 0  # shared with that clause, by their rarity
    all_words: float = 0  # shared with the whole request
    meaning: float | None = None  # of that clause
    all_meaning: float | None = None
    telling: float = 0  # how likely that clause is to be the detail
    closeness: float = 0  # words and meaning together
    lead: float = 0  # over the average of the ideas that are filed with it
    shortfall: float = 0  # from the best of those
    nearer_of_its_like: int = 0
    nearer: int = 0  # how many ideas in the whole library are

    @property
    def is_plain(self) -> bool:
        """Whether anyone would see that the gift answers the clause."""
        is_close = self.closeness >= (PLAIN_BY_WORDS if self.meaning is None else PLAIN)
        return is_close and self.shortfall < 0.15

    @property
    def is_against(self) -> bool:
        return is_against(self.clause)


def particulars_of(brief: Brief, topics: list[Topic], embedder: Embedder | None) -> "Particulars":
    """The search and then the ranking ask for the same."""
    is_ready = embedder is not None and embedder.embed([PROBE]) is not None
    said = without_dislikes((*brief.said, *brief.notes), brief.avoid)
    model = cast(Hashable, embedder if is_ready else None)
    return _particulars(said, brief.relationship, brief.language, tuple(topics), model)


class Particulars:
    def __init__(
        self,
        said: tuple[str, ...],
        relationship: str | None,
        language: Language,
        topics: tuple[Topic, ...],
        embedder: Embedder | None,
    ) -> None:
        self._matcher = matcher = cue_matcher(language)
        self._matches: dict[str, Match] = {}
        # Every idea for an interest answers its name, so that tells none from another.
        names = " , ".join(topic.key or "" for topic in topics if not topic.is_narrower)
        known = terms_of(names, language)
        plain = key_words(f"{names} {relationship} {' '.join(word_list('vague'))} {_LIKING}")
        terms = {clause: terms_of(clause, language) - known for clause in said}
        self._clauses = [
            clause
            for clause in said
            if terms_of(" ".join(filter(_may_tell, key_words(clause) - plain)), language)
            and not (_MONEY.search(clause) and len(terms[clause]) < 8)
        ]
        rows = [matcher.by_words(terms[clause]) for clause in self._clauses]
        self._words = np.array(rows or [matcher.by_words(())])
        self._all_words = matcher.by_words(set().union(*(terms[one] for one in self._clauses)))
        self._meaning = (
            matcher.by_meaning(self._clauses, embedder) if embedder and self._clauses else None
        )
        by_clause = WORDS_BESIDE_MEANING * self._words
        if self._meaning:
            each, whole, telling = self._meaning
            by_clause += (1 - WHOLE) * each + WHOLE * whole
            by_clause -= IDLE_CLAUSE * (telling.max() - telling)[:, None]
        self._best = by_clause.argmax(axis=0)
        self._closeness: Floats = by_clause.max(axis=0)
        self._closeness += WORDS_BESIDE_MEANING / 2 * (self._all_words - self._words.max(axis=0))
        self._neighbours = {topic.near[0] for topic in topics if topic.near}

    @cached_property
    def nearest(self) -> dict[str, Idea]:
        """By id, whatever they are filed under."""
        least = NEAR_ENOUGH_BY_WORDS if self._meaning is None else NEAR_ENOUGH
        places = np.argpartition(-self._closeness, NEAREST)[:NEAREST]
        for interest in self._neighbours:
            field = _places_of(interest, self._matcher)
            next_door = field[np.argsort(-self._closeness[field])[:NEAREST_NEXT_DOOR]]
            places = np.append(places, next_door)
        keys = sorted(self._matcher.ids[at] for at in places if self._closeness[at] >= least)
        return {key: ideas_by_id()[key] for key in keys if key in ideas_by_id()}

    def match(self, idea: Idea) -> Match:
        if idea.id not in self._matches:
            self._matches[idea.id] = self._match(idea)
        return self._matches[idea.id]

    def _match(self, idea: Idea) -> Match:
        at = self._matcher.places.get(idea.id)
        if at is None or not self._clauses:
            return Match()
        best, closeness = self._best[at], float(self._closeness[at])
        field = self._field(idea.interests[0] if idea.interests else "")
        return Match(
            clause=self._clauses[best],
            words=float(self._words[best, at]),
            all_words=float(self._all_words[at]),
            meaning=self._meaning and float(self._meaning.by_clause[best, at]),
            all_meaning=self._meaning and float(self._meaning.of_the_whole[at]),
            telling=float(self._meaning.telling[best]) if self._meaning else 0,
            closeness=closeness,
            lead=closeness - float(field.mean()) if idea.interests else 0,
            shortfall=max(float(field.max()) - closeness, 0),
            nearer_of_its_like=int(np.count_nonzero(field > closeness)),
            nearer=int(np.count_nonzero(self._closeness > closeness)),
        )

    def _field(self, interest: str) -> Floats:
        places = _places_of(interest, self._matcher)
        return self._closeness[places] if len(places) else self._closeness


_particulars = lru_cache(maxsize=16)(Particulars)


def _may_tell(word: str) -> bool:
    return not (is_filler(word) or roles().get([word]))


@cache
def _places_of(interest: str, matcher: CueMatcher) -> NDArray[np.intp]:
    ids = (idea.id for idea in ideas_for_interest(interest))
    return np.array([matcher.places[key] for key in ids if key in matcher.places], np.intp)
