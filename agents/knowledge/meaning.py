"""What each word means among the others, by the base model with a task's adapters added in."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from agents.domain.message import Language
from agents.domain.ports import Task, WordEncoder
from agents.knowledge.glosses import in_english
from agents.knowledge.weights import stored

Floats = NDArray[np.float32]

PROBE = ("she", "loves", "kintsugi")  # shows whether a base model is the one trained with
LEAST_LIKENESS = 0.95

_encoder: WordEncoder | None = None


def read_with(encoder: WordEncoder | None) -> None:
    """Lend a base model. Without one, reading and ranking go by spelling and word lists alone."""
    global _encoder
    _encoder = encoder


def has_meaning(task: Task) -> bool:
    if _encoder and (name := _encoder.name()):
        return _is_the_base_model(_encoder, name, task)
    return False


def meaning_of(words: Sequence[str], language: Language, task: Task) -> Floats | None:
    if _encoder and has_meaning(task):
        return _encoded(_encoder, in_english(words, language), task)
    return None


def adapters(task: Task) -> list[tuple[Floats, Floats]]:
    """For each of the base model's matrices, two whose product is added to it."""
    arrays = {name: each.astype(np.float32) for name, each in stored(task, "adapters").items()}
    return [(arrays[f"down.{at}"], arrays[f"up.{at}"]) for at in range(len(arrays) // 2)]


@lru_cache(maxsize=16)  # a request is read for the saved people in it, and then for its run
def _encoded(encoder: WordEncoder, words: tuple[str, ...], task: Task) -> Floats:
    return encoder.encode_words(words, task)


@cache
def _is_the_base_model(encoder: WordEncoder, name: str, task: Task) -> bool:
    given = encoder.encode_words(PROBE, task)
    expected = stored(task, "adapters")["probe"].astype(np.float32)
    if given.shape != expected.shape:
        return False
    lengths = np.linalg.norm(given) * np.linalg.norm(expected)
    return bool(np.vdot(given, expected) > LEAST_LIKENESS * lengths)
