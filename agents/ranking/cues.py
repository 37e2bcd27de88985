"""Which words a request shares with what is said of the people whom each idea would suit.

Those sayings are an idea's cues: "her starter is sluggish all winter". `training/cues.py` turns
them into the weights that are used here.
"""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from zlib import crc32

import numpy as np
from Stemmer import Stemmer

from agents.domain.message import Language
from agents.domain.words import TOKEN, fold
from agents.knowledge.meaning import Floats
from agents.knowledge.reading.vocabulary import grammar
from agents.knowledge.weights import stored


def terms_of(text: str, language: Language) -> set[int]:
    """The stems of its telling words, alone and in pairs, as checksums."""
    words = (fold(word) for word in TOKEN.findall(text) if word[0].isalpha())
    stemmer = Stemmer({"en": "english", "es": "spanish"}[language], 0)
    roots = stemmer.stemWords([word for word in words if word not in grammar(language)])
    return {crc32(term.encode()) >> 4 for term in (*roots, *map(" ".join, pairwise(roots)))}


class CueMatcher:
    """Each score is an array with a place for every idea."""

    def __init__(self, language: Language) -> None:
        arrays = stored("ranking", "cues")
        self.ids: list[str] = arrays["ids"].tolist()
        self.places = {key: at for at, key in enumerate(self.ids)}
        gaps, self._holders, self._weights = (
            arrays[f"{language}.{name}"] for name in ("gaps", "holders", "weights")
        )
        self._terms = gaps.cumsum(dtype=np.uint32)

    def by_words(self, terms: Iterable[int]) -> Floats:
        scores = np.zeros(len(self.places), np.float32)
        wanted = np.array(sorted(terms), np.uint32)
        starts, ends = (self._terms.searchsorted(wanted, side) for side in ("left", "right"))
        for start, end in zip(starts, ends, strict=True):
            scores[self._holders[start:end]] += self._weights[start:end]
        return scores


@cache
def cue_matcher(language: Language) -> CueMatcher:
    return CueMatcher(language)
