"""Indexes the words of the ideas' cues: `python -m training.cues`.

Each line of `examples/cues` has an idea's id, its English cues and its Spanish ones. An idea that
has none is matched by its name and description.
"""

from collections import Counter
from collections.abc import Sequence
from math import log
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agents.domain.message import Language
from agents.knowledge.library import ideas
from agents.knowledge.reading.vocabulary import LANGUAGES
from agents.knowledge.weights import STEP
from agents.ranking.cues import terms_of

from .examples import FOLDER, all_examples, lines_of

WEIGHTS = Path(__file__).parents[1] / "agents/knowledge/data/ranking/cues.npz"
SATURATION = 1.2  # how little a term gains by being in more of an idea's cues

Sayings = Sequence[list[str]]  # for each idea


def sayings_in(language: Language) -> Sayings:
    """Each idea's cues, and then its own words."""
    lines = (line.split(" | ") for path in (FOLDER / "cues").iterdir() for line in lines_of(path))
    cues = {key: parts[LANGUAGES.index(language)].split("; ") for key, *parts in lines}
    return [
        [*cues.get(idea.id, ()), f"{idea.name.of(language)}. {idea.about.of(language)}"]
        for idea in ideas()
    ]


def word_weights(sayings: Sayings, language: Language) -> dict[str, NDArray[Any]]:
    """As in BM25. A word that is common in requests, such as "budget", tells little either."""
    counts = [Counter(t for one in each for t in terms_of(one, language)) for each in sayings]
    requests = [each.message for each in all_examples() if each.language == language]
    among_ideas = Counter(term for each in counts for term in each)
    among_requests = Counter(term for each in requests for term in terms_of(each, language))

    def weight(term: int, count: int) -> float:
        share = max(among_ideas[term] / len(counts), among_requests[term] / len(requests))
        return log(share) / -log(len(counts)) * count * (1 + SATURATION) / (count + SATURATION)

    entries = sorted((term, at) for at, each in enumerate(counts) for term in each)
    terms = np.array([term for term, _ in entries], np.uint32)
    return {
        "gaps": np.diff(terms, prepend=np.uint32(0)),  # which compress better than the terms
        "holders": np.array([at for _, at in entries], np.uint16),
        "weights": np.array([round(weight(t, counts[at][t]) * 16) for t, at in entries], np.int8),
        f"weights{STEP}": np.array(1 / 16, np.float32),
    }


def main() -> None:
    arrays: dict[str, Any] = {"ids": [idea.id for idea in ideas()]}
    for language in LANGUAGES:
        learnt = word_weights(sayings_in(language), language)
        arrays |= {f"{language}.{name}": array for name, array in learnt.items()}
    np.savez_compressed(WEIGHTS, **arrays)


if __name__ == "__main__":
    main()
