"""Work that is done on a schedule."""

import asyncio

from django.utils.module_loading import import_string

from giftgenius.background import start_thread

# Plain blocking functions. Each decides for itself whether anything is due.
EVERY_MINUTE = (
    "giftgenius.runs.tidy.tidy_runs",
    "giftgenius.catalog.feeds.refresh_due_feeds",
    "giftgenius.catalog.tidy.tidy_imports",
    "giftgenius.catalog.search.catch_up",
)


async def every_minute(path: str) -> None:
    function = import_string(path)
    while True:
        thread = start_thread(function)
        await asyncio.sleep(60)
        while thread.is_alive():  # noqa: ASYNC110 (a long job just skips its next turns)
            await asyncio.sleep(60)
