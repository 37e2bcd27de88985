"""BM25 over weighted fields, kept for each store and scored across all of them.

A word's rarity is worked out at search time, so one store's import leaves the others' indexes
alone and their scores stay comparable. BM25 libraries fix it when they index.
"""

import math
from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .words import STOP_WORDS, language_of, query_terms, split, term

TITLE_WEIGHT = 4
LABEL_WEIGHT = 3  # brand and category
FIELD_CHARS = 3000  # further on come care instructions and returns policies
SATURATION = 1.5  # BM25's k1
LENGTH_EFFECT = 0.6  # BM25's b


@dataclass(frozen=True)
class WordIndex:
    """Term number `n` occurs in `products[starts[n]:starts[n + 1]]`, with those `weights`."""

    size: int
    terms: dict[str, int]
    starts: NDArray[np.int64]
    products: NDArray[np.int32]
    weights: NDArray[np.float16]

    def span(self, name: str) -> slice:
        number = self.terms.get(name)
        return slice(0, 0) if number is None else slice(*self.starts[number : number + 2])


class _TermNumbers(dict[str, int]):
    """Numbers a language's words by their terms, stemming each word once. Stop words get -1."""

    def __init__(self, language: str, terms: dict[str, int]) -> None:
        super().__init__(dict.fromkeys(STOP_WORDS[language], -1))
        self._language = language
        self._terms = terms

    def __missing__(self, word: str) -> int:
        self[word] = self._terms.setdefault(term(word, self._language), len(self._terms))
        return self[word]


class WordIndexBuilder:
    """Takes products one at a time, and keeps only numbers."""

    def __init__(self, usual_language: str) -> None:
        self._usual_language = usual_language
        self._names: dict[str, int] = {}
        self._numbers = {language: _TermNumbers(language, self._names) for language in STOP_WORDS}
        self._terms = array("i")
        self._counts = array("H")
        self._sizes: list[int] = []
        self._lengths: list[int] = []

    def add(self, title: str, labels: str, description: str) -> None:
        named, labelled, described = (
            split(text[:FIELD_CHARS]) for text in (title, labels, description)
        )
        language = language_of(named + described, self._usual_language)
        words = named * TITLE_WEIGHT + labelled * LABEL_WEIGHT + described
        counts = Counter(map(self._numbers[language].__getitem__, words))
        del counts[-1]
        self._terms.extend(counts)
        self._counts.extend(counts.values())
        self._sizes.append(len(counts))
        self._lengths.append(counts.total())

    def build(self) -> WordIndex:
        size = len(self._sizes)
        weights = self._weights()
        terms = np.asarray(self._terms)
        starts = np.concatenate([[0], np.bincount(terms).cumsum()])
        order = np.argsort(terms, kind="stable")
        products = np.repeat(np.arange(size, dtype=np.int32), self._sizes)
        return WordIndex(size, self._names, starts, products[order], weights[order])

    def _weights(self) -> NDArray[np.float16]:
        lengths = np.array(self._lengths, dtype=np.float32)
        usual = sum(self._lengths) / len(lengths) if lengths.any() else 1
        damping = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * lengths / usual)
        counts = np.asarray(self._counts)
        weights: NDArray[np.float32] = counts / (counts + np.repeat(damping, self._sizes))
        return weights.astype(np.float16)


def word_scores(indexes: Sequence[WordIndex], text: str) -> NDArray[np.float32]:
    """Each product's BM25 score, as a share of the most that the query could earn."""
    size = sum(index.size for index in indexes)
    scores = np.zeros(size, dtype=np.float32)
    most = 0.0
    for names in query_terms(text):
        spans = [[index.span(name) for name in names] for index in indexes]
        found = sum(span.stop - span.start for of_index in spans for span in of_index)
        rarity = math.log(1 + (size - found + 0.5) / (found + 0.5))
        most += rarity
        offset = 0
        for index, of_index in zip(indexes, spans, strict=True):
            for span in of_index:
                earned = rarity * index.weights[span].astype(np.float32)
                np.add.at(scores[offset:], index.products[span], earned)
            offset += index.size
    return scores / most if most else scores
