"""Work that is done on a schedule: plain blocking functions, which decide what is due."""

import asyncio
import logging

from django.utils.module_loading import import_string

from giftgenius.process.background import in_own_thread

logger = logging.getLogger(__name__)

# Once for the whole install.
EVERY_MINUTE = (
    "giftgenius.runs.tidy.tidy_runs",
    "giftgenius.people.circles.delete_unused",
    "giftgenius.catalog.feeds.refresh_due_feeds",
    "giftgenius.catalog.tidy.tidy_imports",
    "giftgenius.health.schedule.probe_if_due",
    "giftgenius.health.schedule.remind_if_due",
)
# In each process that works on runs, since it fills that process's memory and disk.
CATCH_UP = "giftgenius.catalog.search.catch_up"
# In the others, which still read requests.
FETCH_MODEL = "giftgenius.catalog.search.fetch_model"
# In every process, since each keeps its own copy.
LOAD_RATES = "giftgenius.catalog.rates.load_rates"


async def every_minute(path: str) -> None:
    function = import_string(path)
    while True:
        try:
            await in_own_thread(function)
        except Exception:
            logger.exception("%s failed", path)
        await asyncio.sleep(60)
