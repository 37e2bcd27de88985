"""Which situation, kind of gift or wish a tagged stretch of words stands for."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from agents.knowledge.reading.tagger.network import Floats, meaning_of, stored

NONE = "sit:"  # the key of words that tell of no situation after all
BY_SPELLING = 0.4  # its weight, where there is also the vote by meaning


def spellings(words: Sequence[str]) -> set[str]:
    words = ["0" if word[0].isdecimal() else word for word in words]
    roots = {f"{word[:size]}-" for word in words for size in (4, 6) if len(word) >= size}
    return {*words, *roots, *map(" ".join, pairwise(words))}


def gist(vectors: Floats) -> Floats:
    mean: Floats = vectors.mean(axis=0)
    return mean / np.linalg.norm(mean)


class KeyChooser:
    """Two linear classifiers, by spelling and by meaning, whose votes are added."""

    def __init__(self) -> None:
        arrays = stored("keys")
        self._keys: list[str] = arrays.pop("keys").tolist()
        self._rows = {name: row for row, name in enumerate(arrays.pop("names").tolist())}
        self._weights = {name: array.astype(np.float32) for name, array in arrays.items()}

    def choose(self, family: str, words: Sequence[str]) -> tuple[str, float]:
        """The likeliest key, and its odds."""
        found = spellings(words)
        rows = [self._rows[name] for name in sorted(found) if name in self._rows]
        logits = self._weights["spelling"][rows].sum(axis=0) / np.sqrt(len(found))
        if (vectors := meaning_of(words)) is not None:
            logits = BY_SPELLING * logits + gist(vectors) @ self._weights["meaning"]
        choices = [at for at, key in enumerate(self._keys) if key.startswith(f"{family}:")]
        odds = np.exp(logits[choices] - logits[choices].max())
        return self._keys[choices[odds.argmax()]].partition(":")[2], float(1 / odds.sum())


@cache
def key_chooser() -> KeyChooser:
    return KeyChooser()
