"""Learns to match a request's clauses with the ideas: `python -m training.cues`.

Each line of `examples/cues` has an idea's id, its English cues and its Spanish ones. An idea that
has none is matched by its name and description.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import log
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from agents.domain.message import Language
from agents.knowledge.library import ideas
from agents.knowledge.reading.text import language_of
from agents.knowledge.reading.vocabulary import LANGUAGES
from agents.knowledge.weights import PROBE
from agents.ranking.cues import Floats, terms_of, unit
from agents.ranking.detail import clauses_of

from .base_model import sentence_encoder
from .examples import FOLDER, all_examples, judged_requests, lines_of

WEIGHTS = Path(__file__).parents[1] / "agents/knowledge/data/ranking/cues.npz"
AXES = 160
SHRINKAGE = 0.5  # of the spread among one idea's cues, towards the same in every direction
PENALTY = 3.0
SATURATION = 1.2  # how little a term gains by being in more of an idea's cues

Sayings = Sequence[Sequence[str]]  # for each idea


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
    return {
        "terms": np.array([term for term, _ in entries], np.uint32),
        "holders": np.array([at for _, at in entries], np.uint16),
        "weights": np.array([round(weight(t, counts[at][t]) * 32) / 32 for t, at in entries], "f2"),
    }


def meaning_weights(vectors: Sequence[Floats]) -> dict[str, NDArray[Any]]:
    """Linear discriminants: the directions in which ideas differ, and one idea's cues agree."""
    means = np.stack([each.mean(axis=0) for each in vectors])
    within = np.cov(np.vstack([each - each.mean(axis=0) for each in vectors]).T)
    within += SHRINKAGE * within.diagonal().mean() * np.eye(len(within))
    whitening = np.linalg.inv(np.linalg.cholesky(within)).T
    centre = means.mean(axis=0)
    directions = np.linalg.svd((means - centre) @ whitening, full_matrices=False).Vh
    axes = whitening @ directions[:AXES].T
    rows = unit((means - centre) @ axes)
    return {
        "centre": centre,
        "axes": axes.astype(np.float16),
        "ideas": np.round(rows * 64).astype(np.int8),  # coarse, so that it compresses
    }


def telling_weights(language: Language, encode: Callable[[Sequence[str]], Floats]) -> Floats:
    """Ridge regression, from a clause to whether a judge took it for the request's detail."""
    cases = [
        (clause, len(terms_of(clause, language) & terms_of(request["detail"], language)) > 1)
        for request in judged_requests()
        if (language_of(request["text"]) or "en") == language
        for clause in clauses_of([request["text"]])
    ]
    rows = np.pad(encode([clause for clause, _ in cases]), ((0, 0), (0, 1)), constant_values=1)
    normal = rows.T @ rows + PENALTY * np.eye(rows.shape[1])
    return np.linalg.solve(normal, rows.T @ [is_it for _, is_it in cases]).astype(np.float32)


def main() -> None:
    encode = sentence_encoder()
    arrays: dict[str, Any] = {"ids": [idea.id for idea in ideas()], "probe": encode([PROBE])[0]}
    for language in LANGUAGES:
        sayings = sayings_in(language)
        vectors = [encode(each) for each in tqdm(sayings, language, mininterval=10)]
        learnt = word_weights(sayings, language) | meaning_weights(vectors)
        learnt["telling"] = telling_weights(language, encode)
        arrays |= {f"{language}.{name}": array for name, array in learnt.items()}
    np.savez_compressed(WEIGHTS, **arrays)


if __name__ == "__main__":
    main()
