"""Fits the forecast of a card's rating to judged cards: `python -m training.forecast`.

Each line of `examples/judged` has a request, and a judge's rating of some ideas for it.
"""

import json
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import chain
from pathlib import Path
from typing import NamedTuple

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
from .examples import all_examples, judged_requests

WEIGHTS = Path(__file__).parents[1] / "agents/knowledge/data/ranking/forecast.json"
PENALTY, PENALTY_FOR_AN_IDEA = 2.0, 12.0  # few cards speak for any one idea
ROUNDS = 8


class Card(NamedTuple):
    signs: dict[str, float]
    rating: int


def brief_for(request: str) -> Brief:
    state = turns.first_turn(
        request, Profile(), today=date(2026, 3, 2), home_country="US", language="en"
    )
    state.profile = state.turn.reading.profile
    return rules_of(state)


def cards_for(ratings: dict[str, int], brief: Brief, model: Embedder) -> Iterator[Card]:
    """Those that today's reader and library still tie to the person."""
    relevance = Relevance(brief, model)
    for candidate in IdeasSource(model).gather(queries_for(brief, 1), brief):
        rating, idea = ratings.get(candidate.id.removeprefix("idea:")), idea_of(candidate)
        if rating is not None and idea and (ties := relevance.ties(candidate)):
            signs = signs_of(candidate, idea, ties, relevance, brief)
            yield Card(signs, rating)


def fit(cards: Sequence[Card]) -> dict[str, float]:
    """Ridge regression. The ideas' own terms, which are many, are fitted in turn with the rest."""
    names = sorted({name for card in cards for name in card.signs})
    own, shared = ([n for n in names if n.startswith("idea:") == flag] for flag in (True, False))
    places = {name: at for at, name in enumerate(own)}
    whose = np.array([next(places[n] for n in card.signs if n in places) for card in cards])
    rows = np.array([[card.signs.get(name, 0) for name in shared] for card in cards])
    ratings = np.array([card.rating for card in cards])
    normal = rows.T @ rows + PENALTY * np.diag([name != "any idea" for name in shared])
    terms = np.zeros(len(own))
    for _ in range(ROUNDS):
        fitted = np.linalg.solve(normal, rows.T @ (ratings - terms[whose]))
        misses = np.bincount(whose, ratings - rows @ fitted)
        terms = misses / (np.bincount(whose) + PENALTY_FOR_AN_IDEA)
    learnt = dict(zip([*shared, *own], [*fitted.round(3), *terms.round(2)], strict=True))
    return {name: weight for name, weight in learnt.items() if name in shared or abs(weight) > 0.04}


def main() -> None:
    taught = {example.message for example in all_examples() if not example.is_held_out}
    # What the reader and the matcher were taught makes them seem surer than they are.
    requests = [each for each in judged_requests().items() if each[0] not in taught]
    weights = {}
    for way, model in (("by meaning", embedder), ("by words", NO_EMBEDDER)):
        read_with(word_encoder() if model is embedder else None)
        cards = (
            cards_for(ratings, brief_for(request), model)
            for request, ratings in tqdm(requests, mininterval=10)
        )
        weights[way] = fit(list(chain(*cards)))
    WEIGHTS.write_text(json.dumps(weights, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
