"""Answer a batch of queries."""

from collections.abc import Sequence

import numpy as np
from django.utils import timezone

from agents.candidates import Candidate
from agents.products import ProductQuery
from giftgenius.catalog.models import HiddenProduct

from .catalogue import catalogue, tidy_connection
from .embedding import current_model
from .offers import on_offer, to_candidate
from .scoring import best
from .word_index import word_scores


def search(queries: Sequence[ProductQuery]) -> list[list[Candidate]]:
    with tidy_connection():
        stores = catalogue.current()
        if not stores:
            return [[] for _ in queries]
        now = timezone.now()
        hidden = set(HiddenProduct.objects.values_list("store", "key"))
        owners = [(store, key) for store, loaded in stores for key in loaded.shelf.keys]
        results = []
        for query in queries:
            scores = word_scores([loaded.shelf.words for _, loaded in stores], query.text)
            if model := current_model():
                vector = model.embed_queries([query.text])[0]
                scores = 0.5 * scores + 0.5 * np.concatenate(
                    [
                        np.zeros(len(d.shelf.keys), dtype=np.float32)
                        if d.vectors is None
                        else d.vectors @ vector
                        for _, d in stores
                    ]
                )
            if query.max_price:
                cap = query.max_price
                scores *= np.concatenate(
                    [
                        (d.shelf.prices(now.timestamp()) <= float(cap.amount))
                        | np.array([m[0] != cap.currency for m in d.shelf.markets], dtype=bool)[
                            d.shelf.facts["market"]
                        ]
                        for _, d in stores
                    ]
                )
            places = [
                p
                for p in best(scores, query.limit + len(hidden))
                if (owners[p][0].pk, owners[p][1]) not in hidden
            ][: query.limit]
            rows = {
                (store.pk, product.key): product
                for store, _ in stores
                for product in on_offer(store.pk, store.generation).filter(
                    key__in=[owners[p][1] for p in places]
                )
            }
            results.append(
                [
                    to_candidate(product, owners[p][0], query.country, now).model_copy(
                        update={"query": query.text, "relevance": float(scores[p])}
                    )
                    for p in places
                    if (product := rows.get((owners[p][0].pk, owners[p][1])))
                ]
            )
        return results
