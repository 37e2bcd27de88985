"""Fits the tagger's network, and the base model's adapters, to the lessons."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, dropout

from agents.knowledge.reading.tagger.labels import LABELS

from .adapted import AdaptedModel
from .keys import rivals_of
from .lessons import Lesson
from .network import TrainableNetwork
from .running import descend
from .storing import load, restore, save

WORDS_IN_A_BATCH = 600
MESSAGES_IN_A_BATCH = 48
WITHOUT_SPELLING = 0.07  # of words, so that it can read words that it never saw
LEARNING_RATES = [2.5e-3, 1e-3]  # the network's and the adapters'

Batch = list[Lesson]


class Trainer:
    def __init__(self, originals: Sequence[Lesson], keys: list[str], start: Path | None) -> None:
        seen = Counter(clue for each in originals for clue in set(chain(*each.clues)))
        self._clues = sorted(clue for clue, count in seen.items() if count > 2)
        self._model = AdaptedModel()
        earlier = load(start / "tagger.npz") if start else {}
        if earlier:  # its rows keep their places
            self._clues = list(dict.fromkeys([*earlier.pop("clue_names").tolist(), *self._clues]))
        self._width = self._model.probe().shape[1]
        self._network = TrainableNetwork(len(self._clues), self._width, len(keys))
        if start:
            restore(self._network, earlier)
            restore(self._model, load(start / "adapters.npz"))
        self._keys, self._rivals = {key: at for at, key in enumerate(keys)}, rivals_of(keys)
        self._is_spelling = np.array([clue.startswith("=") for clue in self._clues])
        self._rows = {clue: row for row, clue in enumerate(self._clues)}
        self._chance = np.random.default_rng(0)
        self._weights = torch.tensor([1.0 if label else 0.6 for label in LABELS])

    def train(self, lessons: Sequence[Lesson], pace: float = 1) -> None:
        """Every other lesson is also taken without the base model."""
        batches = self._batches([*lessons, *(replace(each, pieces=None) for each in lessons[::2])])
        parts = (self._network.parameters(), self._model.parameters())
        descend(self._loss, batches, parts, [pace * rate for rate in LEARNING_RATES])

    def finish(self, lessons: Sequence[Lesson]) -> None:
        """Gently, and then half way back, which keeps the best of before and after."""
        weights = [*self._network.parameters(), *self._model.parameters()]
        before = [each.detach().clone() for each in weights]
        self.train(lessons, pace=0.3)
        for each, earlier in zip(weights, before, strict=True):
            each.data.lerp_(earlier, 0.5)

    def save(self, folder: Path) -> None:
        save(self._network, folder / "tagger.npz", clue_names=self._clues)
        save(self._model, folder / "adapters.npz", probe=self._model.probe())

    def _batches(self, lessons: Sequence[Lesson]) -> list[Batch]:
        """Of one length in words, and much the same in pieces, so that little is padding."""
        groups: dict[tuple[int, int], Batch] = defaultdict(list)
        for at in self._chance.permutation(len(lessons)):
            words, pieces = len(lessons[at].labels), lessons[at].pieces
            groups[words, int(pieces[1].mean() * 3) if pieces else 0].append(lessons[at])
        batches = []
        for (length, _), group in groups.items():
            size = min(MESSAGES_IN_A_BATCH, WORDS_IN_A_BATCH // length + 1)
            batches += [group[at : at + size] for at in range(0, len(group), size)]
        return [batches[at] for at in self._chance.permutation(len(batches))]

    def _loss(self, batch: Batch) -> Tensor:
        if batch[0].pieces:
            meaning = self._model([each.pieces for each in batch])
            loss = self._for_keys(batch, meaning)
        else:
            meaning, loss = torch.zeros(len(batch), len(batch[0].labels), self._width), 0
        labels, opens = self._network(*self._clues_of(batch), meaning)
        right = torch.tensor([each.labels for each in batch])
        loss += cross_entropy(labels.flatten(0, 1), right.flatten(), self._weights, reduction="sum")
        opening = torch.tensor([each.opens for each in batch], dtype=torch.float)[right > 0]
        loss += binary_cross_entropy_with_logits(opens[right > 0], opening, reduction="sum") / 2
        return loss / WORDS_IN_A_BATCH

    def _clues_of(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Their rows, and where each word's begin."""
        every = list(chain(*(each.clues for each in batch)))
        pairs = [
            (at, self._rows[c]) for at, word in enumerate(every) for c in word if c in self._rows
        ]
        words, clues = np.array(pairs).T
        hidden = self._chance.random(len(every)) < WITHOUT_SPELLING
        shown = ~(hidden[words] & self._is_spelling[clues])
        starts = np.searchsorted(words[shown], np.arange(len(every)))
        return torch.from_numpy(clues[shown]), torch.from_numpy(starts)

    def _for_keys(self, batch: Batch, meaning: Tensor) -> Tensor | int:
        stretches = [(at, *stretch) for at, each in enumerate(batch) for stretch in each.keys]
        if not stretches:
            return 0
        shares = torch.zeros(len(stretches), *meaning.shape[:2])
        for row, (at, start, end, _) in enumerate(stretches):
            shares[row, at, start:end] = 1 / (end - start)
        right = torch.tensor([self._keys[key] for *_, key in stretches])
        logits = self._network.keys(dropout(shares.flatten(1) @ meaning.flatten(0, 1), 0.2))
        return cross_entropy(logits.masked_fill(~self._rivals[right], -1e4), right, reduction="sum")
