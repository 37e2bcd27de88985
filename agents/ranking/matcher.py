"""Which ideas a request calls for, by its meaning. `training/matcher` learns that from examples.

A gate weighs each word, so that someone else's hobby counts for little, and the weighted mean is
compared with a vector for each idea.
"""

from collections.abc import Sequence
from functools import cache
from math import exp
from typing import NamedTuple

import numpy as np

from agents.domain.message import Language
from agents.domain.vectors import dot_products
from agents.domain.words import TOKEN, fold
from agents.knowledge.meaning import Floats, meaning_of
from agents.knowledge.weights import stored
from agents.ranking.cues import cue_matcher

MOST_WORDS = 240
SHARPNESS = 24  # from a cosine to log odds
# The scores at which an idea is as likely as not to be more than wrong, poor and fine.
GRADES, SPREAD = (7.0, 9.5, 12.0), 1.5


class Meaning(NamedTuple):
    """The last axis of the first four has a place for every idea."""

    scores: Floats  # on the scale of GRADES
    odds: Floats  # the logarithm of its share, were one gift chosen
    of_the_whole: Floats  # cosines
    by_clause: Floats
    telling: Floats  # each clause's share of the gate
    queries: Floats  # the whole's vector, then each clause's


def unit(rows: Floats) -> Floats:
    scaled: Floats = rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-6)
    return scaled


def rating_for(score: float) -> float:
    """From 0 for wrong to 3 for a delight."""
    return sum(1 / (1 + exp((grade - score) / SPREAD)) for grade in GRADES)


def words_in(clauses: Sequence[str]) -> list[tuple[str, int]]:
    """Each with its clause's place. Of a long talk, the opening and the latest words are kept."""
    words = [
        (word, at)
        for at, clause in enumerate(clauses)
        for word in (*filter(None, map(fold, TOKEN.findall(clause))), ".")
    ]
    del words[MOST_WORDS // 2 : -MOST_WORDS // 2]
    return words


class Matcher:
    def __init__(self, ids: Sequence[str]) -> None:
        arrays = stored("ranking", "matcher")
        rows = {key: at for at, key in enumerate(arrays.pop("ids").tolist())}
        places = np.array([rows.get(key, -1) for key in ids])
        is_known = places >= 0  # an idea added since training is near to nothing
        self._ideas = unit(arrays.pop("ideas")[places].astype(np.float32) * is_known[:, None])
        arrays["bias"] = arrays["bias"][places] * is_known
        self._weights = {name: each.astype(np.float32) for name, each in arrays.items()}

    def meaning(self, clauses: Sequence[str], language: Language) -> Meaning | None:
        """None without the base model that it was trained with."""
        words, places = zip(*words_in(clauses), strict=True)
        vectors = meaning_of(words, language, "ranking")
        if vectors is None:
            return None
        gates = self._linear("gate", np.tanh(self._linear("role", vectors)))[:, 0]
        gates = np.exp(gates - gates.max())
        shares = (np.arange(len(clauses))[:, None] == np.array(places)) * gates / gates.sum()
        rows = shares @ self._linear("query", vectors)
        queries = unit(np.vstack([rows.sum(axis=0), rows]))
        cosines = dot_products(self._ideas, queries).T
        logits = SHARPNESS * cosines[0] + self._weights["bias"]
        odds = logits - np.log(np.exp(logits).sum())
        return Meaning(logits, odds, cosines[0], cosines[1:], shares.sum(axis=1), queries)

    def likeness(self, one: str, other: str) -> float:
        """The cosine of two ideas, by their ids: high where the same people call for both."""
        places = cue_matcher("en").places
        if one not in places or other not in places:
            return 0
        return float(self._ideas[places[one]].dot(self._ideas[places[other]]))

    def cosines(self, meaning: Meaning, titles: Floats) -> Floats:
        """For gifts that the library lacks, by the plain base model's vectors for their names."""
        return meaning.queries @ unit(self._linear("title", titles)).T

    def _linear(self, name: str, rows: Floats) -> Floats:
        return rows @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]


@cache
def matcher() -> Matcher:
    return Matcher(cue_matcher("en").ids)
