"""The imported products as a place to search."""

from collections.abc import Sequence
from itertools import chain

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Found
from agents.domain.message import Money
from agents.domain.ports import Embedder, ProductLookUp, ProductQuery, ProductSearch
from agents.guard.clock import offload
from agents.ranking.counter.asks import asks_of
from agents.ranking.line_up import best_hits, share_of
from agents.ranking.queries import queries_for
from agents.ranking.shortlist import shortlist
from agents.sources.base import Source

DEPTH = 24
DEPTH_FOR_A_MODEL = 8
DEPTH_AT_ANY_PRICE = 12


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

    async def renew(self, stored: Sequence[Candidate], country: str) -> list[Candidate]:
        if not isinstance(products := self._products, ProductLookUp):
            return []
        now = await offload(lambda: products.look_up([item.id for item in stored], country))
        return [item.model_copy(update=now.get(item.id, {"in_stock": False})) for item in stored]

    def find(self, queries: Sequence[str], brief: Brief) -> list[Candidate]:
        budget = Money(amount=brief.budget_max, currency=brief.currency)
        if brief.model_leads:
            # Rules other than the budget seldom bite, unless there are some.
            is_picky = brief.avoid or brief.budget_min or brief.deliver_by or brief.excluded_ids
            depth = DEPTH if is_picky or brief.situations else DEPTH_FOR_A_MODEL
            asked = [ProductQuery(text, brief.country, depth, budget) for text in queries]
            found_by = self._products.search(asked)
            return [hit for each in found_by for hit in best_hits(each, brief, share_of(queries))]
        # The profile has our name for a thing, "hat", where the shop may share theirs, "beanie".
        theirs = [ask.text for ask in asks_of(brief) if not ask.topic][:1] if brief.wanted else []
        texts = (*queries, *translations(queries, brief), *theirs)
        searches = [ProductQuery(text, brief.country, DEPTH, budget) for text in texts]
        # The advice needs to know what a larger budget would buy.
        searches += [ProductQuery(text, brief.country, DEPTH_AT_ANY_PRICE) for text in queries[:2]]
        results = self._products.search(searches)
        found: dict[str, Candidate] = {}
        for match in chain.from_iterable(results):
            if match.id not in found or match.relevance > found[match.id].relevance:
                found[match.id] = match
        return shortlist(found.values(), brief, self._embedder)


def translations(queries: Sequence[str], brief: Brief) -> list[str]:
    """The first round again in the other language: a store's may not be the user's."""
    if list(queries[:1]) != queries_for(brief, 1)[:1]:
        return []
    if brief.language == "es":
        return queries_for(brief.model_copy(update={"language": "en"}), 1)
    return queries_for(brief.model_copy(update={"language": "es"}), 1)[:1]
