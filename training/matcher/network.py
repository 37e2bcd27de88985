"""The matcher in PyTorch."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import (
    binary_cross_entropy_with_logits,
    cross_entropy,
    dropout,
    log_softmax,
    normalize,
    softplus,
)
from torch.nn.utils.rnn import pad_sequence

from agents.ranking.matcher import GRADES, SHARPNESS, SPREAD

from ..adapted import PRECISION, AdaptedModel
from ..storing import load, packed, restore, save
from .gifts import Gifts
from .lessons import ROLES, Lesson

BASE, WIDTH, HIDDEN = 384, 224, 48
RIVALS = 3000  # named gifts, drawn at random, that the right ones must beat
OWN_PACE = 0.3  # of each idea's own part, which few lessons speak for
FOR_NAMED, FOR_ORDER, FOR_RATINGS, FOR_ROLES = 0.5, 4.0, 0.4, 0.15


class Heads(nn.Module):
    """It starts as the base model's own measure of likeness."""

    def __init__(self, gifts: Gifts, meaning: int) -> None:
        super().__init__()
        self.query, self.role = nn.Linear(meaning, WIDTH), nn.Linear(meaning, HIDDEN)
        self.gate, self.roles = nn.Linear(HIDDEN, 1), nn.Linear(HIDDEN, max(ROLES.values()) + 1)
        self.title, self.sayings = nn.Linear(BASE, WIDTH), nn.Linear(BASE, WIDTH)
        rows = torch.from_numpy(np.vstack([gifts.titles, gifts.sayings]))
        axes = torch.linalg.svd(rows - rows.mean(0), full_matrices=False).Vh[:WIDTH]
        for layer in (self.title, self.sayings):
            layer.weight.data, layer.bias.data = axes.clone(), -axes @ rows.mean(0)
        self.query.weight.data = nn.functional.pad(axes, (0, meaning - BASE))
        nn.init.zeros_(self.gate.weight)


class TrainableMatcher(nn.Module):
    def __init__(self, gifts: Gifts, start: Path | None) -> None:
        super().__init__()
        self._ids = gifts.ids
        self._titles, self._sayings, self._named = (
            torch.from_numpy(each) for each in (gifts.titles, gifts.sayings, gifts.named)
        )
        self.model = AdaptedModel()
        self.heads = Heads(gifts, self.model.probe().shape[1])
        self.own = nn.Parameter(torch.zeros(len(gifts.ids), WIDTH))
        self.bias = nn.Parameter(torch.zeros(len(gifts.ids)))
        if start:
            self._restore(start, gifts)

    def ideas(self) -> Tensor:
        with _quickly():
            shared = self.heads.title(self._titles) + self.heads.sayings(self._sayings)
        return shared + OWN_PACE * self.own

    def queries(self, batch: Sequence[Lesson]) -> tuple[Tensor, Tensor]:
        """A vector for each request, and the logits of each word's role."""
        meaning = self.model([each.pieces for each in batch])
        hidden = torch.tanh(self.heads.role(meaning))
        lengths = torch.tensor([len(each.pieces[1]) for each in batch])
        is_padding = torch.arange(meaning.shape[1]) >= lengths[:, None]
        gates = self.heads.gate(hidden)[..., 0].masked_fill(is_padding, -1e4).softmax(1)
        pooled = dropout((gates[:, None] @ meaning)[:, 0], 0.1, self.training)
        return normalize(self.heads.query(pooled)), self.heads.roles(hidden)

    def logits(self, queries: Tensor) -> Tensor:
        return SHARPNESS * queries @ normalize(self.ideas()).T + self.bias

    def loss(self, batch: Sequence[Lesson]) -> Tensor:
        queries, roles = self.queries(batch)
        logits = self.logits(queries)
        loss = _for_choice(logits, [each.ideas for each in batch])
        loss += FOR_NAMED * self._for_named(queries, batch)
        loss += FOR_ORDER * sum(map(_for_order, logits, batch))
        loss += FOR_RATINGS * _for_ratings(logits, batch)
        right = [torch.tensor(each.roles or [-1] * len(each.pieces[1])) for each in batch]
        right = pad_sequence(right, batch_first=True, padding_value=-1).flatten()
        return loss + FOR_ROLES * cross_entropy(
            roles.flatten(0, 1), right, ignore_index=-1, reduction="sum"
        )

    def _for_named(self, queries: Tensor, batch: Sequence[Lesson]) -> Tensor:
        """These teach even where the library lacks the gift."""
        rows = [row for each in batch for row in each.named]
        rows = list(dict.fromkeys(rows + torch.randint(len(self._named), (RIVALS,)).tolist()))
        places = {row: at for at, row in enumerate(rows)}
        with _quickly():
            named = self.heads.title(self._named[rows])
        right = [{places[row]: share for row, share in each.named.items()} for each in batch]
        return _for_choice(SHARPNESS * queries @ normalize(named.float()).T, right)

    def save(self, folder: Path) -> None:
        save(self.model, folder / "adapters.npz", probe=self.model.probe())
        ideas = packed("ideas", self.ideas().detach().numpy(), 3)
        bias = self.bias.detach().half().numpy()
        save(self.heads, folder / "matcher.npz", ids=self._ids, bias=bias, **ideas)

    @torch.no_grad()
    def _restore(self, folder: Path, gifts: Gifts) -> None:
        """An idea that is new since then starts from its words alone."""
        arrays = load(folder / "matcher.npz")
        restore(self.model, load(folder / "adapters.npz"))
        restore(self.heads, arrays)
        rows = [at for at, key in enumerate(arrays["ids"]) if key in gifts.places]
        places = [gifts.places[key] for key in arrays["ids"][rows]]
        ideas, bias = (torch.from_numpy(arrays[name][rows]).float() for name in ("ideas", "bias"))
        self.own[places] = (ideas - self.ideas()[places]) / OWN_PACE
        self.bias[places] = bias


def _quickly() -> torch.autocast:
    return torch.autocast("cpu", enabled=PRECISION is torch.bfloat16)


def _for_choice(logits: Tensor, shares: Sequence[dict[int, float]]) -> Tensor:
    right = np.zeros(logits.shape, np.float32)
    for row, each in zip(right, shares, strict=True):
        row[list(each)] = list(each.values())
    return -(torch.from_numpy(right) * log_softmax(logits, 1)).sum()


def _for_order(logits: Tensor, lesson: Lesson) -> Tensor | int:
    """Of two judged ideas, the better should come first."""
    if not lesson.ratings:
        return 0
    scores, ratings = logits[list(lesson.ratings)], torch.tensor(list(lesson.ratings.values()))
    better = (ratings[:, None] - ratings).clamp(min=0)
    return (better * softplus((scores - scores[:, None]) / 2)).sum() / (len(ratings) ** 2 / 2)


def _for_ratings(logits: Tensor, batch: Sequence[Lesson]) -> Tensor | int:
    """A score should mean the same for every request, so that a poor best is known to be poor."""
    judged = [(row, *pair) for row, each in enumerate(batch) for pair in each.ratings.items()]
    if not judged:
        return 0
    rows, places, ratings = torch.tensor(judged).T
    beyond = (logits[rows, places, None] - torch.tensor(GRADES)) / SPREAD
    is_beyond = ratings[:, None] > torch.arange(len(GRADES))
    return binary_cross_entropy_with_logits(beyond, is_beyond.float(), reduction="sum")
