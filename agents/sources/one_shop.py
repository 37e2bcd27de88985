"""The imported products of one shop, for its own widget."""

import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, zip_longest

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.domain.message import Money
from agents.domain.ports import Embedder, ProductQuery, ProductSearch
from agents.domain.scope import ShopRange
from agents.ranking.counter.asks import Ask, asks_of
from agents.ranking.counter.choosing import in_order
from agents.ranking.counter.matching import matched, nearest_aisles
from agents.ranking.line_up import best_hits
from agents.ranking.queries import general_queries
from agents.ranking.recipient import recipient_of
from agents.ranking.rules import allows
from agents.sources.local_store import LocalStoreSource, translations

DEPTH = 16
DEPTH_AT_ANY_PRICE = 4
BROWSED = 60
COMPARED = 48  # by meaning, at a few milliseconds each the first time
NEAR_MISSES = 6
AISLES_DESCRIBED = 20


class OneShopSource(LocalStoreSource):
    def __init__(self, products: ProductSearch, embedder: Embedder, shop: ShopRange) -> None:
        super().__init__(products, embedder)
        self._shop = shop
        self.description = _what_it_sells(shop)

    async def is_set_up(self) -> bool:
        return self._shop.size > 0

    def find(self, queries: Sequence[str], brief: Brief) -> list[Candidate]:
        """What answers the visitor, the best of the range, and what more money would buy."""
        asks = asks_of(brief)
        theirs = self._search(queries, brief, DEPTH)
        pool, rest = self._gather(asks, theirs, queries, brief)
        products = matched(pool, asks, self._shop, self._embedder)
        products += matched(rest, (), self._shop, self._embedder)
        best = [one.candidate for one in in_order(products, brief, self._embedder)]
        if brief.model_leads:
            return [*(hit for hits in theirs for hit in best_hits(hits, brief)), *best]
        # Those passed over or out of reach show what the shop has, for the advice.
        misses = [one for one in products if one.id in brief.excluded_ids or not allows(one, brief)]
        misses.sort(key=lambda one: (-round(one.relevance, 1), one.price))
        return best + misses[:NEAR_MISSES]

    def _gather(
        self,
        asks: Sequence[Ask],
        theirs: list[list[Candidate]],
        queries: Sequence[str],
        brief: Brief,
    ) -> tuple[list[Candidate], list[Candidate]]:
        """The products to compare closely with the asks, and more that could fill a set."""
        texts = [ask.text for ask in asks]
        is_large = self._shop.size > BROWSED
        aisles = nearest_aisles(asks, self._shop, self._embedder) if is_large else []
        liked = [f"{card.title} {card.category}" for card in brief.liked]
        hits = (
            self._search([*texts, *aisles, *liked, *translations(queries, brief)], brief, DEPTH)
            + theirs
        )
        hits += self._search(texts, brief, DEPTH_AT_ANY_PRICE, any_price=True)
        [browsed] = self._search([""], brief, BROWSED)
        safe = general_queries(recipient_of(brief), brief.language)[:6] if is_large else []
        in_turns = filter(None, chain.from_iterable(zip_longest(*hits)))
        found = chain(in_turns, browsed, *self._search(safe, brief, DEPTH_AT_ANY_PRICE))
        products = list({one.id: one for one in found}.values())
        products.sort(key=lambda one: one.id not in brief.featured)
        return products[:COMPARED], products[COMPARED:]

    def _search(
        self, texts: Sequence[str], brief: Brief, limit: int, *, any_price: bool = False
    ) -> list[list[Candidate]]:
        """An empty text stands for a spread of the whole range."""
        most = None if any_price else Money(amount=brief.budget_max, currency=brief.currency)
        limit += 0 if any_price else min(len(brief.excluded_ids), BROWSED)
        query = ProductQuery("", brief.country, limit, most, self._shop.stores)
        spread = replace(query, browse=True, featured=brief.featured)
        return self._products.search([replace(query, text=t) if t else spread for t in texts])


def _what_it_sells(shop: ShopRange) -> str:
    aisles = {aisle.name: aisle.size for aisle in shop.aisles[:AISLES_DESCRIBED]}
    return (
        f"The products of the shop whose assistant you are: {shop.size} of them, from "
        f"{shop.lowest.normalize():f} to {shop.highest.normalize():f} {shop.currency}. Its own "
        f"category names, with counts: {json.dumps(aisles, ensure_ascii=False)}. Ask about these, "
        "not about hobbies, and search in their words. Each search also brings the best of the "
        "range: if nothing suits an interest, say so and offer those."
    )
