"""Examples as the arrays that the network learns from."""

from collections.abc import MutableMapping
from dataclasses import dataclass

import numpy as np

from agents.domain.ports import WordEncoder
from agents.knowledge.reading.tagger.labels import LABELS

from .examples import Example, aligned


@dataclass
class Lesson:
    clues: list[list[str]]
    meaning: np.ndarray | None
    labels: list[int]
    opens: list[bool]


def lesson_of(
    example: Example, encoder: WordEncoder | None, cache: MutableMapping[str, np.ndarray]
) -> Lesson:
    """Without an encoder, it teaches reading offline."""
    text, sources = aligned(example)
    if encoder and text.line not in cache:
        cache[text.line] = encoder.encode_words(text.words).astype(np.float16)
    return Lesson(
        clues=text.clues,
        meaning=cache[text.line] if encoder else None,
        labels=[LABELS.index(example.pieces[index].label) for index in sources],
        opens=[index != before for index, before in zip(sources, [-1, *sources], strict=False)],
    )
