"""Answer a batch of queries."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache

import numpy as np
from django.utils import timezone

from agents.candidates import Candidate
from agents.products import ProductQuery
from giftgenius.catalog.models import HiddenProduct, Store

from .catalogue import catalogue, tidy_connection
from .embedding import current_model
from .scoring import best, blend, with_feedback
from .stock import Stock
from .word_index import word_scores
from .words import wanted_part

# Feedback reorders this many of the leading matches.
POOL = 120

Match = tuple[int, float]  # a product's place in the stock, and its relevance

_last: tuple[object, Stock] | None = None


def search(queries: Sequence[ProductQuery]) -> list[list[Candidate]]:
    with tidy_connection():
        if not queries or not (stock := _current_stock()):
            return [[] for _ in queries]
        now = timezone.now()
        ranked = list(zip(queries, _rank(stock, queries, now), strict=True))
        wanted = {(place, query.country) for query, matches in ranked for place, _ in matches}
        candidates = stock.candidates(wanted, now)
    return [
        [
            candidate.model_copy(update={"query": query.text, "relevance": relevance})
            for place, relevance in matches
            if (candidate := candidates.get((place, query.country)))
        ]
        for query, matches in ranked
    ]


def _current_stock() -> Stock | None:
    global _last
    stores = catalogue.current()
    hidden = set(HiddenProduct.objects.values_list("store", "key"))
    state = hidden, [(loaded, _terms(store)) for store, loaded in stores]
    last = _last
    if not last or last[0] != state:
        _last = last = (state, Stock(stores, hidden)) if stores else None
    return last[1] if last else None


def _terms(store: Store) -> list[object]:
    return [getattr(store, field.attname) for field in store._meta.fields]


def _rank(stock: Stock, queries: Sequence[ProductQuery], now: datetime) -> list[list[Match]]:
    texts = [wanted_part(query.text) for query in queries]
    model = current_model() if stock.has_vector.any() else None
    vectors = model.embed_queries(texts) if model else None
    similarities = None if vectors is None else stock.similarities(vectors)
    eligible = cache(stock.eligible)
    ranked = []
    for number, (query, text) in enumerate(zip(queries, texts, strict=True)):
        scores = word_scores(stock.word_indexes, text)
        if similarities is not None and text:
            scores = blend(scores, similarities[number], stock.has_vector)
        scores *= eligible(query.country, query.max_price, now)
        places = best(scores, max(POOL, query.limit))
        scores = scores[places]
        if vectors is not None:
            scores = with_feedback(scores, stock.vectors(places, vectors.shape[1]))
        order = np.argsort(-scores, kind="stable")[: query.limit]
        ranked.append(list(zip(places[order].tolist(), scores[order].tolist(), strict=True)))
    return ranked
