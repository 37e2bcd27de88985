"""Fits the forecast of a card's rating to judged cards: `python -m training.forecast`.

Each line of `examples/judged` has a request, and a judge's rating of some ideas for it.
"""

import json
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from agents.domain.brief import Brief
from agents.domain.ports import NO_EMBEDDER, Embedder
from agents.domain.profile import Profile
from agents.knowledge.reading import read_with
from agents.ranking.features import idea_of
from agents.ranking.forecast import signs_of
from agents.ranking.queries import queries_for
from agents.ranking.relevance import Relevance
from agents.run import turns
from agents.run.briefing import rules_of
from agents.sources.ideas import IdeasSource
from giftgenius.catalog.search import embedder

from .base_model import word_encoder
from .examples import judged_requests

WEIGHTS = Path(__file__).parents[1] / "agents/knowledge/data/ranking/forecast.json"
RATINGS = ("wrong", "poor", "fine", "delight")
PENALTY, PENALTY_FOR_AN_IDEA = 2.0, 12.0  # few cards speak for any one idea
OFFLINE = 0.5  # what a card counts for when it is met again without the embedding model
ROUNDS = 8


class Card(NamedTuple):
    signs: dict[str, float]
    rating: int
    weight: float


def brief_for(request: dict[str, Any]) -> Brief:
    state = turns.first_turn(
        request["text"], Profile(), today=date(2026, 3, 2), home_country="US", language="en"
    )
    state.profile = state.turn.reading.profile
    return rules_of(state)


def cards_for(request: dict[str, Any], brief: Brief, model: Embedder) -> Iterator[Card]:
    """Those that today's reader and library still tie to the person."""
    relevance = Relevance(brief, model)
    for candidate in IdeasSource(model).gather(queries_for(brief, 1), brief):
        rating, idea = request["ratings"].get(candidate.id), idea_of(candidate)
        if rating and idea and (ties := relevance.ties(candidate)):
            signs = signs_of(candidate, idea, ties, relevance, brief)
            yield Card(signs, RATINGS.index(rating), OFFLINE if model is NO_EMBEDDER else 1)


def fit(cards: Sequence[Card]) -> dict[str, float]:
    """Ridge regression. The ideas' own terms, which are many, are fitted in turn with the rest."""
    names = sorted({name for card in cards for name in card.signs})
    own, shared = ([n for n in names if n.startswith("idea:") == flag] for flag in (True, False))
    places = {name: at for at, name in enumerate(own)}
    whose = np.array([next(places[n] for n in card.signs if n in places) for card in cards])
    rows = np.array([[card.signs.get(name, 0) for name in shared] for card in cards])
    ratings, weights = np.array([(card.rating, card.weight) for card in cards]).T
    normal = rows.T * weights @ rows + PENALTY * np.diag([name != "any idea" for name in shared])
    terms = np.zeros(len(own))
    for _ in range(ROUNDS):
        fitted = np.linalg.solve(normal, rows.T @ (weights * (ratings - terms[whose])))
        misses = np.bincount(whose, weights * (ratings - rows @ fitted))
        terms = misses / (np.bincount(whose, weights) + PENALTY_FOR_AN_IDEA)
    learnt = dict(zip([*shared, *own], [*fitted.round(3), *terms.round(2)], strict=True))
    return {name: weight for name, weight in learnt.items() if name in shared or abs(weight) > 0.04}


def main() -> None:
    read_with(word_encoder())
    cards = []
    for request in tqdm(judged_requests(), mininterval=10):
        brief = brief_for(request)
        cards += [*cards_for(request, brief, embedder), *cards_for(request, brief, NO_EMBEDDER)]
    WEIGHTS.write_text(json.dumps(fit(cards), indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
