"""How closely some words resemble what is said of the people whom each idea would suit.

Those sayings are an idea's cues: "her starter is sluggish all winter". `training/cues.py` turns
them into the weights that are used here.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from Stemmer import Stemmer

from agents.domain.message import Language
from agents.domain.ports import Embedder
from agents.domain.words import TOKEN, fold
from agents.knowledge.reading.vocabulary import grammar
from agents.knowledge.weights import embedded_as_trained, stored

Floats = NDArray[np.float32]


def terms_of(text: str, language: Language) -> set[int]:
    """The stems of its telling words, alone and in pairs, as checksums."""
    words = (fold(word) for word in TOKEN.findall(text) if word[0].isalpha())
    stemmer = Stemmer({"en": "english", "es": "spanish"}[language], 0)
    roots = stemmer.stemWords([word for word in words if word not in grammar(language)])
    return {crc32(term.encode()) for term in (*roots, *map(" ".join, pairwise(roots)))}


def unit(rows: Floats) -> Floats:
    scaled: Floats = rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-6)
    return scaled


class Meaning(NamedTuple):
    by_clause: Floats  # a row of cosines for each clause
    of_the_whole: Floats  # in which the telling clauses count most
    telling: Floats  # how likely each clause is to be the detail that a gift should answer


class CueMatcher:
    """Each score is an array with a place for every idea."""

    def __init__(self, language: Language) -> None:
        arrays = stored("ranking", "cues")
        self.ids: list[str] = arrays["ids"].tolist()
        self.places = {key: at for at, key in enumerate(self.ids)}
        self._probe = arrays["probe"]
        self._terms, self._holders = arrays[f"{language}.terms"], arrays[f"{language}.holders"]
        self._weights, self._centre, self._axes, self._telling, ideas = (
            arrays[f"{language}.{name}"].astype(np.float32)
            for name in ("weights", "centre", "axes", "telling", "ideas")
        )
        self._ideas = unit(ideas)

    def by_words(self, terms: Iterable[int]) -> Floats:
        scores = np.zeros(len(self.places), np.float32)
        wanted = np.array(sorted(terms), np.uint32)
        starts, ends = (self._terms.searchsorted(wanted, side) for side in ("left", "right"))
        for start, end in zip(starts, ends, strict=True):
            scores[self._holders[start:end]] += self._weights[start:end]
        return scores

    def by_meaning(self, clauses: Sequence[str], embedder: Embedder) -> Meaning | None:
        """None without the model that this was trained on."""
        vectors = embedded_as_trained(clauses, embedder, self._probe)
        if vectors is None:
            return None
        rows = unit((vectors - self._centre) @ self._axes)
        telling = np.clip(vectors @ self._telling[:-1] + self._telling[-1], 0.02, 1)
        return Meaning(rows @ self._ideas.T, self._ideas @ unit(telling @ rows), telling)


@cache
def cue_matcher(language: Language) -> CueMatcher:
    return CueMatcher(language)
