"""Blend words and meaning into one relevance, from 0 to 1.

No score is scaled by the query's best match, so a query that nothing answers scores low throughout.
"""

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float32]

MEANING_SHARE = 0.3
MEANING_ALONE = 0.7  # the most that a product can earn without any of the query's words
FEEDBACK_SHARE = 0.35
FEEDBACK_FROM = 10
# A short query and a title that answers it fully are about this similar.
FULL_SIMILARITY = 0.7
# Imagined products unlike any query, lest a tiny store's only match count as merely usual.
PADDING = 50


def best(scores: Scores, limit: int) -> NDArray[np.intp]:
    """The places of the highest scores above zero, best first."""
    # The best of a sample bound the best of all from below, which spares sorting the rest.
    sample = np.sort(scores[::16])
    floor = sample[-limit] if 0 < limit <= len(sample) else 0
    places = np.flatnonzero(scores >= floor if floor else scores > 0)
    return places[np.argsort(-scores[places], kind="stable")[:limit]]


def blend(words: Scores, similarities: Scores, has_vector: NDArray[np.bool_]) -> Scores:
    """Similarity counts from what is usual for the query, which varies by model and language.

    It takes one query's scores, or a row for each of several.
    """
    usual = similarities.sum(axis=-1, keepdims=True) / (int(np.count_nonzero(has_vector)) + PADDING)
    meaning = np.clip((similarities - usual) / ((1 - usual) * FULL_SIMILARITY), 0, 1)
    blended = np.maximum(words + MEANING_SHARE * (meaning - words), MEANING_ALONE * meaning**2)
    return np.where(has_vector, blended, words)


def with_feedback(scores: Scores, vectors: NDArray[np.float32]) -> Scores:
    """Favour what resembles the leading matches, as far as those deserve trust.

    A lone product that merely shares the query's words falls behind. `scores` come best first.
    """
    has_vector = vectors.any(axis=1)
    leaders = np.flatnonzero(has_vector)[:FEEDBACK_FROM]
    if not len(leaders):
        return scores
    # Weighting by score keeps a few true matches from being outvoted by poor ones behind them.
    votes = scores[leaders] ** 2
    centre = (votes * scores[leaders]) @ vectors[leaders] / votes.sum()
    support = np.clip(vectors @ centre / FULL_SIMILARITY, 0, scores[0])
    return np.where(has_vector, scores + FEEDBACK_SHARE * (support - scores), scores)
