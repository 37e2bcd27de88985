"""Replacing a store's products, all at once as far as any search can tell.

Rows are written in short transactions, so that nothing else waits long for the database. They
belong to a generation of their own, which nobody reads until the store points at it. It
does so once their index is built, and gets both in one transaction.
"""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Greatest
from django.utils import timezone

from giftgenius.catalog.formats.records import FileProblem, Offer, Progress, no_progress
from giftgenius.catalog.models import Product, Store
from giftgenius.catalog.search.indexing import build_index, save_index

BATCH = 1_000


def publish(store: Store, offers: Sequence[Offer], progress: Progress = no_progress) -> None:
    """Of two imports at once, the one that began to write later is the one that stays."""
    generation = begin_generation(store)
    try:
        for start in range(0, len(offers), BATCH):
            progress(start, len(offers))
            _insert(store, generation, offers[start : start + BATCH])
        _move_pointer(store, generation, len(offers), build_index(store, generation))
    except Exception:
        drop_unless_live(store.products.filter(generation=generation))
        raise
    progress(len(offers), len(offers))
    store.generation = generation
    drop_unless_live(store.products.filter(generation__lt=generation))


def drop_unless_live(products: QuerySet[Product]) -> None:
    unread = products.exclude(generation=F("store__generation"))
    while batch := list(unread.values_list("pk", flat=True)[:BATCH]):
        unread.filter(pk__in=batch).delete()


def begin_generation(store: Store) -> int:
    row = Store.objects.filter(pk=store.pk)
    with transaction.atomic():
        row.update(
            last_generation=Greatest("last_generation", "generation") + 1, written_at=timezone.now()
        )
        return row.values_list("last_generation", flat=True).get()


def _insert(store: Store, generation: int, offers: Sequence[Offer]) -> None:
    # bulk_create is several times slower, and holds SQLite's one lock while it builds its SQL.
    database = connections[DEFAULT_DB_ALIAS]
    names = [field.name for field in fields(Offer)]
    columns = [field for field in Product._meta.concrete_fields if field.name in names]

    def prepared(offer: Offer) -> Iterator[Any]:
        for column in columns:
            value = getattr(offer, column.name)
            plain = value is None or isinstance(value, str | int)
            yield value if plain else column.get_db_prep_save(value, database)

    rows = [(store.pk, generation, *prepared(offer)) for offer in offers]
    heading = ", ".join(database.ops.quote_name(column.name) for column in columns)
    with transaction.atomic(), database.cursor() as cursor:
        Store.objects.filter(pk=store.pk).update(written_at=timezone.now())
        cursor.executemany(
            f"INSERT INTO {Product._meta.db_table} (store_id, generation, {heading}) "
            f"VALUES (%s, %s{', %s' * len(columns)})",
            rows,
        )


def _move_pointer(store: Store, generation: int, size: int, index: bytes) -> None:
    with transaction.atomic():
        older = Store.objects.filter(pk=store.pk, generation__lt=generation)
        if not older.update(generation=generation, provisional=False):
            raise FileProblem("A later import of this store finished first, and its products stay.")
        if store.products.filter(generation=generation).count() != size:
            raise FileProblem("The import stood still so long that it was cleared. Try again.")
        save_index(store, generation, index)
