"""Time limits that stand still while work waits in one of our own queues."""

import asyncio
import os
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar, copy_context
from typing import TypeVar

T = TypeVar("T")

# More threads would only fight the event loop for the interpreter lock.
_threads = ThreadPoolExecutor(min(2, os.cpu_count() or 1), thread_name_prefix="compute")
_allowances: ContextVar[tuple["Allowance", ...]] = ContextVar("allowances", default=())


class Allowance:
    """A running time limit."""

    def __init__(self, timeout: asyncio.Timeout, seconds: float) -> None:
        self._timeout = timeout
        self._seconds = seconds
        self._spent = 0.0
        self._since = time.monotonic()
        self._pauses = 0
        self._open = True

    @property
    def spent(self) -> float:
        return self._spent + (0 if self._pauses else time.monotonic() - self._since)

    @property
    def expired(self) -> bool:
        return self._timeout.expired()

    def pause(self) -> None:
        self._spent = self.spent
        self._pauses += 1
        self._reschedule(None)

    def resume(self) -> None:
        self._pauses -= 1
        if not self._pauses:
            self._since = time.monotonic()
            self._reschedule(asyncio.get_running_loop().time() + self._seconds - self._spent)

    def close(self) -> None:
        self._open = False

    def _reschedule(self, when: float | None) -> None:
        if self._open and not self.expired:
            self._timeout.reschedule(when)


@asynccontextmanager
async def time_limit(seconds: float) -> AsyncIterator[Allowance]:
    """Like `asyncio.timeout`, but time under `queueing` is not counted."""
    async with asyncio.timeout(seconds) as timeout:
        allowance = Allowance(timeout, seconds)
        token = _allowances.set((*_allowances.get(), allowance))
        try:
            yield allowance
        finally:
            allowance.close()
            _allowances.reset(token)


@contextmanager
def queueing() -> Iterator[None]:
    """Stop the clocks of the enclosing time limits. The wait itself must be bounded."""
    allowances = _allowances.get()
    for allowance in allowances:
        allowance.pause()
    try:
        yield
    finally:
        for allowance in allowances:
            allowance.resume()


async def offload(work: Callable[[], T]) -> T:
    """Run CPU-bound work off the event loop and off the runs' database thread."""
    loop = asyncio.get_running_loop()
    started = asyncio.Event()

    def announce_and_work() -> T:
        loop.call_soon_threadsafe(started.set)
        return work()

    future = loop.run_in_executor(_threads, copy_context().run, announce_and_work)
    try:
        with queueing():
            await started.wait()
        return await future
    finally:
        future.cancel()
