"""The imported products as a place to search."""

from collections.abc import Sequence
from itertools import chain

from agents.brief import Brief
from agents.candidates import Candidate
from agents.messages import Money
from agents.products import Embedder, ProductQuery, ProductSearch
from agents.queues import offload
from agents.ranking.rank import ENOUGH
from agents.ranking.rules import allows
from agents.ranking.shortlist import shortlist
from agents.sources.base import Found, Source

DEPTH = 30
DEPTH_AT_ANY_PRICE = 15


class LocalStoreSource(Source):
    name = "search_gifts_local_store"
    label = "Our catalogue"
    description = "Real products imported from this site's own stores, with their own prices."

    def __init__(self, products: ProductSearch, embedder: Embedder) -> None:
        self._products = products
        self._embedder = embedder

    async def is_set_up(self) -> bool:
        return await offload(self._products.has_products)

    async def search(self, queries: Sequence[str], brief: Brief) -> Found:
        return Found(await offload(lambda: self.find(queries, brief)))

    def find(self, queries: Sequence[str], brief: Brief) -> list[Candidate]:
        budget = Money(amount=brief.budget_max, currency=brief.currency)
        seen = self._look([ProductQuery(text, brief.country, DEPTH, budget) for text in queries])
        best = shortlist(seen, brief, self._embedder)
        if sum(allows(candidate, brief) for candidate in best) >= ENOUGH:
            return best
        # The advice needs to know what a larger budget would buy.
        seen += self._look(
            [ProductQuery(text, brief.country, DEPTH_AT_ANY_PRICE) for text in queries]
        )
        return shortlist(seen, brief, self._embedder)

    def _look(self, queries: Sequence[ProductQuery]) -> list[Candidate]:
        return list(chain.from_iterable(self._products.search(queries)))
