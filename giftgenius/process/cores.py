"""Keeps a busy process's Python on one core, and its long sums on the others. For Linux only.

Only one thread runs Python at a time. Spread over cores, they pass the interpreter back and forth
hundreds of times in a run, and each finds the caches cold.
"""

import asyncio
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

LOOK_EVERY_SECONDS = 0.25
# Of a core. Over a half, so that two processes which chose the same one both let go of it.
BUSY = 0.7
CORE_IN_STAT = 36  # counted from the end of the thread's name


class Cores:
    def __init__(self) -> None:
        self._ours: set[int] = set()
        self._others: set[int] = set()
        self._helpers = ThreadPoolExecutor(2, thread_name_prefix="sums")

    async def follow_the_load(self) -> None:
        if sys.platform != "linux":
            return
        with suppress(OSError):  # a sandbox may forbid it
            try:
                while True:
                    used, since = time.process_time(), time.monotonic()
                    await asyncio.sleep(LOOK_EVERY_SECONDS)
                    is_busy = time.process_time() - used > BUSY * (time.monotonic() - since)
                    (self.gather if is_busy else self.let_go)()
            finally:
                self.let_go()

    def gather(self) -> None:
        """Bring every thread to the core that this one is on."""
        if self._ours:
            return
        allowed = os.sched_getaffinity(0)
        stat = Path("/proc/thread-self/stat").read_text().rpartition(")")[2].split()
        if ours := allowed & {int(stat[CORE_IN_STAT])}:
            self._ours, self._others = ours, allowed - ours
            _confine(ours)

    def let_go(self) -> None:
        allowed, self._ours, self._others = self._ours | self._others, set(), set()
        if allowed:
            _confine(allowed)

    def beside(self, work: Callable[[], T]) -> T:
        """For milliseconds of work that leave the interpreter free, such as a model's."""
        if not (others := self._others):
            return work()

        def elsewhere() -> T:
            with suppress(OSError):
                os.sched_setaffinity(0, others)
            return work()

        return self._helpers.submit(elsewhere).result()


def _confine(allowed: set[int]) -> None:
    for thread in Path("/proc/self/task").iterdir():
        with suppress(ProcessLookupError):
            os.sched_setaffinity(int(thread.name), allowed)


cores = Cores()
