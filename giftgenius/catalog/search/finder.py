"""Answer a batch of queries."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from django.utils import timezone

from agents.domain.candidate import Candidate
from agents.domain.money import rates
from agents.domain.ports import ProductQuery
from giftgenius.catalog.models import HiddenProduct
from giftgenius.process.cores import cores
from giftgenius.process.prepared import Prepared

from .catalogue import catalogue, tidy_connection
from .embedding import Model, current_model
from .memo import Memo
from .offers import STORE_TERMS
from .scoring import best, blend, with_feedback
from .stock import Stock
from .word_index import word_scores
from .words import wanted_part

POOL = 120  # feedback reorders this many of the leading matches
REMEMBERED_QUERIES, REMEMBERED_LIMITS = 2000, 64

Matches = dict[int, float]  # relevance by place in the stock, best first


class Finder:
    """Serves one state of the catalogue, and so can remember its answers."""

    def __init__(self, state: object, stock: Stock, model: Model | None) -> None:
        self.state = state
        self.stock = stock
        self._model = model if stock.has_vector.any() else None
        self._matches: Memo[ProductQuery, Matches] = Memo(REMEMBERED_QUERIES)
        self._eligible = lru_cache(REMEMBERED_LIMITS)(stock.eligible)

    def search(self, queries: Sequence[ProductQuery]) -> list[list[Candidate]]:
        matches = self._matches.get(queries, self._rank)
        details = self.stock.details(
            (place, query.country) for query in queries for place in matches[query]
        )
        return [
            [
                Candidate(**fields, query=query.text, relevance=relevance)
                for place, relevance in matches[query].items()
                if (fields := details.get((place, query.country)))
            ]
            for query in queries
        ]

    def _rank(self, queries: list[ProductQuery]) -> dict[ProductQuery, Matches]:
        stock = self.stock
        texts = [wanted_part(query.text) for query in queries]
        vectors = self._model.embed_queries(texts) if self._model else None
        all_scores = np.stack([word_scores(stock.word_indexes, text) for text in texts])
        if vectors is not None:
            similarities = cores.beside(lambda: stock.similarities(vectors))
            all_scores = blend(all_scores, similarities, stock.has_vector)
        ranked = {}
        for query, text, scores in zip(queries, texts, all_scores, strict=True):
            among = self._eligible(query.country, query.max_price, query.stores)
            if query.browse:
                ranked[query] = dict.fromkeys(stock.spread(among, query.limit, query.featured), 0.0)
                continue
            scores *= among if text else 0
            places = best(scores, max(POOL, query.limit))
            scores = scores[places]
            if vectors is not None:
                scores = with_feedback(scores, stock.vectors(places, vectors.shape[1]))
            order = np.argsort(-scores, kind="stable")[: query.limit]
            ranked[query] = dict(zip(places[order].tolist(), scores[order].tolist(), strict=True))
        return ranked


_finder: Finder | None = None
_hidden = Prepared(lambda: HiddenProduct.objects.values_list("store", "key"))


def search(queries: Sequence[ProductQuery]) -> list[list[Candidate]]:
    with tidy_connection():
        finder = _current_finder()
        return finder.search(queries) if finder else [[] for _ in queries]


def _current_finder() -> Finder | None:
    global _finder
    stores, model, now = catalogue.current(), current_model(), timezone.now()
    hidden = set(_hidden.rows())
    terms = [(loaded, [getattr(store, name) for name in STORE_TERMS]) for store, loaded in stores]
    state = (terms, hidden, model, rates())
    finder = _finder
    if not finder or finder.state != state or finder.stock.expires <= now.timestamp():
        _finder = finder = Finder(state, Stock(stores, hidden, now), model) if stores else None
    return finder
