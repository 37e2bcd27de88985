"""The tagger's network, run by NumPy. `training/network.py` is its twin in PyTorch."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from agents.knowledge.meaning import Floats
from agents.knowledge.weights import stored


class WordScores(NamedTuple):
    """A row for each word."""

    labels: Floats  # probabilities
    opens: Floats  # log odds that a new stretch starts here
    keys: Floats | None  # logits of each situation, kind and wish; None without the base model


class Network:
    def __init__(self) -> None:
        arrays = stored("reading", "tagger")
        self._rows = {clue: row for row, clue in enumerate(arrays.pop("clue_names").tolist())}
        self._weights = {name: array.astype(np.float32) for name, array in arrays.items()}
        self._lstms = {
            name: [Lstm(self._weights, name, way) for way in ("l0", "l0_reverse")]
            for name in ("first", "second")
        }

    def scores(self, clues: Sequence[Sequence[str]], meaning: Floats | None) -> WordScores:
        rows = ([self._rows[clue] for clue in each if clue in self._rows] for each in clues)
        spelling = np.stack([self._weights["clues.weight"][each].sum(axis=0) for each in rows])
        keys = None if meaning is None else self._linear("keys", meaning)
        if meaning is None:
            meaning = np.zeros((len(clues), self._weights["keys.weight"].shape[1]), np.float32)
        alone = np.tanh(self._linear("mix", np.hstack([spelling, meaning])))
        first = self._both_ways("first", alone)
        context = first + self._both_ways("second", first)
        labels = self._linear("labels", context)
        labels = np.exp(labels - labels.max(axis=1, keepdims=True))
        return WordScores(
            labels=labels / labels.sum(axis=1, keepdims=True),
            opens=self._linear("opens", context)[:, 0],
            keys=keys,
        )

    def _linear(self, name: str, rows: Floats) -> Floats:
        return rows @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _both_ways(self, name: str, rows: Floats) -> Floats:
        forwards, backwards = self._lstms[name]
        return np.hstack([forwards(rows), backwards(rows[::-1].copy())[::-1]])


class Lstm:
    def __init__(self, weights: dict[str, Floats], name: str, way: str) -> None:
        inward, onward, *biases = (
            weights.pop(f"{name}.{part}_{way}")
            for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        width = onward.shape[1]
        # The sigmoid of x is tanh(x / 2) / 2 + 0.5, so one call serves all four gates.
        self._scale = np.repeat(np.array([0.5, 0.5, 1, 0.5], np.float32), width)
        self._shift = 1 - self._scale
        self._inward, self._onward = ((each.T * self._scale).copy() for each in (inward, onward))
        self._bias = np.sum(biases, axis=0) * self._scale

    def __call__(self, rows: Floats) -> Floats:
        """It works in place, since most of NumPy's time would go to making small arrays."""
        states = np.zeros((len(rows) + 1, len(self._onward)), np.float32)
        gates, cell = np.empty_like(self._bias), states[0].copy()
        enter, stay, new, leave = gates.reshape(4, -1)
        for at, given in enumerate(rows @ self._inward + self._bias):
            np.dot(states[at], self._onward, out=gates)
            gates += given
            np.tanh(gates, out=gates)
            gates *= self._scale
            gates += self._shift
            cell *= stay
            cell += enter * new
            states[at + 1] = leave * np.tanh(cell)
        return states[1:]


@cache
def network() -> Network:
    return Network()
