"""A file or an address given in the admin: kept, previewed, then imported or discarded."""

import io
from collections.abc import Iterable
from contextlib import suppress
from typing import IO, Any
from urllib.parse import urlsplit

from django.utils import timezone

from giftgenius.catalog import imports
from giftgenius.catalog.feeds import fetch_for
from giftgenius.catalog.formats.problems import NeedsHelp
from giftgenius.catalog.formats.records import FileProblem
from giftgenius.catalog.models import Import, Store
from giftgenius.catalog.store_names import drop_if_provisional
from giftgenius.process.background import run_in_background

PART_BYTES = imports.PART_BYTES
Status = Import.Status


def receive(store: Store, name: str, file: IO[bytes], shop_url: str = "") -> Import:
    record = Import.objects.create(store=store, source=name, shop_url=shop_url)
    imports.keep_content(record, file, PART_BYTES)
    run_in_background(preview, record.pk)
    return record


def connect(store: Store, address: str) -> Import:
    """Preview what is at an address. Confirming it makes that the store's feed."""
    source = (urlsplit(address).hostname or "")[:255]
    record = Import.objects.create(store=store, source=source, feed_url=address)
    run_in_background(preview, record.pk)
    return record


def revise(record: Import, **answers: Any) -> None:
    """Read the file again with other settings or columns."""
    if _advance(record, Import.WAITING, status=Status.READING, **answers):
        run_in_background(preview, record.pk)


def confirm(record: Import) -> None:
    if _advance(record, [Status.READY, Status.HELD], status=Status.WRITING, unattended=False):
        run_in_background(carry_out, record.pk)


def discard(record: Import) -> None:
    if _advance(record, Import.WAITING, status=Status.DISCARDED, problem="", feed_url=""):
        record.parts.all().delete()
        drop_if_provisional(record.store_id)


def preview(import_id: int) -> None:
    if not (record := Import.objects.filter(pk=import_id, status=Status.READING).first()):
        return
    with suppress(FileProblem), imports.noting_failure(record):
        if record.feed_url and not record.feed_kind:
            _fetch(record)
        try:
            catalogue = imports.read_for(record, _content(record), imports.progress_of(record))
        except NeedsHelp as problem:
            _ask_for_help(record, problem)
        else:
            imports.note_catalogue(record, catalogue, Status.READY)
    if record.status == Status.FAILED:
        record.parts.all().delete()


def carry_out(import_id: int) -> None:
    if not (record := Import.objects.filter(pk=import_id, status=Status.WRITING).first()):
        return
    with suppress(FileProblem), imports.noting_failure(record):
        imports.import_content(record, _content(record))
    if record.status not in Import.WAITING:
        record.parts.all().delete()


def _fetch(record: Import) -> None:
    imports.keep_content(record, io.BytesIO(fetch_for(record, record.feed_url)))
    found = ("source", "feed_url", "feed_kind", "shop_url")
    imports.note(record, **{name: getattr(record, name) for name in found})


def _ask_for_help(record: Import, problem: NeedsHelp) -> None:
    if not problem.asks:
        raise problem
    imports.note(
        record,
        status=Status.INCOMPLETE,
        problem=problem.finding,
        columns=problem.columns,
        summary={"asks": problem.asks},
        skipped=problem.skipped,
    )


def _advance(record: Import, current: Iterable[str], **changes: Any) -> bool:
    """Conditional, so that a second click or a stale tab does nothing."""
    row = Import.objects.filter(pk=record.pk, status__in=current)
    return bool(row.update(percent=0, updated_at=timezone.now(), **changes))


def _content(record: Import) -> bytes:
    return b"".join(record.parts.order_by("pk").values_list("content", flat=True))
