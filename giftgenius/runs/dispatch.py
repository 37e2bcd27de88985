"""Gets each running run worked on, in the server's own event loop."""

import asyncio
from contextlib import suppress
from typing import Any

from django.db import transaction

from giftgenius.background import spawn
from giftgenius.database import DATABASE_DOWN, on_database_thread
from giftgenius.runs.events import publish_change
from giftgenius.runs.runner import work_on
from giftgenius.runs.storage import abandoned_runs

SWEEP_SECONDS = 1.0
DRAIN_SECONDS = 3.0


class Dispatcher:
    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self._sweeper: asyncio.Task[None] | None = None
        self._working: dict[asyncio.Task[Any], str] = {}

    def start(self) -> None:
        self.loop = asyncio.get_running_loop()
        self._sweeper = spawn(self._sweep())

    async def stop(self) -> None:
        """Let short turns finish; the others go on from their checkpoints in the next process."""
        if self._sweeper:
            self._sweeper.cancel()
        if self._working:
            await asyncio.wait(self._working, timeout=DRAIN_SECONDS)
        for task in self._working:
            task.cancel()
        await asyncio.gather(*self._working, return_exceptions=True)

    def launch(self, run_id: str) -> None:
        """From any thread. With no server in this process, one that sweeps will find the run."""
        if self.loop and self.loop.is_running():
            self.loop.call_soon_threadsafe(self._work_on, run_id)

    def announce(self, run_id: str) -> None:
        """From any thread: tell the run's other tabs about a change that a user made."""
        if self.loop and self.loop.is_running():
            self.loop.call_soon_threadsafe(lambda: spawn(publish_change(run_id)))

    def _work_on(self, run_id: str) -> None:
        task = spawn(work_on(run_id))
        self._working[task] = run_id
        task.add_done_callback(self._working.pop)

    async def _sweep(self) -> None:
        while True:
            with suppress(*DATABASE_DOWN):
                for run_id in await on_database_thread(abandoned_runs)():
                    if run_id not in self._working.values():
                        self._work_on(run_id)
            await asyncio.sleep(SWEEP_SECONDS)


dispatcher = Dispatcher()


def dispatch(run_id: str) -> None:
    """Call it in the transaction that set the run going."""
    transaction.on_commit(lambda: dispatcher.launch(run_id))
