"""Every store's products in one numbering, as they stand between two changes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime

import numpy as np
from django.utils import timezone
from numpy.typing import NDArray

from agents.domain.message import Money
from agents.domain.money import convert
from agents.domain.vectors import dot_products
from giftgenius.catalog.models import Product, Store
from giftgenius.process.prepared import Prepared

from .catalogue import Loaded
from .memo import Memo
from .offers import Details, details, live_products
from .vectors import ROWS_PER_QUERY, batches

Mask = NDArray[np.bool_]
Wanted = tuple[int, str]  # a product's place, and the country to ship it to

REMEMBERED_PRODUCTS = 12_000

_live = Prepared(live_products)


class Stock:
    """It holds until a store changes, or until `expires`, when a sale or an offer turns."""

    def __init__(
        self, stores: Sequence[tuple[Store, Loaded]], hidden: set[tuple[int, str]], now: datetime
    ) -> None:
        self._now = now
        self._stores = [store for store, _ in stores]
        self._loaded = [loaded for _, loaded in stores]
        self._shelves = [loaded.shelf for loaded in self._loaded]
        self._starts = np.cumsum([0, *(len(shelf.keys) for shelf in self._shelves)])
        self._prices = [shelf.prices(now.timestamp()) for shelf in self._shelves]
        self._shown = np.array(
            [(store.pk, key) not in hidden for store, one in stores for key in one.shelf.keys],
            dtype=bool,
        )
        self._details: Memo[Wanted, Details] = Memo(REMEMBERED_PRODUCTS)
        self.expires = min(shelf.next_price_change(now.timestamp()) for shelf in self._shelves)
        self.word_indexes = [shelf.words for shelf in self._shelves]
        self.has_vector = np.concatenate([loaded.has_vector for loaded in self._loaded])

    def similarities(self, queries: NDArray[np.float32]) -> NDArray[np.float32]:
        """A row for each query, a column for each product."""
        result = np.zeros((len(queries), len(self._shown)), dtype=np.float32)
        for start, loaded in zip(self._starts, self._loaded, strict=False):
            if loaded.vectors is not None:
                result[:, start : start + len(loaded.vectors)] = dot_products(
                    loaded.vectors, queries
                ).T
        return result

    def vectors(self, places: NDArray[np.intp], width: int) -> NDArray[np.float32]:
        if len(self._loaded) == 1 and (vectors := self._loaded[0].vectors) is not None:
            return vectors[places]
        result = np.zeros((len(places), width), dtype=np.float32)
        owners = self._owners(places)
        for owner in set(owners.tolist()):
            if (vectors := self._loaded[owner].vectors) is not None:
                result[owners == owner] = vectors[places[owners == owner] - self._starts[owner]]
        return result

    def eligible(
        self, country: str, max_price: Money | None, stores: tuple[int, ...] | None = None
    ) -> Mask:
        shown = self._shown & self._affordable(max_price) if max_price else self._shown
        if stores is not None:
            chosen = [store.pk in stores for store in self._stores]
            shown = shown & np.repeat(chosen, np.diff(self._starts))
        sold_there = shown & self._sold_in(country)
        # With nothing at all for the country, the hard rules get to see why, and to say so.
        return sold_there if sold_there.any() else shown

    def spread(self, among: Mask, limit: int, featured: frozenset[str]) -> list[int]:
        """The featured, then others from dear to cheap, and more thinly the cheaper they get."""
        places = np.flatnonzero(among)
        places = places[np.argsort(-np.concatenate(self._prices)[places], kind="stable")]
        if (spare := len(places) - limit) > 0:
            places = places[np.arange(limit) + (spare * np.linspace(0, 1, limit) ** 2).astype(int)]
        first = [
            int(start) + place
            for start, store, shelf in zip(self._starts, self._stores, self._shelves, strict=False)
            if any(name.startswith(f"store:{store.pk}:") for name in featured)
            for place, key in enumerate(shelf.keys)
            if f"store:{store.pk}:{key}" in featured and among[start + place]
        ]
        return first + places.tolist()

    def details(self, wanted: Iterable[Wanted]) -> dict[Wanted, Details]:
        return self._details.get(wanted, self._read_details)

    def _read_details(self, wanted: list[Wanted]) -> dict[Wanted, Details]:
        """From the live rows, so that an index that lags an import shows nothing untrue."""
        rows = self._rows(list({place for place, _ in wanted}))
        ends = (product.expires_at for product, _ in rows.values())
        self.expires = min([self.expires, *(end.timestamp() for end in ends if end)])
        return {
            (place, country): details(*rows[place], country, self._now)
            for place, country in wanted
            if place in rows
        }

    def _rows(self, places: list[int]) -> dict[int, tuple[Product, Store]]:
        by_owner: defaultdict[int, dict[str, int]] = defaultdict(dict)
        for place, owner in zip(places, self._owners(np.array(places)).tolist(), strict=True):
            by_owner[owner][self._shelves[owner].keys[place - self._starts[owner]]] = place
        return {
            place_of[product.key]: (product, self._stores[owner])
            for owner, place_of in by_owner.items()
            for keys in batches(list(place_of), ROWS_PER_QUERY)
            for product in _live.objects(self._stores[owner].pk, keys, timezone.now())
        }

    def _owners(self, places: NDArray[np.intp]) -> NDArray[np.intp]:
        return np.searchsorted(self._starts, places, side="right") - 1

    def _affordable(self, most: Money) -> Mask:
        masks = []
        for shelf, prices in zip(self._shelves, self._prices, strict=True):
            caps = np.array([_cap(most, currency) for currency, *_ in shelf.markets])
            masks.append(prices <= caps[shelf.facts["market"]])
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
