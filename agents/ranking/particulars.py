"""Which of the library's ideas answer what the request tells of the person."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.domain.message import Language
from agents.domain.ports import Embedder
from agents.domain.words import key_words
from agents.knowledge.library import Idea, ideas_by_id
from agents.knowledge.meaning import Floats, has_meaning
from agents.knowledge.reading.vocabulary import roles, word_list
from agents.knowledge.weights import PROBE
from agents.ranking.circumstances import own_needs
from agents.ranking.cues import CueMatcher, cue_matcher, terms_of
from agents.ranking.detail import is_against, without_dislikes
from agents.ranking.idea_index import ideas_for_interest
from agents.ranking.matcher import matcher, rating_for
from agents.ranking.phrases import is_filler
from agents.ranking.placing import pursuits_in
from agents.ranking.topics import Topic

NEAREST, NEAREST_NEXT_DOOR = 24, 3
SHORTEST_QUOTE, QUOTABLE = 3, 0.33  # words, and a cosine
OPENING = 120  # characters of a description
# Closeness is 1 for a certain match, and falls by a tenth for each step in log odds.
A_STEP, WORDS_BESIDE_MEANING, WORDS_ALONE = 0.1, 0.05, 0.16
# Below these, even the nearest idea is about something else.
NEAR_ENOUGH, NEAR_ENOUGH_BY_WORDS = 0.4, 0.2
PLAIN, PLAIN_BY_WORDS, PLAIN_IN_A_CLAUSE = 0.7, 0.3, 0.4
_LIKING = "likes loves enjoys adores into gusta gustan encanta encantan adora ama tiene"
_GIVERS = re.compile(r"(?:i|we) (?:hate|can.?t|don.?t|have no)\b|odio\b|no (?:tengo|s[eé]) ", re.I)
_MONEY = re.compile(
    r"[$€£]|\d\s*(?:bucks|quid|d[oó]l|euro|peso|pound)|budget|presupuesto"
    r"|\w (?:bucks|quid|dollars|d[oó]lares|euros|pesos|pavos|rupees)\b"
    r"|(?:ty|teen|ten|five|hundred) pounds\b|\ba (?:fiver|tenner)\b",
    re.I,
)


@dataclass(frozen=True)
class Match:
    """One idea against one request. `odds` is None without the embedding model."""

    clause: str = ""  # the one that it answers best, of those that tell a detail
    words: float = 0  # shared with that clause, by their rarity
    all_words: float = 0  # shared with the whole request
    odds: float | None = None
    rating: float = 0  # as the matcher alone forecasts it
    meaning: float = 0  # its cosine with that clause
    all_meaning: float = 0
    telling: float = 0  # that clause's share of the matcher's attention
    closeness: float = 0  # words and meaning together
    lead: float = 0  # over the average of the ideas that are filed with it
    shortfall: float = 0  # from the best of those
    nearer_of_its_like: int = 0
    nearer: int = 0  # how many ideas in the whole library are

    @property
    def is_plain(self) -> bool:
        """Whether anyone would see that the gift answers the clause."""
        if self.odds is None:
            return self.closeness >= PLAIN_BY_WORDS and self.shortfall < 0.15
        return self.closeness >= PLAIN and self.meaning >= PLAIN_IN_A_CLAUSE

    @property
    def quote(self) -> str:
        """The clause, if it would read well in a reason."""
        words = self.clause.partition(" (")[0]
        is_fit = len(words.split()) >= SHORTEST_QUOTE and not (
            _MONEY.search(words) or _GIVERS.match(words)
        )
        return words if is_fit and (self.odds is None or self.meaning >= QUOTABLE) else ""

    @property
    def is_against(self) -> bool:
        return is_against(self.clause)


class Field(NamedTuple):
    """The ideas that are filed under one interest, against one request."""

    closeness: Floats
    mean: float
    most: float
    odds: float


def particulars_of(brief: Brief, topics: list[Topic], embedder: Embedder | None) -> "Particulars":
    """The search and then the ranking ask for the same."""
    is_ready = embedder is not None and embedder.embed([PROBE]) is not None
    said = tuple(dict.fromkeys((*brief.said, *brief.notes, *own_needs(brief))))
    story = _story(said, brief, topics) if is_ready and has_meaning("ranking") else ()
    details = _details(
        without_dislikes(said, brief.avoid), brief.relationship, brief.language, tuple(topics)
    )
    return _particulars(story, details, brief.language, tuple(topics))


def _story(said: tuple[str, ...], brief: Brief, topics: list[Topic]) -> tuple[str, ...]:
    """All that was said, and what came from elsewhere: the editor, a saved person or a program."""
    words, pursuits = key_words(" ".join(said)), frozenset().union(*map(pursuits_in, said))
    unsaid = [
        f"loves {topic.label}"
        for topic in topics
        if words.isdisjoint(key_words(topic.label)) and pursuits.isdisjoint((topic.key, topic.own))
    ]
    person = (f"my {brief.relationship or 'friend'} {brief.age or ''}", *brief.situations)
    return (*(said or person), *unsaid)


@lru_cache(maxsize=16)
def _details(
    said: tuple[str, ...], relationship: str | None, language: Language, topics: tuple[Topic, ...]
) -> tuple[str, ...]:
    """The clauses that tell more than who it is for, what they like and the budget."""
    plain = key_words(f"{_names(topics)} {relationship} {' '.join(word_list('vague'))} {_LIKING}")
    known = terms_of(_names(topics), language)
    return tuple(
        clause
        for clause in said
        if terms_of(" ".join(filter(_may_tell, key_words(clause) - plain)), language)
        and not (_MONEY.search(clause) and len(terms_of(clause, language) - known) < 8)
    )


def _names(topics: tuple[Topic, ...]) -> str:
    """Every idea for an interest answers its name, so that tells none from another."""
    return " , ".join(topic.key or "" for topic in topics if not topic.is_narrower)


class Particulars:
    def __init__(
        self,
        story: tuple[str, ...],
        details: tuple[str, ...],
        language: Language,
        topics: tuple[Topic, ...],
    ) -> None:
        self._cues = cues = cue_matcher(language)
        self._matches: dict[str, Match] = {}
        self._fields: dict[str, Field] = {}
        self._story, self._details = story, details
        known = terms_of(_names(topics), language)
        terms = [terms_of(clause, language) - known for clause in details]
        self._words = np.array([cues.by_words(each) for each in terms or [set()]])
        self._all_words = cues.by_words(set().union(*terms))
        self._meaning = matcher().meaning(story, language) if story else None
        self._neighbours = {topic.near[0] for topic in topics if topic.near}
        if self._meaning:
            self._rows = [story.index(clause) for clause in details] or [0]
            by_clause = (self._meaning.telling[:, None] ** 0.25 * self._meaning.by_clause)[
                self._rows
            ]
            self._best = (by_clause + WORDS_BESIDE_MEANING * self._words).argmax(axis=0)
            self._closeness: Floats = 1 + A_STEP * self._meaning.odds
            self._closeness += WORDS_BESIDE_MEANING * np.minimum(self._all_words, 4)
        else:
            self._best = self._words.argmax(axis=0)
            self._closeness = WORDS_ALONE * (self._all_words + self._words.max(axis=0)) / 2

    @cached_property
    def nearest(self) -> dict[str, Idea]:
        """By id, whatever they are filed under."""
        if not self._details:
            return {}
        least = NEAR_ENOUGH if self._meaning else NEAR_ENOUGH_BY_WORDS
        places = np.argpartition(-self._closeness, NEAREST)[:NEAREST]
        for interest in self._neighbours:
            field = _places_of(interest, self._cues)
            next_door = field[np.argsort(-self._closeness[field])[:NEAREST_NEXT_DOOR]]
            places = np.append(places, next_door)
        keys = sorted(self._cues.ids[at] for at in places if self._closeness[at] >= least)
        return {key: ideas_by_id()[key] for key in keys if key in ideas_by_id()}

    @property
    def tells_a_detail(self) -> bool:
        return bool(self._details)

    @property
    def is_by_meaning(self) -> bool:
        return self._meaning is not None

    def score(self, idea: Idea) -> float:
        """The matcher's. An idea that it wasn't trained with gets the benefit of the doubt."""
        at = self._cues.places.get(idea.id)
        return float(self._meaning.scores[at]) if self._meaning and at is not None else inf

    def odds_for(self, interest: str) -> float:
        """That any of its ideas is called for: a second opinion on whether it is theirs."""
        return self._field(interest).odds

    def attention_to(self, label: str) -> float:
        """The share of the matcher's that goes to the clauses that name it."""
        is_named = [not key_words(label).isdisjoint(key_words(one)) for one in self._story]
        return float(self._meaning.telling @ is_named) if self._meaning else 0

    def cosines(self, products: Sequence[Candidate], embedder: Embedder) -> list[float] | None:
        """How near each comes to the whole request, and to the clause that it answers best."""
        if not (self._meaning and products):
            return None
        titles = embedder.embed([f"{one.title}. {one.description[:OPENING]}" for one in products])
        if titles is None:
            return None
        cosines = matcher().cosines(self._meaning, titles)
        return [*(cosines[0] + cosines[1:][self._rows].max(axis=0)) / 2]

    def match(self, idea: Idea) -> Match:
        if idea.id not in self._matches:
            self._matches[idea.id] = self._match(idea)
        return self._matches[idea.id]

    def _match(self, idea: Idea) -> Match:
        at = self._cues.places.get(idea.id)
        if at is None or not (self._details or self._meaning):
            return Match()
        best, closeness = self._best[at], float(self._closeness[at])
        field = self._field(idea.interests[0] if idea.interests else "")
        by_words = Match(
            clause=self._details[best] if self._details else "",
            words=float(self._words[best, at]),
            all_words=float(self._all_words[at]),
            closeness=closeness,
            lead=closeness - field.mean if idea.interests else 0,
            shortfall=max(field.most - closeness, 0),
            nearer_of_its_like=int(np.count_nonzero(field.closeness > closeness)),
            nearer=int(np.count_nonzero(self._closeness > closeness)),
        )
        if not self._meaning:
            return by_words
        return replace(
            by_words,
            odds=float(self._meaning.odds[at]),
            rating=rating_for(float(self._meaning.scores[at])),
            meaning=float(self._meaning.by_clause[self._rows[best], at]),
            all_meaning=float(self._meaning.of_the_whole[at]),
            telling=float(self._meaning.telling[self._rows[best]]),
        )

    def _field(self, interest: str) -> Field:
        if interest not in self._fields:
            places = _places_of(interest, self._cues)
            values = self._closeness[places] if len(places) else self._closeness
            odds = self._meaning.odds[places] if self._meaning and len(places) else np.zeros(1)
            self._fields[interest] = Field(
                values, float(values.mean()), float(values.max()), float(np.log(np.exp(odds).sum()))
            )
        return self._fields[interest]


_particulars = lru_cache(maxsize=16)(Particulars)


def _may_tell(word: str) -> bool:
    return not (is_filler(word) or roles().get([word]))


@cache
def _places_of(interest: str, cues: CueMatcher) -> NDArray[np.intp]:
    ids = (idea.id for idea in ideas_for_interest(interest))
    return np.array([cues.places[key] for key in ids if key in cues.places], np.intp)
