"""Finds the library's ideas for a model's query, by its words and by its meaning."""

import threading
from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from agents.domain.ports import Embedder
from agents.domain.words import key_words
from agents.knowledge.library import Idea, ideas, ideas_by_id
from agents.ranking.idea_index import ideas_with_words

CONSIDERED = 30
NEAR_ENOUGH = 0.4  # a cosine; below it, the nearest idea is about something else
ALL_WORDS_BONUS = 0.3
REMEMBERED_QUERIES = 2000


class IdeaSearch:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._vectors: NDArray[np.float32] | None = None
        self._embedding = threading.Lock()
        self._remembered = lru_cache(REMEMBERED_QUERIES)(self._ranked)

    def prepare(self) -> None:
        """Embed the ideas' names, if the model is ready. It takes some seconds the first time."""
        with self._embedding:
            if self._vectors is None:
                self._vectors = self._embedder.embed([_name(idea) for idea in ideas()])

    def prepare_soon(self, patience: float = 0.0) -> None:
        """In the background. Until it is done, the ideas are searched by words alone."""
        if not self._embedding.locked():
            thread = threading.Thread(target=self.prepare, daemon=True)
            thread.start()
            thread.join(patience)

    def matches(self, query: str) -> Iterator[Idea]:
        """Best first."""
        return iter(self._ranked(query) if self._vectors is None else self._remembered(query))

    def _ranked(self, query: str) -> list[Idea]:
        words = key_words(query)
        scores = self._closeness(query)
        for idea in ideas_with_words(query):
            share = len(words & _words_of(idea.id)) / len(words)
            scores[idea.id] = scores.get(idea.id, NEAR_ENOUGH) + ALL_WORDS_BONUS * share
        return [ideas_by_id()[key] for key in sorted(scores, key=scores.__getitem__, reverse=True)]

    def _closeness(self, query: str) -> dict[str, float]:
        if (vector := self._embedder.embed([query])) is None:
            return {}
        if self._vectors is None:
            self.prepare_soon()
            return {}
        cosines = self._vectors @ vector[0]
        nearest = np.argpartition(-cosines, CONSIDERED)[:CONSIDERED]
        return {ideas()[at].id: float(cosines[at]) for at in nearest if cosines[at] >= NEAR_ENOUGH}


@cache
def _words_of(key: str) -> frozenset[str]:
    idea = ideas_by_id()[key]
    return key_words(f"{idea.name.en} {idea.search.en} {idea.name.es} {idea.search.es}")


def _name(idea: Idea) -> str:
    return f"{idea.name.en}, {idea.search.en}"
