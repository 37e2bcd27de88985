"""Fits the classifier that tells a situation, kind of gift or wish by its spelling."""

import re
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from agents.knowledge.reading.tagger.keys import NONE, spellings
from agents.knowledge.reading.text import Text

from .examples import Example

PLAIN_CLAUSES = 700  # that show what is no situation
PENALTY = 0.01


def fit_keys(examples: Sequence[Example], path: Path) -> list[str]:
    pieces = [(piece, example.language) for example in examples for piece in example.pieces]
    keyed = {(piece.words, piece.key, language) for piece, language in pieces if piece.key}
    plain = {
        (clause, NONE, example.language)
        for example in examples
        if not example.moments and not any(piece.key for piece in example.pieces)
        for clause in re.split(r"[,.;?!] ", example.message)
        if 3 <= len(clause.split()) <= 9
    }
    cases = sorted(keyed) + Random(0).sample(sorted(plain), PLAIN_CLAUSES)
    words = [Text(said, language).words for said, _, language in cases]
    keys = sorted({key for _, key, _ in cases})
    right = torch.tensor([keys.index(key) for _, key, _ in cases])

    found = [sorted(spellings(each)) for each in words]
    names = sorted({name for each in found for name in each})
    columns = {name: at for at, name in enumerate(names)}
    entries = [(at, columns[name]) for at, each in enumerate(found) for name in each]
    values = [len(each) ** -0.5 for each in found for _ in each]
    rows = torch.sparse_coo_tensor(np.array(entries).T, values, check_invariants=True).coalesce()
    weights = _fitted(rows, right, rivals_of(keys)[right])
    np.savez_compressed(path, keys=keys, names=names, spelling=weights)
    return keys


def rivals_of(keys: Sequence[str]) -> torch.Tensor:
    """A key competes only with those of its family."""
    families = np.array([key.partition(":")[0] for key in keys])
    return torch.from_numpy(families[:, None] == families)


def _fitted(rows: torch.Tensor, right: torch.Tensor, rivals: torch.Tensor) -> np.ndarray:
    """Logistic regression."""
    weights = torch.zeros(rows.shape[1], rivals.shape[1], requires_grad=True)
    optimiser = torch.optim.LBFGS(
        [weights], max_iter=60, history_size=8, line_search_fn="strong_wolfe"
    )

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        logits = (rows @ weights).masked_fill(~rivals, -1e4)
        total = cross_entropy(logits, right, reduction="sum") + PENALTY * weights.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return (weights.detach() * 16).round().div(16).half().numpy()  # coarse, so that it compresses
