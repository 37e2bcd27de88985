"""BM25 over weighted fields, kept for each store and scored across all of them.

A word's rarity is worked out at search time, so one store's import leaves the others' indexes
alone and their scores stay comparable. BM25 libraries fix it when they index.
"""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray

from .words import STOP_WORDS, query_terms, spanish_lead, split, term

TITLE_WEIGHT = 4
LABEL_WEIGHT = 2  # brand and category
DESCRIPTION_CHARS = 1000  # further on come care instructions and returns policies
SATURATION = 2.0  # BM25's k1
LENGTH_EFFECT = 0.6  # BM25's b


@dataclass(frozen=True)
class WordIndex:
    """Term number `n` occurs in `products[starts[n]:starts[n + 1]]`, with those `weights`."""

    size: int
    terms: dict[str, int]
    starts: NDArray[np.int64]
    products: NDArray[np.int32]
    weights: NDArray[np.float32]

    def span(self, name: str) -> slice:
        number = self.terms.get(name)
        return slice(0, 0) if number is None else slice(*self.starts[number : number + 2])


class WordIndexBuilder:
    """Takes products one at a time, and keeps only numbers."""

    def __init__(self) -> None:
        self._numbers: defaultdict[str, int] = defaultdict(count().__next__)
        self._words = array("i")
        self._counts = array("f")
        self._sizes: list[int] = []
        self._spanish_leads: list[int] = []

    def add(self, title: str, labels: str, description: str) -> None:
        counts = Counter(
            split(title) * TITLE_WEIGHT
            + split(labels) * LABEL_WEIGHT
            + split(description[:DESCRIPTION_CHARS])
        )
        self._words.extend(map(self._numbers.__getitem__, counts))
        self._counts.extend(counts.values())
        self._sizes.append(len(counts))
        self._spanish_leads.append(spanish_lead(counts))

    def build(self) -> WordIndex:
        size = len(self._sizes)
        products = np.repeat(np.arange(size, dtype=np.int32), self._sizes)
        names, terms = self._stem(products)
        order = np.argsort(terms, kind="stable")[np.count_nonzero(terms < 0) :]
        terms, products, counts = terms[order], products[order], np.asarray(self._counts)[order]
        del order

        # "Mug" and "mugs" in one product are now neighbours with the same term: add them up.
        is_first = np.ones(len(terms), dtype=bool)
        is_first[1:] = (terms[1:] != terms[:-1]) | (products[1:] != products[:-1])
        counts = np.add.reduceat(counts, np.flatnonzero(is_first))
        terms, products = terms[is_first], products[is_first]

        lengths = np.bincount(products, counts, size).astype(np.float32)
        usual = max(float(lengths.sum()), 1) / max(size, 1)
        damping = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * lengths / usual)
        starts = np.searchsorted(terms, np.arange(len(names) + 1))
        return WordIndex(size, names, starts, products, counts / (counts + damping[products]))

    def _stem(self, products: NDArray[np.int32]) -> tuple[dict[str, int], NDArray[np.int32]]:
        """Number each word by its term in its product's language; a stop word gets -1."""
        leads = np.array(self._spanish_leads)
        # One little word proves nothing ("eau de toilette"): the store's language then holds.
        is_spanish = np.where(abs(leads) > 1, leads > 0, np.sign(leads).sum() > 0)[products]
        words, vocabulary = np.asarray(self._words), list(self._numbers)
        names: dict[str, int] = {}
        terms = np.empty_like(words)
        for language, places in (("english", ~is_spanish), ("spanish", is_spanish)):
            numbers = np.full(len(vocabulary), -1, dtype=np.int32)
            for used in np.unique(words[places]).tolist():
                if vocabulary[used] not in STOP_WORDS[language]:
                    numbers[used] = names.setdefault(term(vocabulary[used], language), len(names))
            terms[places] = numbers[words[places]]
        return names, terms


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
                np.add.at(scores[offset:], index.products[span], rarity * index.weights[span])
            offset += index.size
    return scores / most if most else scores
