"""A worker process: it takes jobs until it is told to stop, and outlasts the database's restart."""

import asyncio
import logging
import signal

from procrastinate import PsycopgConnector
from procrastinate.contrib.django import app
from procrastinate.contrib.django.utils import connector_params

from giftgenius.operations.startup import start_worker
from giftgenius.process.background import spawn
from giftgenius.process.cores import cores
from giftgenius.process.database import on_database_thread
from giftgenius.process.jobs import STALLED_AFTER_SECONDS
from giftgenius.runs import jobs  # noqa: F401  (registers the job that works on a run)
from giftgenius.runs.dispatch import DRAIN_SECONDS, dispatcher
from giftgenius.runs.models import Run

logger = logging.getLogger(__name__)

JOBS_AT_ONCE = 250  # a run spends most of its time waiting for the model or a shop
RECONNECT_SECONDS = 1.0


async def work() -> None:
    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    start_worker()
    spawn(cores.follow_the_load())
    taking = asyncio.create_task(_keep_taking_jobs(stopping))
    await stopping.wait()
    taking.cancel()
    await asyncio.gather(taking, dispatcher.stop(), return_exceptions=True)


async def _keep_taking_jobs(stopping: asyncio.Event) -> None:
    """Procrastinate's worker ends when it loses the database."""
    while not stopping.is_set():
        try:
            await _take_jobs()
        except Exception as error:
            logger.warning("The job queue is unavailable: %s", type(error).__name__)
        await asyncio.sleep(RECONNECT_SECONDS)


async def _take_jobs() -> None:
    # The pool would wait ever longer between its attempts to reach a database that is down.
    await on_database_thread(Run.objects.exists)()
    # A small, impatient pool: it pauses for longer over each dead connection that it finds.
    connector = PsycopgConnector(kwargs=connector_params(), min_size=1, max_size=2, timeout=2)
    with app.replace_connector(connector):
        async with app.open_async():
            await app.run_worker_async(
                concurrency=JOBS_AT_ONCE,
                delete_jobs="always",
                fetch_job_polling_interval=0.5,
                update_heartbeat_interval=STALLED_AFTER_SECONDS / 6,
                stalled_worker_timeout=STALLED_AFTER_SECONDS,
                shutdown_graceful_timeout=DRAIN_SECONDS,
                install_signal_handlers=False,
            )
