"""Learns to tell what sort of thing a name is from its embedding: `python -m training.sorts`.

The examples are the library's own names and niches. A fifth is held back first, to measure by.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from agents.knowledge.niches import known_names, niches
from agents.knowledge.weights import PROBE
from agents.ranking.sorts import SURE

from .base_model import sentence_encoder

WEIGHTS = Path(__file__).parents[1] / "agents/knowledge/data/ranking/sorts.npz"
STEPS, RATE, MOMENTUM, DECAY = 600, 8.0, 0.9, 4e-5

Matrix = NDArray[np.float32]


def chances(vectors: Matrix, weights: Matrix) -> Matrix:
    odds = np.exp(vectors @ weights)
    shares: Matrix = odds / odds.sum(axis=1, keepdims=True)
    return shares


def fit(vectors: Matrix, answers: Matrix) -> Matrix:
    """Softmax regression, by gradient descent."""
    weights = np.zeros((vectors.shape[1], answers.shape[1]), np.float32)
    speed = np.zeros_like(weights)
    for _ in range(STEPS):
        slope = vectors.T @ (chances(vectors, weights) - answers) / len(vectors) + DECAY * weights
        speed = MOMENTUM * speed - RATE * slope
        weights += speed
    return weights


def main() -> None:
    encode = sentence_encoder()
    examples = {name.lower(): sort for name, sort in known_names().items()}
    examples |= {name: one.sort for one in niches().values() for name in dict(one.name).values()}
    sorts = np.array(sorted(set(examples.values())))
    vectors = encode(list(examples))
    answers = (np.array(list(examples.values()))[:, None] == sorts).astype(np.float32)

    held = np.random.default_rng(0).random(len(examples)) < 0.2
    guesses = chances(vectors[held], fit(vectors[~held], answers[~held]))
    sure = guesses.max(axis=1) >= SURE
    right = guesses.argmax(axis=1) == answers[held].argmax(axis=1)
    print(
        f"Of {held.sum()} held back, sure of {sure.mean():.0%}; {right[sure].mean():.0%} rightly."
    )
    np.savez(WEIGHTS, weights=fit(vectors, answers), sorts=sorts, probe=encode([PROBE])[0])


if __name__ == "__main__":
    main()
