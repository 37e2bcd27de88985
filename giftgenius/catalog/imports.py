"""The steps of an import, which the command, uploads and feeds share, each kept on its record."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.utils import timezone

from giftgenius.catalog import search
from giftgenius.catalog.formats.catalogue import read_catalogue
from giftgenius.catalog.formats.problems import NeedsHelp
from giftgenius.catalog.formats.records import Catalogue, FileProblem, Progress, no_progress
from giftgenius.catalog.models import Import, Store
from giftgenius.catalog.publishing import publish
from giftgenius.catalog.summary import summarise

logger = logging.getLogger(__name__)

UNEXPECTED = "Something went wrong on our side. The server's log has the details."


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
    return read_catalogue(
        content,
        currency=record.currency or store.currency,
        shop_url=record.shop_url or store.shop_url,
        mapping=record.mapping or store.mapping,
        progress=progress,
    )


def note_catalogue(record: Import, catalogue: Catalogue, status: Import.Status) -> None:
    note(
        record,
        status=status,
        problem="",
        summary=summarise(catalogue, record.target),
        columns=catalogue.columns,
        skipped=catalogue.skipped,
    )


def save_products(record: Import, catalogue: Catalogue, progress: Progress) -> None:
    note_catalogue(record, catalogue, Import.Status.WRITING)
    publish(record.target, catalogue.offers, progress)
    given = {"currency": record.currency, "shop_url": record.shop_url, "mapping": record.mapping}
    Store.objects.filter(pk=record.store_id).update(**{k: v for k, v in given.items() if v})
    note(record, status=Import.Status.INDEXING, percent=0)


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


def import_content(record: Import, content: bytes) -> None:
    """Every step in turn, with progress kept on the record."""
    catalogue = read_for(record, content, progress_of(record, 0, 60))
    save_products(record, catalogue, progress_of(record, 60, 100))
    del catalogue  # embedding can take minutes, and needs the memory more
    index_products(record, progress_of(record))
