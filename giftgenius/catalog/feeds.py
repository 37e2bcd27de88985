"""Fetching stores' feeds again, so that prices and stock stay true."""

import asyncio
import io
import logging
from datetime import timedelta
from urllib.parse import urlsplit

import httpx2
from django.utils import timezone

from agents.guard.symptoms import Symptom
from giftgenius.catalog import imports
from giftgenius.catalog.formats.limits import check_size
from giftgenius.catalog.formats.records import FileProblem
from giftgenius.catalog.models import Import, Store
from giftgenius.health.incidents import file_incident

logger = logging.getLogger(__name__)

DOWNLOAD_SECONDS = 300
SILENCE_SECONDS = 60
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


def _refresh(store_id: int) -> bool:
    store = Store.objects.get(pk=store_id)
    record = store.imports.create(source=f"Feed at {feed_host(store)}"[:255])
    try:
        with imports.noting_failure(record):
            imports.import_content(record, asyncio.run(_download(store.feed_url)))
    except FileProblem:
        pass  # the record has its message
    except Exception:
        logger.exception("Refreshing the feed of store %s failed", store.pk)
    if record.status == Import.Status.FAILED:
        detail = f"The feed of {store.name} wasn't refreshed. {record.problem}"
        file_incident(tool="search_gifts_local_store", symptom=Symptom.FEED, detail=detail)
    return record.status == Import.Status.DONE


async def _download(address: str) -> bytes:
    """Async for the sake of one deadline over the whole exchange. Errors omit the address."""
    content = io.BytesIO()
    try:
        async with (
            asyncio.timeout(DOWNLOAD_SECONDS),
            httpx2.AsyncClient(follow_redirects=True, timeout=SILENCE_SECONDS) as client,
            client.stream("GET", address, headers={"Accept-Encoding": "gzip"}) as response,
        ):
            if response.status_code != httpx2.codes.OK:
                raise FileProblem(f"The feed's server answered HTTP {response.status_code}.")
            check_size(int(response.headers.get("Content-Length", 0)))
            async for chunk in response.aiter_bytes():
                content.write(chunk)
                check_size(content.tell())
    except (TimeoutError, httpx2.TimeoutException):
        raise FileProblem("The feed took too long to download.") from None
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
        raise FileProblem(f"The feed couldn't be downloaded ({type(error).__name__}).") from None
    return content.getvalue()
