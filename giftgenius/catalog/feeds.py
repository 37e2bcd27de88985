"""Fetching stores' feeds again, so that prices and stock stay true."""

import asyncio
import logging
from datetime import timedelta
from urllib.parse import urlsplit

from django.utils import timezone

from agents.guard.symptoms import Symptom
from giftgenius.catalog import imports
from giftgenius.catalog.formats.records import FileProblem
from giftgenius.catalog.models import FeedKind, Import, Store
from giftgenius.catalog.remote.fetching import fetch
from giftgenius.catalog.store_settings import without_login
from giftgenius.health.incidents import file_incident

logger = logging.getLogger(__name__)

DOWNLOAD_SECONDS = 300
RETRY_AFTER = timedelta(hours=1)


def refresh_due_feeds() -> None:
    """Safe to call from several processes at once: each feed is claimed by one."""
    due = Store.objects.exclude(feed_url="").filter(feed_due_at__lte=timezone.now())
    for pk, hours in list(due.order_by("feed_due_at").values_list("pk", "feed_hours")):
        # Claimed only until the retry, in case this process dies.
        claimed_until = timezone.now() + RETRY_AFTER
        if due.filter(pk=pk).update(feed_due_at=claimed_until) and _refresh(pk):
            still_ours = Store.objects.filter(pk=pk, feed_due_at=claimed_until)
            still_ours.update(feed_due_at=timezone.now() + timedelta(hours=hours))


def feed_host(store: Store) -> str:
    """The only part of a feed's address that is safe to show."""
    return urlsplit(store.feed_url).hostname or ""


def fetch_for(record: Import, address: str, kind: str = "") -> bytes:
    """Fetch a file or a shop's list. If it is the first time, the record gets what was found."""
    fetched = asyncio.run(fetch(address, kind, DOWNLOAD_SECONDS))
    if not kind:
        record.feed_url, record.feed_kind = fetched.address, fetched.kind
        if fetched.kind != FeedKind.FILE:
            record.source = f"{fetched.kind.label} at {urlsplit(address).hostname}"[:255]
            if not record.shop_url and not (record.unattended and record.target.shop_url):
                record.shop_url = without_login(fetched.address)
    return fetched.content


def _refresh(store_id: int) -> bool:
    store = Store.objects.get(pk=store_id)
    record = store.imports.create(source=f"Feed at {feed_host(store)}"[:255], unattended=True)
    try:
        with imports.noting_failure(record):
            content = fetch_for(record, store.feed_url, store.feed_kind)
            _keep_findings(record, store)
            imports.import_content(record, content)
    except FileProblem:
        pass  # the record has its message
    except Exception:
        logger.exception("Refreshing the feed of store %s failed", store.pk)
    if record.status != Import.Status.DONE:
        detail = f"The feed of {store.name} wasn't refreshed. {record.problem}"
        if record.status == Import.Status.HELD:
            detail += " The old products stay until someone confirms it under Imports."
        file_incident(tool="search_gifts_local_store", symptom=Symptom.FEED, detail=detail)
    return record.status == Import.Status.DONE


def _keep_findings(record: Import, store: Store) -> None:
    """At once, and only if staff haven't given the store another address meanwhile."""
    if record.feed_kind:
        unchanged = Store.objects.filter(pk=store.pk, feed_url=store.feed_url)
        unchanged.update(feed_url=record.feed_url, feed_kind=record.feed_kind)
        imports.note(record, feed_url="", feed_kind="", shop_url=record.shop_url)
