"""Blend words and meaning into one relevance, from 0 to 1."""

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float32]


def best(scores: Scores, limit: int) -> NDArray[np.intp]:
    """The places of the highest scores above zero, best first."""
    places = np.flatnonzero(scores > 0)
    if len(places) > limit:
        places = np.sort(places[np.argpartition(-scores[places], limit)[:limit]])
    return places[np.argsort(-scores[places], kind="stable")]
