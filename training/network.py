"""The tagger's network in PyTorch. `agents/knowledge/reading/tagger/network.py` runs it."""

import torch
from torch import Tensor, nn

from agents.knowledge.reading.tagger.labels import LABELS

SPELLING = 64
MIXED = 160
STATE = 112


class TrainableNetwork(nn.Module):
    def __init__(self, clues: int, meaning: int, keys: int) -> None:
        super().__init__()
        self.clues = nn.EmbeddingBag(clues, SPELLING, mode="sum")
        nn.init.normal_(self.clues.weight, std=0.05)
        self.mix = nn.Linear(SPELLING + meaning, MIXED)
        self.first = nn.LSTM(MIXED, STATE, batch_first=True, bidirectional=True)
        self.second = nn.LSTM(2 * STATE, STATE, batch_first=True, bidirectional=True)
        self.labels = nn.Linear(2 * STATE, len(LABELS))
        self.opens = nn.Linear(2 * STATE, 1)
        self.keys = nn.Linear(meaning, keys)

    def forward(self, clues: Tensor, starts: Tensor, meaning: Tensor) -> tuple[Tensor, Tensor]:
        """For messages of one length."""
        spelling = self.clues(clues, starts).view(*meaning.shape[:2], -1)
        given = self._dropped(torch.cat([spelling, meaning], -1), 0.2)
        first, _ = self.first(self._dropped(torch.tanh(self.mix(given)), 0.1))
        second, _ = self.second(self._dropped(first, 0.2))
        context = self._dropped(first + second, 0.2)
        return self.labels(context), self.opens(context)[..., 0]

    def _dropped(self, rows: Tensor, share: float) -> Tensor:
        """The same units for every word of a message, which is also far quicker to draw."""
        mask = nn.functional.dropout(torch.ones_like(rows[:, :1]), share, self.training)
        return rows * mask
