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
        backwards = self._lstm(name, "l0_reverse", rows[::-1])
        return np.hstack([self._lstm(name, "l0", rows), backwards[::-1]])

    def _lstm(self, name: str, way: str, rows: Floats) -> Floats:
        inward, onward, *biases = (
            self._weights[f"{name}.{part}_{way}"]
            for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        state = cell = np.zeros(onward.shape[1], np.float32)
        states = []
        for given in rows @ inward.T + sum(biases):
            gates = (given + onward @ state).reshape(4, -1)
            enter, stay, _, leave = np.tanh(gates / 2) / 2 + 0.5  # the sigmoid, without overflow
            cell = stay * cell + enter * np.tanh(gates[2])
            state = leave * np.tanh(cell)
            states.append(state)
        return np.stack(states)


@cache
def network() -> Network:
    return Network()
