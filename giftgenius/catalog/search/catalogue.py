"""This process's copy of the stores' indexes, kept in step with the database."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from uuid import UUID

import numpy as np
from django.db import connection
from django.db.models import QuerySet
from django.utils import timezone
from numpy.typing import NDArray

from giftgenius.catalog.models import Product, Store
from giftgenius.process.prepared import Prepared

from .embedding import load_model, model_name
from .indexing import current_indexes, index_store, index_words
from .offers import for_sale, not_hidden, store_terms
from .shelf import Shelf
from .vectors import load_vectors

logger = logging.getLogger(__name__)

# A store this small is indexed and loaded in the time of a few searches, so a search does it.
SMALL_STORE = 500
# A larger store's finished index loads in a thread, which searches give this many seconds.
HEAD_START = 0.3
KEYS_SAMPLED = 50

_current_stamps = Prepared(lambda: current_indexes().values_list("store", "stamp"))


@Prepared
def _any_offer(store_id: int, generation: int, now: datetime) -> QuerySet[Product, tuple[int]]:
    products = for_sale(now).filter(store=store_id, generation=generation)
    return not_hidden(products).values_list("pk")[:1]


@dataclass(frozen=True, eq=False)
class Loaded:
    stamp: UUID
    shelf: Shelf
    model: str = ""
    vectors: NDArray[np.float32] | None = None

    @cached_property
    def has_vector(self) -> NDArray[np.bool_]:
        if self.vectors is None:
            return np.zeros(len(self.shelf.keys), dtype=bool)
        return np.asarray(self.vectors.any(axis=1))


class Catalogue:
    def __init__(self) -> None:
        self.in_use = False
        self._loaded: dict[int, Loaded] = {}
        self._loading = threading.Lock()
        self._starting = threading.Lock()
        self._loader: threading.Thread | None = None
        self._wait_until = 0.0

    def has_products(self) -> bool:
        with tidy_connection():
            return any(
                _any_offer.rows(store.pk, store.generation, timezone.now())
                for store in store_terms.objects()
            )

    def current(self) -> list[tuple[Store, Loaded]]:
        """The stores as they are now. A large one keeps its old index until the new one loads."""
        if not self.in_use:
            self.load()
        stores = store_terms.objects()
        stamps = _stamps()
        for gone in self._loaded.copy().keys() - {store.pk for store in stores}:
            self._loaded.pop(gone, None)
        for store in stores:
            if not self._holds(store.pk, stamps.get(store.pk)):
                self._follow(store, is_indexed=store.pk in stamps)
        return [(store, loaded) for store in stores if (loaded := self._loaded.get(store.pk))]

    def load(self) -> None:
        """Bring every store up to date, indexing any whose import stopped short of that."""
        index_words()
        self._load_changed()
        self.in_use = True

    def _holds(self, store_id: int, stamp: UUID | None) -> bool:
        loaded = self._loaded.get(store_id)
        wanted = (stamp, model_name())
        return loaded is not None and (loaded.stamp, loaded.model) == wanted

    def _follow(self, store: Store, *, is_indexed: bool) -> None:
        products = Product.objects.filter(store=store, generation=store.generation)
        if not products[SMALL_STORE:].exists():
            if not is_indexed:
                index_store(store)
            self._load_store(store.pk)
        elif is_indexed:
            if not self._still_serves(store.pk, products):
                self._load_words(store.pk)
            self._start_loader().join(max(0, self._wait_until - time.monotonic()))

    def _still_serves(self, store_id: int, products: QuerySet[Product]) -> bool:
        """An old index finds products by their keys, so it is of no use once those have changed."""
        keys = loaded.shelf.keys if (loaded := self._loaded.get(store_id)) else []
        sample = keys[:: max(1, len(keys) // KEYS_SAMPLED)]
        return 2 * products.filter(key__in=sample).count() > len(sample)

    def _start_loader(self) -> threading.Thread:
        with self._starting:
            if not (self._loader and self._loader.is_alive()):
                self._wait_until = time.monotonic() + HEAD_START
                self._loader = threading.Thread(target=self._load_in_thread, name="search-index")
                self._loader.start()
            return self._loader

    def _load_in_thread(self) -> None:
        try:
            self._load_changed()
        except Exception:
            logger.exception("Could not load the search index")
        finally:
            connection.close()

    def _load_changed(self) -> None:
        with self._loading:
            for store_id, stamp in _stamps().items():
                if not self._holds(store_id, stamp):
                    self._load_store(store_id)

    def _load_words(self, store_id: int) -> Loaded | None:
        """Words serve the new products at once, and the old vectors make room for the new."""
        if not (index := current_indexes().filter(store=store_id).first()):
            return None
        self._loaded[store_id] = loaded = Loaded(index.stamp, Shelf.unpack(index.data))
        return loaded

    def _load_store(self, store_id: int) -> None:
        if (loaded := self._load_words(store_id)) and (name := model_name()):
            vectors = load_vectors(name, loaded.shelf.facts["digest"])
            if vectors is not None:
                load_model(download=False)  # the importing process may just have fetched it
            self._loaded[store_id] = replace(loaded, model=name, vectors=vectors)


@contextmanager
def tidy_connection() -> Iterator[None]:
    """Worker threads see no request end, which is when Django drops a broken connection."""
    try:
        yield
    finally:
        if not connection.in_atomic_block:
            connection.close_if_unusable_or_obsolete()


def _stamps() -> dict[int, UUID]:
    return dict(_current_stamps.rows())


catalogue = Catalogue()
