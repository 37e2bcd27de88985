"""Examples as the arrays that the network learns from."""

from dataclasses import dataclass
from itertools import groupby
from random import Random

from agents.knowledge.glosses import in_english
from agents.knowledge.reading.tagger.keys import NONE
from agents.knowledge.reading.tagger.labels import LABELS
from giftgenius.catalog.search.word_vectors import WORDS_AT_ONCE, pieces_of

from .adapted import Pieces
from .base_model import onnx_encoder
from .examples import Example, aligned

NO_SITUATION = 0.3  # of messages lend a few plain words, to show what is none


@dataclass
class Lesson:
    clues: list[list[str]]
    pieces: Pieces | None  # None teaches reading without the base model
    labels: list[int]
    opens: list[bool]
    keys: list[tuple[int, int, str]]  # a stretch's start, end and key


def lesson_of(example: Example) -> Lesson:
    text, sources = aligned(example)
    keys, start, chance = [], 0, Random(example.message)
    for index, words in groupby(sources):
        end, piece = start + len(list(words)), example.pieces[index]
        if piece.key:
            keys.append((start, end, piece.key))
        elif not piece.label and end - start > 4 and chance.random() < NO_SITUATION / 2:
            first = chance.randrange(start, end - 3)
            keys.append((first, min(first + chance.randint(3, 7), end), NONE))
        start = end
    is_one_passage = len(text.words) <= WORDS_AT_ONCE
    english = in_english(text.words, text.language)
    return Lesson(
        clues=text.clues,
        pieces=pieces_of(english, onnx_encoder()) if is_one_passage else None,
        labels=[LABELS.index(example.pieces[index].label) for index in sources],
        opens=[index != before for index, before in zip(sources, [-1, *sources], strict=False)],
        keys=keys,
    )
