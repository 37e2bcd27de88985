"""Sums up what some stores sell, once for each state of their catalogues."""

from functools import lru_cache

from agents.domain.scope import ShopRange
from agents.ranking.counter.outline import Stocked, outline
from giftgenius.catalog.models import HiddenProduct, Store
from giftgenius.catalog.search.offers import on_offer

MOST_READ = 20_000  # products of a store: more would not change the outline

StoreState = tuple[int, int, tuple[str, ...]]  # its id, generation and countries


def range_of(stores: tuple[int, ...]) -> ShopRange:
    rows = Store.objects.filter(pk__in=stores).order_by("pk")
    states = tuple(
        (pk, generation, tuple(countries))
        for pk, generation, countries in rows.values_list("pk", "generation", "countries")
    )
    hidden = HiddenProduct.objects.filter(store__in=stores).values_list("store", "key")
    return _range_of(states, frozenset(hidden))


@lru_cache(maxsize=256)
def _range_of(stores: tuple[StoreState, ...], hidden: frozenset[tuple[int, str]]) -> ShopRange:
    products = [
        Stocked(*facts)
        for pk, generation, _countries in stores
        for key, *facts in on_offer(pk, generation).values_list("key", *Stocked._fields)[:MOST_READ]
        if (pk, key) not in hidden
    ]
    served = dict.fromkeys(country for *_, countries in stores for country in countries)
    return outline(tuple(pk for pk, *_ in stores), products, tuple(served))
