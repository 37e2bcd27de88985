"""Every store's products in one numbering, as they stand between two changes."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

import numpy as np
from django.db.models import F
from numpy.typing import NDArray

from agents.candidates import Candidate
from agents.messages import Money
from agents.ranking.money import convert
from giftgenius.catalog.models import Product, Store

from .catalogue import Loaded
from .offers import next_price_change, to_candidate
from .vectors import ROWS_PER_QUERY, batches

Mask = NDArray[np.bool_]
Wanted = tuple[int, str]  # a product's place, and the country to ship it to

REMEMBERED_CANDIDATES = 5000


class Stock:
    def __init__(self, stores: Sequence[tuple[Store, Loaded]], hidden: set[tuple[int, str]]):
        self._stores = [store for store, _ in stores]
        self._loaded = [loaded for _, loaded in stores]
        self._shelves = [loaded.shelf for loaded in self._loaded]
        self._starts = np.cumsum([0, *(len(shelf.keys) for shelf in self._shelves)])
        self._candidates: dict[Wanted, tuple[Candidate, datetime | None]] = {}
        self._shown = np.array(
            [(store.pk, key) not in hidden for store, one in stores for key in one.shelf.keys],
            dtype=bool,
        )
        self.word_indexes = [shelf.words for shelf in self._shelves]
        self.has_vector = np.concatenate([loaded.has_vector for loaded in self._loaded])

    def similarities(self, queries: NDArray[np.float32]) -> NDArray[np.float32]:
        """A row for each query, a column for each product."""
        result = np.zeros((len(queries), len(self._shown)), dtype=np.float32)
        for start, loaded in zip(self._starts, self._loaded, strict=False):
            if loaded.vectors is not None:
                result[:, start : start + len(loaded.vectors)] = (loaded.vectors @ queries.T).T
        return result

    def vectors(self, places: NDArray[np.intp], width: int) -> NDArray[np.float32]:
        result = np.zeros((len(places), width), dtype=np.float32)
        owners = self._owners(places)
        for owner in set(owners.tolist()):
            if (vectors := self._loaded[owner].vectors) is not None:
                result[owners == owner] = vectors[places[owners == owner] - self._starts[owner]]
        return result

    def eligible(self, country: str, max_price: Money | None, now: datetime) -> Mask:
        shown = self._shown & self._affordable(max_price, now) if max_price else self._shown
        sold_there = shown & self._sold_in(country)
        # With nothing at all for the country, the hard rules get to see why, and to say so.
        return sold_there if sold_there.any() else shown

    def candidates(self, wanted: set[Wanted], now: datetime) -> dict[Wanted, Candidate]:
        """Read from the live rows, so an index that lags an import shows nothing untrue."""
        found = {}
        for one in wanted:
            candidate, until = self._candidates.get(one, (None, None))
            if candidate and (until is None or now < until):
                found[one] = candidate
        missing = wanted - found.keys()
        if len(self._candidates) + len(missing) > REMEMBERED_CANDIDATES:
            self._candidates = {}
        rows = self._rows(list({place for place, _ in missing}))
        for place, country in missing:
            if place in rows:
                product, store = rows[place]
                found[place, country] = candidate = to_candidate(product, store, country, now)
                self._candidates[place, country] = candidate, next_price_change(product, now)
        return found

    def _rows(self, places: list[int]) -> dict[int, tuple[Product, Store]]:
        by_owner: defaultdict[int, dict[str, int]] = defaultdict(dict)
        for place, owner in zip(places, self._owners(np.array(places)).tolist(), strict=True):
            by_owner[owner][self._shelves[owner].keys[place - self._starts[owner]]] = place
        live = Product.objects.filter(generation=F("store__generation")).exclude(in_stock=False)
        return {
            place_of[product.key]: (product, self._stores[owner])
            for owner, place_of in by_owner.items()
            for keys in batches(list(place_of), ROWS_PER_QUERY)
            for product in live.filter(store=self._stores[owner], key__in=keys)
        }

    def _owners(self, places: NDArray[np.intp]) -> NDArray[np.intp]:
        return np.searchsorted(self._starts, places, side="right") - 1

    def _affordable(self, most: Money, now: datetime) -> Mask:
        masks = []
        for shelf in self._shelves:
            caps = np.array([_cap(most, currency) for currency, *_ in shelf.markets])
            masks.append(shelf.prices(now.timestamp()) <= caps[shelf.facts["market"]])
        return np.concatenate(masks)

    def _sold_in(self, country: str) -> Mask:
        masks = []
        for store, shelf in zip(self._stores, self._shelves, strict=True):
            served = [store.countries or countries for _, *countries in shelf.markets]
            sold = np.array([not names or country in names for names in served], dtype=bool)
            masks.append(sold[shelf.facts["market"]])
        return np.concatenate(masks)


def _cap(most: Money, currency: str) -> float:
    amount = convert(most.amount, most.currency, currency)
    return np.inf if amount is None else float(amount)
