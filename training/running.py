"""What the reader's and the matcher's training runs have in common."""

import argparse
from pathlib import Path

import torch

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
    return parser.parse_args()
