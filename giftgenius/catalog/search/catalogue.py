"""This process's copy of the stores' indexes, kept in step with the database."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import UUID

import numpy as np
from django.conf import settings
from django.db import connection
from django.db.models import Exists, F, OuterRef
from numpy.typing import NDArray

from giftgenius.catalog.models import HiddenProduct, Product, Store

from .embedding import current_model, load_model
from .indexing import index_store
from .models import StoreIndex
from .offers import on_offer
from .shelf import LAYOUT, Shelf
from .vectors import load_vectors

logger = logging.getLogger(__name__)

# A store this small is indexed and loaded in the time of a few searches, so a search does it.
SMALL_STORE = 500


@dataclass(frozen=True)
class Loaded:
    stamp: UUID
    generation: int
    model: str
    shelf: Shelf
    vectors: NDArray[np.float32] | None


class Catalogue:
    def __init__(self) -> None:
        self._loaded: dict[int, Loaded] = {}
        self._loading = threading.Lock()
        self._in_background = threading.Lock()

    def has_products(self) -> bool:
        hidden = HiddenProduct.objects.filter(store=OuterRef("store"), key=OuterRef("key"))
        with tidy_connection():
            return any(
                on_offer(*store).filter(~Exists(hidden)).exists()
                for store in Store.objects.values_list("pk", "generation")
            )

    def current(self) -> list[tuple[Store, Loaded]]:
        """The stores as they are now. A large one keeps its old index until the new one loads."""
        stores = _stores()
        loaded = self._loaded
        if behind := [store for store in stores if self._is_behind(store)]:
            if not loaded:
                self.load()
            elif all(map(_is_small, behind)) and not self._in_background.locked():
                self.load()
            elif self._in_background.acquire(blocking=False):
                threading.Thread(target=self._load_in_background, name="search-index").start()
            loaded = self._loaded
        return [(store, loaded[store.pk]) for store in stores if store.pk in loaded]

    def load(self) -> None:
        with self._loading:
            stores = _stores()
            self._loaded = {s.pk: self._loaded[s.pk] for s in stores if s.pk in self._loaded}
            for store in filter(self._is_behind, stores):
                if loaded := _load(store):
                    self._loaded = {**self._loaded, store.pk: loaded}

    def _load_in_background(self) -> None:
        try:
            self.load()
        except Exception:
            logger.exception("Could not load the search index")
        finally:
            connection.close()
            self._in_background.release()

    def _is_behind(self, store: Store) -> bool:
        loaded = self._loaded.get(store.pk)
        wanted = (store.stamp, store.generation, settings.GIFTGENIUS_EMBEDDING_MODEL)
        return loaded is None or (loaded.stamp, loaded.generation, loaded.model) != wanted


@contextmanager
def tidy_connection() -> Iterator[None]:
    """Worker threads see no request end, which is when Django drops a broken connection."""
    try:
        yield
    finally:
        if not connection.in_atomic_block:
            connection.close_if_unusable_or_obsolete()


def _stores() -> list[Store]:
    return list(Store.objects.annotate(stamp=F("search_index__stamp")).order_by("pk"))


def _is_small(store: Store) -> bool:
    products = Product.objects.filter(store=store, generation=store.generation)
    return not products[SMALL_STORE:].exists()


def _load(store: Store) -> Loaded | None:
    indexes = StoreIndex.objects.filter(store=store, generation=store.generation, layout=LAYOUT)
    if not indexes.exists():
        index_store(store)
    if not (index := indexes.first()):
        return None
    shelf = Shelf.unpack(index.data)
    name = settings.GIFTGENIUS_EMBEDDING_MODEL
    vectors = load_vectors(name, shelf.facts["digest"]) if name else None
    if vectors is not None and not current_model():
        load_model(download=False)
    return Loaded(index.stamp, index.generation, name, shelf, vectors)


catalogue = Catalogue()
