"""Index each store's current generation by words, once for all processes."""

from uuid import uuid4

from django.db import transaction
from django.db.models import F, QuerySet

from giftgenius.catalog.models import Store

from .models import StoreIndex
from .offers import on_offer
from .shelf import LAYOUT, Shelf
from .word_index import FIELD_CHARS
from .words import usual_language

LANGUAGE_SAMPLE = 500


def current_indexes() -> QuerySet[StoreIndex]:
    return StoreIndex.objects.filter(generation=F("store__generation"), layout=LAYOUT)


def index_words() -> None:
    for store in Store.objects.exclude(pk__in=current_indexes().values("store")):
        index_store(store)


def index_store(store: Store) -> None:
    data = build_index(store, store.generation)
    with transaction.atomic():
        # If a newer import has finished meanwhile, it may have deleted rows as they were read.
        if Store.objects.select_for_update().filter(pk=store.pk, generation=store.generation):
            save_index(store, store.generation, data)


def build_index(store: Store, generation: int) -> bytes:
    products = on_offer(store.pk, generation).defer("image_url", "purchase_url")
    sample = products.order_by("key").values_list("title", "description")[:LANGUAGE_SAMPLE]
    language = usual_language(text[:FIELD_CHARS] for row in sample for text in row)
    return Shelf.of(products.order_by("key").iterator(chunk_size=1000), language).pack()


def save_index(store: Store, generation: int, data: bytes) -> None:
    """For a transaction that holds the store's row."""
    indexes = StoreIndex.objects.filter(store=store)
    if not indexes.filter(generation=generation, layout=LAYOUT).exists():
        indexes.delete()
        indexes.create(store=store, generation=generation, layout=LAYOUT, stamp=uuid4(), data=data)
