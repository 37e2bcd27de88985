"""Fits the tagger's network to the lessons."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from tqdm import tqdm

from agents.knowledge.reading.tagger.labels import LABELS

from .lessons import Lesson
from .network import TrainableNetwork

WORDS_IN_A_BATCH = 700
MESSAGES_IN_A_BATCH = 48
WITHOUT_BASE_MODEL = 0.05  # of the messages that have its vectors
WITHOUT_SPELLING = 0.07  # of words, so that it can read words that it never saw
LEARNING_RATE = 3e-3

Batch = list[tuple[Lesson, np.ndarray]]  # each with its pairs of a word's place and a clue's row


class Trainer:
    def __init__(
        self, lessons: Sequence[Lesson], originals: Sequence[Lesson], width: int, start: Path | None
    ) -> None:
        seen = Counter(clue for each in originals for clue in set(chain(*each.clues)))
        self._clues = sorted(clue for clue, count in seen.items() if count > 1)
        earlier = dict(np.load(start)) if start else {}
        self._clues = earlier.pop("clue_names").tolist() if earlier else self._clues
        self._network = TrainableNetwork(len(self._clues), width)
        self._network.load_state_dict(
            {name: torch.from_numpy(array) for name, array in earlier.items()}, strict=False
        )
        self._width = width
        self._is_spelling = np.array([clue.startswith("=") for clue in self._clues])
        rows = {clue: row for row, clue in enumerate(self._clues)}
        self._by_length: dict[int, Batch] = defaultdict(list)
        for each in lessons:
            pairs = [(at, rows[c]) for at, word in enumerate(each.clues) for c in word if c in rows]
            self._by_length[len(each.labels)].append((each, np.array(pairs)))
        self._chance = np.random.default_rng(0)
        self._weights = torch.tensor([1.0 if label else 0.6 for label in LABELS])

    def train(self, passes: int) -> None:
        batches = [batch for _ in range(passes) for batch in self._batches()]
        optimiser = torch.optim.AdamW(self._network.parameters(), weight_decay=0.05, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimiser, LEARNING_RATE, len(batches), pct_start=0.1, anneal_strategy="linear"
        )
        for batch in tqdm(batches, "Training", mininterval=10):
            optimiser.zero_grad()
            self._loss(batch).backward()
            torch.nn.utils.clip_grad_norm_(self._network.parameters(), 1)
            optimiser.step()
            schedule.step()

    def save(self, path: Path, probe: np.ndarray) -> None:
        weights = {name: each.half().numpy() for name, each in self._network.state_dict().items()}
        np.savez_compressed(path, clue_names=self._clues, probe=probe, **weights)

    def _batches(self) -> Iterator[Batch]:
        batches = []
        for length, group in self._by_length.items():
            self._chance.shuffle(group)
            size = min(MESSAGES_IN_A_BATCH, WORDS_IN_A_BATCH // length + 1)
            batches += [group[at : at + size] for at in range(0, len(group), size)]
        return (batches[at] for at in self._chance.permutation(len(batches)))

    def _loss(self, batch: Batch) -> torch.Tensor:
        lessons = [lesson for lesson, _ in batch]
        length = len(lessons[0].labels)
        words, clues = np.concatenate(
            [pairs + np.array([at * length, 0]) for at, (_, pairs) in enumerate(batch)]
        ).T
        hidden = self._chance.random(len(batch) * length) < WITHOUT_SPELLING
        shown = ~(hidden[words] & self._is_spelling[clues])
        starts = np.searchsorted(words[shown], np.arange(len(batch) * length))
        meaning = torch.zeros(len(batch), length, self._width)
        for at, lesson in enumerate(lessons):
            if lesson.meaning is not None and self._chance.random() > WITHOUT_BASE_MODEL:
                meaning[at] = torch.from_numpy(lesson.meaning)
        labels, opens = self._network(
            torch.from_numpy(clues[shown]), torch.from_numpy(starts), meaning
        )

        right = torch.tensor([each.labels for each in lessons])
        loss = cross_entropy(labels.flatten(0, 1), right.flatten(), self._weights, reduction="sum")
        opening = torch.tensor([each.opens for each in lessons], dtype=torch.float)[right > 0]
        loss += binary_cross_entropy_with_logits(opens[right > 0], opening, reduction="sum") / 2
        return loss / WORDS_IN_A_BATCH
