"""Weights on disk. They are rounded coarsely, so that they compress to five bits or so each."""

from pathlib import Path

import numpy as np
import torch
from torch import nn

from agents.knowledge.weights import STEP, unpacked

STEPS = 5  # to a standard deviation, which adds noise of a three-hundredth of the variance


def save(module: nn.Module, path: Path, **others: object) -> None:
    arrays = {}
    for name, each in module.state_dict().items():
        arrays |= packed(name, each.numpy())
    np.savez_compressed(path, **arrays, **others)


def packed(name: str, array: np.ndarray, steps: int = STEPS) -> dict[str, np.ndarray]:
    if array.ndim < 2:
        return {name: array}
    step = np.float32(max(array.std() / steps, np.abs(array).max() / 127, 1e-6))
    return {name: np.round(array / step).astype(np.int8), name + STEP: step}


def load(path: Path) -> dict[str, np.ndarray]:
    return unpacked(dict(np.load(path)))


def restore(module: nn.Module, arrays: dict[str, np.ndarray]) -> None:
    """An array that has grown since keeps its new rows and columns as they start."""
    for name, each in module.state_dict().items():
        if name in arrays:
            each[tuple(map(slice, arrays[name].shape))] = torch.from_numpy(arrays[name])
