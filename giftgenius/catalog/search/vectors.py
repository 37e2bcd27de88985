"""Keep a vector in the database for each product's text."""

import time
from collections.abc import Callable, Iterator
from datetime import timedelta
from typing import TypeVar
from uuid import uuid4

import numpy as np
from django.db.models import Q, QuerySet
from django.utils import timezone
from numpy.typing import NDArray

from .embedding import Model, load_model, model_name
from .indexing import current_indexes
from .models import StoreIndex, Vector
from .offers import on_offer
from .shelf import digest

T = TypeVar("T")

STORED_AS = np.dtype("<f2")
TEXTS_PER_WRITE = 64
ROWS_PER_QUERY = 512
# A process that has not written for this long has died, and another takes over.
ABANDONED_AFTER = timedelta(seconds=30)


def embed_missing(
    progress: Callable[[int, int], None] | None = None, *, in_background: bool = False
) -> None:
    """In the background, leave stores that another process is embedding, and rest half the time."""
    name = model_name()
    pending = current_indexes().exclude(embedded_with=name)
    if not name or not pending.exists() or not (model := load_model(download=True)):
        return
    finished = False
    for pk, store_id, generation in pending.values_list("pk", "store", "generation"):
        index = pending.filter(pk=pk, generation=generation)
        idle = Q(embedding_at=None) | Q(embedding_at__lt=timezone.now() - ABANDONED_AFTER)
        if (index.filter(idle) if in_background else index).update(embedding_at=timezone.now()):
            texts = _texts(store_id, generation)
            finished |= _embed_store(index, texts, model, progress, in_background)
    if finished and not pending.exists():
        _remove_stale(name)


def load_vectors(name: str, digests: NDArray[np.int64]) -> NDArray[np.float32] | None:
    """A row for each digest, zero where it has no vector yet; None if none has."""
    matrix = None
    in_order = np.argsort(digests).tolist()  # the order they were written in, and so quick to read
    for places in batches(in_order, ROWS_PER_QUERY):
        wanted = dict(zip(places, digests[places].tolist(), strict=True))
        rows = Vector.objects.filter(model=name, digest__in=wanted.values())
        stored = dict(rows.values_list("digest", "data"))
        if found := {place: stored[key] for place, key in wanted.items() if key in stored}:
            vectors = np.frombuffer(b"".join(found.values()), STORED_AS).reshape(len(found), -1)
            if matrix is None:
                matrix = np.zeros((len(digests), vectors.shape[1]), dtype=np.float32)
            matrix[list(found)] = vectors
    return matrix


def _texts(store_id: int, generation: int) -> dict[int, str]:
    """Titles alone: descriptions take twice as long to embed, and rank no better."""
    titles = on_offer(store_id, generation).values_list("title", flat=True)
    return {digest(title): title for title in titles.iterator()}


def _stored_digests(name: str) -> set[int]:
    return set(Vector.objects.filter(model=name).values_list("digest", flat=True))


def _embed_store(
    index: QuerySet[StoreIndex],
    texts: dict[int, str],
    model: Model,
    progress: Callable[[int, int], None] | None,
    in_background: bool,
) -> bool:
    """False if a newer import, or another process, made the rest needless."""
    missing = sorted(texts.keys() - _stored_digests(model.name))
    done = 0
    for batch in batches(missing, TEXTS_PER_WRITE):
        started = time.monotonic()
        vectors = [
            Vector(model=model.name, digest=key, data=_packed(model.encode(texts[key])))
            for key in batch
        ]
        Vector.objects.bulk_create(vectors, ignore_conflicts=True)
        done += len(batch)
        if progress:
            progress(done, len(missing))
        if not index.update(embedding_at=timezone.now()):
            return False
        if in_background:
            time.sleep(time.monotonic() - started)
    return bool(index.update(embedded_with=model.name, embedding_at=None, stamp=uuid4()))


def _packed(vector: NDArray[np.float32]) -> bytes:
    return vector.astype(STORED_AS).tobytes()


def _remove_stale(name: str) -> None:
    stored = list(Vector.objects.values_list("pk", "model", "digest"))
    used: set[int] = set()
    for store_id, generation in StoreIndex.objects.values_list("store", "store__generation"):
        used.update(_texts(store_id, generation))
    stale = [pk for pk, model, key in stored if model != name or key not in used]
    for batch in batches(stale, ROWS_PER_QUERY):
        Vector.objects.filter(pk__in=batch).delete()


def batches(items: list[T], size: int) -> Iterator[list[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))
