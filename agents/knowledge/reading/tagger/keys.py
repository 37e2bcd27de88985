"""Which situation, kind of gift or wish a tagged stretch of words stands for."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from agents.knowledge.meaning import Floats
from agents.knowledge.weights import stored

NONE = "sit:"  # the key of words that tell of no situation after all
BY_SPELLING = 0.4  # its weight, where there is also the vote by meaning


def spellings(words: Sequence[str]) -> set[str]:
    words = ["0" if word[0].isdecimal() else word for word in words]
    roots = {f"{word[:size]}-" for word in words for size in (4, 6) if len(word) >= size}
    return {*words, *roots, *map(" ".join, pairwise(words))}


class KeyChooser:
    """A linear classifier by spelling, whose votes are added to the network's."""

    def __init__(self) -> None:
        arrays = stored("reading", "keys")
        self._keys: list[str] = arrays.pop("keys").tolist()
        self._rows = {name: row for row, name in enumerate(arrays.pop("names").tolist())}
        self._weights = arrays["spelling"].astype(np.float32)

    def choose(self, family: str, words: Sequence[str], votes: Floats | None) -> tuple[str, float]:
        """The likeliest key, and its odds."""
        found = spellings(words)
        rows = [self._rows[name] for name in sorted(found) if name in self._rows]
        logits = self._weights[rows].sum(axis=0) / np.sqrt(len(found))
        if votes is not None:
            logits = BY_SPELLING * logits + votes.mean(axis=0)
        choices = [at for at, key in enumerate(self._keys) if key.startswith(f"{family}:")]
        odds = np.exp(logits[choices] - logits[choices].max())
        return self._keys[choices[odds.argmax()]].partition(":")[2], float(1 / odds.sum())


@cache
def key_chooser() -> KeyChooser:
    return KeyChooser()
