"""The embedding model with a task's adapters added in, which gives a vector for each word."""

import math
import re
import threading
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agents.domain.ports import Task
from agents.knowledge.meaning import Floats, adapters

from .embedding import OnnxEncoder, open_session, run

WORDS_AT_ONCE = 120
MAX_PIECES = 5  # of one word
# What they know of each word is blurred in the last layer, which serves the whole sentence.
INNER_LAYERS = (0, 3)
STEPS = 64  # each way from zero, as in the model's own file: more can overflow on older CPUs
_MATRIX = re.compile(rb"(onnx::MatMul_\d+)_quantized")
_opening = threading.Lock()


class WordVectors:
    """The model's file is left as it is: the adapted matrices stand in for its own."""

    def __init__(
        self, encoder: OnnxEncoder, graph: bytes, outputs: Sequence[str], task: Task
    ) -> None:
        from onnxruntime import OrtValue

        self._encoder = encoder
        self._stand_ins: dict[str, Any] = {}  # the session doesn't keep them alive
        for (name, matrix), (down, up) in zip(matrices_in(graph), adapters(task), strict=True):
            adapted = matrix + down @ up
            scale = np.abs(adapted).max(axis=0) / STEPS
            arrays = {"scale": scale, "quantized": np.round(adapted / scale).astype(np.int8)}
            for part, array in arrays.items():
                self._stand_ins[f"{name}_{part}"] = OrtValue.ortvalue_from_numpy(array)
        self._session = open_session(_with_outputs(graph, outputs), self._stand_ins)

    def __call__(self, words: Sequence[str]) -> Floats:
        """Each word's vector is the mean of its pieces'."""
        parts = np.array_split(np.array(words, dtype=object), math.ceil(len(words) / WORDS_AT_ONCE))
        return np.concatenate([self._of_a_passage(part.tolist()) for part in parts])

    def _of_a_passage(self, words: Sequence[str]) -> Floats:
        ids, sizes = pieces_of(words, self._encoder)
        vectors = np.hstack(run(self._session, ids))[1:-1]
        sums = np.add.reduceat(vectors, sizes.cumsum() - sizes)
        return np.asarray(sums / sizes[:, None], np.float32)


def word_vectors(encoder: OnnxEncoder, task: Task) -> WordVectors | None:
    """None for a model that the adapters don't fit."""
    with _opening:
        return _opened(encoder, task)


@cache
def _opened(encoder: OnnxEncoder, task: Task) -> WordVectors | None:
    graph = encoder.weights.read_bytes()
    outputs = [f"/encoder/layer.{at}/output/LayerNorm/Add_1_output_0" for at in INNER_LAYERS]
    if len(_matrix_names(graph)) != len(adapters(task)) or not all(
        n.encode() in graph for n in outputs
    ):
        return None
    try:
        return WordVectors(encoder, graph, outputs, task)
    except ValueError:  # its matrices have other shapes
        return None


def pieces_of(words: Sequence[str], encoder: OnnxEncoder) -> tuple[list[int], NDArray[np.int64]]:
    """The model's input, and how many of its pieces each word has."""
    first, last = encoder.tokenizer.encode("", padding=None, truncation=None).ids
    encodings = (
        encoder.tokenizer.encode(word, add_special_tokens=False, padding=None, truncation=None)
        for word in words
    )
    pieces = [list(each.ids[:MAX_PIECES]) or [last] for each in encodings]
    # Only gibberish takes three pieces a word, and it would cost more.
    if sum(map(len, pieces)) > 2.5 * len(words) + 10:
        pieces = [each[:2] for each in pieces]
    return [first, *chain.from_iterable(pieces), last], np.array([len(each) for each in pieces])


def matrices_in(graph: bytes) -> Iterator[tuple[str, Floats]]:
    """Named, layer by layer: query, key, value, their output, and the two that follow."""
    names = _matrix_names(graph)
    parts = [f"{name}_{part}" for name in names for part in ("quantized", "scale")]
    arrays = run(open_session(_with_outputs(graph, parts)), [0])[1:]
    return ((name, arrays[2 * at] * arrays[2 * at + 1]) for at, name in enumerate(names))


def _matrix_names(graph: bytes) -> list[str]:
    return sorted({name.decode() for name in _MATRIX.findall(graph)})


def _with_outputs(graph: bytes, names: Sequence[str]) -> bytes:
    """Protocol buffers merge when joined, so what is appended adds to the model's outputs."""
    messages = [name.encode() for name in names]
    for field in (1, 12, 7):  # ValueInfoProto.name, GraphProto.output, ModelProto.graph
        messages = [bytes([field << 3 | 2, len(each)]) + each for each in messages]
    return b"".join([graph, *messages])
