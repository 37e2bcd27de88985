"""What the reader's and the matcher's training runs have in common."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor
from tqdm import tqdm

Batch = TypeVar("Batch")

DATA = Path(__file__).parents[1] / "agents" / "knowledge" / "data"


def begin(description: str | None, folder: str) -> argparse.Namespace:
    """Read the options, and make the run repeatable."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--passes", type=int, default=6, help="each over new variants")
    parser.add_argument("--start", type=Path, help="a folder of weights to go on from")
    parser.add_argument("--seed", default="", help="for other variants")
    parser.add_argument("--output", type=Path, default=DATA / folder, help="a folder")
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    options = parser.parse_args()
    options.output.mkdir(parents=True, exist_ok=True)
    return options


def descend(
    loss: Callable[[Batch], Tensor],
    batches: Sequence[Batch],
    parts: Iterable[Iterable[Tensor]],
    rates: list[float],
) -> None:
    """A step for each batch. Each part of the weights has its own learning rate."""
    groups = [{"params": list(part)} for part in parts]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rates, len(batches), pct_start=0.06, anneal_strategy="linear"
    )
    for batch in tqdm(batches, "Training", mininterval=10):
        optimiser.zero_grad()
        loss(batch).backward()
        torch.nn.utils.clip_grad_norm_(chain(*(group["params"] for group in groups)), 1)
        optimiser.step()
        schedule.step()
