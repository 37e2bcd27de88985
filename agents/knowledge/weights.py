"""What the scripts in `training/` have learnt."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agents.domain.ports import Embedder

PROBE = "gardening"  # its vector, stored with the weights, tells whether they fit the model in use
SAME_MODEL = 0.97
STEP = " step"


def stored(folder: str, name: str) -> dict[str, NDArray[Any]]:
    source = files("agents.knowledge").joinpath("data", folder, f"{name}.npz")
    with source.open("rb") as file, np.load(file) as arrays:
        return unpacked(dict(arrays))


def unpacked(arrays: dict[str, NDArray[Any]]) -> dict[str, NDArray[Any]]:
    """An array may be kept in whole numbers, with the size of their step beside it."""
    for name in [name for name in arrays if name.endswith(STEP)]:
        step, whole = arrays.pop(name), name.removesuffix(STEP)
        arrays[whole] = arrays[whole] * step
    return arrays


def embedded_as_trained(
    texts: Sequence[str], embedder: Embedder, probe: NDArray[np.float32]
) -> NDArray[np.float32] | None:
    """None unless the embedder is the model that gave `probe`."""
    given = embedder.embed([PROBE])
    if given is None or given[0].shape != probe.shape or given[0] @ probe < SAME_MODEL:
        return None
    return embedder.embed(texts)
