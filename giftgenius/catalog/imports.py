"""The steps of an import, which the command, uploads and feeds share, each kept on its record."""

import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import IO, Any

from django.utils import timezone

from giftgenius.catalog import search
from giftgenius.catalog.formats.catalogue import read_catalogue
from giftgenius.catalog.formats.problems import NeedsHelp
from giftgenius.catalog.formats.records import Catalogue, FileProblem, Progress, no_progress
from giftgenius.catalog.matching import count_lost, hide_successors, keep_made_up_keys
from giftgenius.catalog.models import Import, Store, UploadPart
from giftgenius.catalog.publishing import publish
from giftgenius.catalog.summary import summarise

logger = logging.getLogger(__name__)

UNEXPECTED = "Something went wrong on our side. The server's log has the details."
OUTDATED = (
    "The store has changed since that preview, and this would now remove more. Check it again."
)
SUPERSEDED = "A later import has taken its place."
PASSED_ON = ("currency", "shop_url", "mapping", "feed_url", "feed_kind")
PART_BYTES = 1 << 20
# An unattended import that loses more than this share, and at least this many, waits for staff.
SHARE_HELD = 0.25
FEWEST_HELD = 3


def note(record: Import, **changes: Any) -> None:
    """Save some fields, and with them the news that the import is still alive."""
    Import.objects.filter(pk=record.pk).update(updated_at=timezone.now(), **changes)
    for name, value in changes.items():
        setattr(record, name, value)


def progress_of(record: Import, start: int = 0, end: int = 100) -> Progress:
    def report(done: int, total: int) -> None:
        percent = start + (end - start) * done // max(total, 1)
        if percent != record.percent or done == 0:
            note(record, percent=percent)

    return report


def read_for(record: Import, content: bytes, progress: Progress = no_progress) -> Catalogue:
    """Read a file with the import's own settings or, failing those, its store's."""
    store = record.target
    catalogue = read_catalogue(
        content,
        currency=record.currency or store.currency,
        shop_url=record.shop_url or store.shop_url,
        mapping=record.mapping or store.mapping,
        progress=progress,
    )
    keep_made_up_keys(catalogue.offers, store)
    return catalogue


def note_catalogue(
    record: Import, catalogue: Catalogue, status: Import.Status, problem: str = ""
) -> None:
    note(
        record,
        status=status,
        problem=problem,
        summary=summarise(catalogue, record.target),
        columns=catalogue.columns,
        skipped=catalogue.skipped,
    )


def save_products(record: Import, catalogue: Catalogue, progress: Progress) -> None:
    note_catalogue(record, catalogue, Import.Status.WRITING)
    store = record.target
    hide_successors(catalogue.offers, store)
    publish(store, catalogue.offers, progress)
    given = {name: value for name in PASSED_ON if (value := getattr(record, name))}
    if record.feed_url:
        given["feed_due_at"] = timezone.now() + timedelta(hours=store.feed_hours)
    Store.objects.filter(pk=store.pk).update(**given)
    note(record, status=Import.Status.INDEXING, percent=0, feed_url="")
    discard_held(store)


def discard_held(store: Store, but: Import | None = None) -> None:
    """What a feed held earlier would now bring back old prices."""
    held = store.imports.filter(status=Import.Status.HELD).exclude(pk=but.pk if but else 0)
    held.update(status=Import.Status.DISCARDED, problem=SUPERSEDED)
    UploadPart.objects.filter(upload__store=store, upload__status=Import.Status.DISCARDED).delete()


def keep_content(record: Import, file: IO[bytes], part_bytes: int = PART_BYTES) -> None:
    record.parts.all().delete()
    while content := file.read(part_bytes):
        record.parts.create(content=content)


def index_products(record: Import, progress: Progress) -> None:
    """The products are live by now, so a fault here doesn't fail the import."""
    problem = ""
    try:
        search.index_products(progress)
    except Exception:
        logger.exception("Indexing after import %s failed", record.pk)
        problem = "Search couldn't be fully prepared. The server's log has the details."
    note(record, status=Import.Status.DONE, percent=100, problem=problem)


@contextmanager
def noting_failure(record: Import) -> Iterator[None]:
    try:
        yield
    except NeedsHelp as problem:
        note(record, status=Import.Status.FAILED, problem=str(problem), skipped=problem.skipped)
        raise
    except Exception as error:
        text = str(error) if isinstance(error, FileProblem) else UNEXPECTED
        note(record, status=Import.Status.FAILED, problem=text)
        raise


def heavy_loss(catalogue: Catalogue, store: Store) -> str:
    """A warning, if so many products would go that the file may be incomplete."""
    lost, present = count_lost(catalogue.offers, store)
    if lost < FEWEST_HELD or lost <= present * SHARE_HELD:
        return ""
    return f"It leaves out {lost:,} of the store's {present:,} products."


def import_content(record: Import, content: bytes) -> None:
    """Every step in turn, unless more would be removed than anyone has agreed to."""
    catalogue = read_for(record, content, progress_of(record, 0, 60))
    if record.unattended and (objection := heavy_loss(catalogue, record.target)):
        keep_content(record, io.BytesIO(content))
        note_catalogue(record, catalogue, Import.Status.HELD, objection)
        discard_held(record.target, but=record)
        return
    agreed = record.summary.get("removed")
    if agreed is not None and summarise(catalogue, record.target)["removed"] > agreed:
        note_catalogue(record, catalogue, Import.Status.READY, OUTDATED)
        return
    save_products(record, catalogue, progress_of(record, 60, 100))
    del catalogue  # embedding can take minutes, and needs the memory more
    index_products(record, progress_of(record))
