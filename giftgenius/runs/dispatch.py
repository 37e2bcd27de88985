"""Gets each running run worked on: in the server's own event loop, or in a worker's."""

import asyncio
import logging
from contextlib import suppress

from django.conf import settings
from django.db import transaction

from giftgenius.process.background import spawn
from giftgenius.process.database import DATABASE_DOWN, on_database_thread
from giftgenius.runs.events import publish_change
from giftgenius.runs.runner import work_on
from giftgenius.runs.storage import abandoned_runs

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 1.0
DRAIN_SECONDS = 3.0


class Dispatcher:
    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self._sweeper: asyncio.Task[None] | None = None
        self._working: dict[asyncio.Task[None], str] = {}

    def start(self) -> None:
        """Work on runs in this process, including those that another has left."""
        self.loop = asyncio.get_running_loop()
        self._sweeper = spawn(self._keep_sweeping())

    async def stop(self) -> None:
        """Let short turns finish; the others go on from their checkpoints in the next process."""
        if self._sweeper:
            self._sweeper.cancel()
            self._sweeper = None
        if self._working:
            await asyncio.wait(self._working, timeout=DRAIN_SECONDS)
        for task in self._working:
            task.cancel()
        await asyncio.gather(*self._working, return_exceptions=True)

    def launch(self, run_id: str) -> None:
        """From any thread. With no server in this process, one that sweeps will find the run."""
        if self.loop and self.loop.is_running():
            self.loop.call_soon_threadsafe(self.work_on, run_id)

    def announce(self, run_id: str) -> None:
        """From any thread: tell the run's other tabs about a change that a user made."""
        if self.loop and self.loop.is_running():
            self.loop.call_soon_threadsafe(lambda: spawn(publish_change(run_id)))

    def work_on(self, run_id: str) -> asyncio.Task[None] | None:
        """A process that is stopping leaves the run to the next one's sweep."""
        if self._sweeper is None:
            return None
        task = spawn(_work_while_database_lasts(run_id))
        self._working[task] = run_id
        task.add_done_callback(self._working.pop)
        return task

    async def _keep_sweeping(self) -> None:
        while True:
            try:
                await self._sweep()
            except Exception:
                logger.exception("Looking for abandoned runs failed")
            await asyncio.sleep(SWEEP_SECONDS)

    async def _sweep(self) -> None:
        with suppress(*DATABASE_DOWN):
            for run_id in await on_database_thread(abandoned_runs)():
                if run_id not in self._working.values():
                    self.work_on(run_id)


async def _work_while_database_lasts(run_id: str) -> None:
    with suppress(*DATABASE_DOWN):  # its lease runs out, and a sweep finds it
        await work_on(run_id)


dispatcher = Dispatcher()


def dispatch(run_id: str) -> None:
    """Call it in the transaction that set the run going."""
    if settings.GIFTGENIUS_WORKERS:
        from giftgenius.runs.jobs import defer_run

        defer_run(run_id)
    else:
        transaction.on_commit(lambda: dispatcher.launch(run_id))
