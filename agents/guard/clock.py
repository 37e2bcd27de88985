"""The one kind of time limit. It counts the work's own time, and none of our delays."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar, copy_context
from typing import Any, TypeVar

T = TypeVar("T")

TICK_SECONDS = 0.1
SHORTEST_TICK = 0.01

# More threads would only fight the event loop for the interpreter lock.
_threads = ThreadPoolExecutor(min(2, os.cpu_count() or 1), thread_name_prefix="compute")
_clocks: ContextVar[tuple["Clock", ...]] = ContextVar("clocks", default=())


class OurDelay(TimeoutError):
    """The time ran out during work that we had offloaded, so no outside service is to blame."""


class Clock:
    """Runs while any of its tasks is at work. A tick that comes late counts as on time."""

    def __init__(self, timeout: asyncio.Timeout, seconds: float) -> None:
        self._timeout, self._seconds = timeout, seconds
        self._loop = asyncio.get_running_loop()
        self._spent, self._since = 0.0, self._loop.time()
        self._timer: asyncio.TimerHandle | None = None
        self._open = True
        self.working: set[object] = {asyncio.current_task()}
        self.ran_out_in_our_hands = False
        self._wind()

    @property
    def spent(self) -> float:
        if not (self.working and self._timer):
            return self._spent
        return self._spent + max(0.0, min(self._loop.time(), self._timer.when()) - self._since)

    @property
    def expired(self) -> bool:
        return self._timeout.expired()

    def pause(self, task: object = None) -> None:
        self._settle()
        self.working.discard(task or asyncio.current_task())

    def resume(self, task: object = None) -> None:
        self._settle()
        self.working.add(task or asyncio.current_task())
        if self._open and not self._timer:
            self._wind()

    def close(self) -> None:
        self._settle()
        if self._timer:
            self._timer.cancel()
        self._open, self._timer = False, None

    def _settle(self) -> None:
        self._spent, self._since = self.spent, self._loop.time()

    def _wind(self) -> None:
        length = min(TICK_SECONDS, max(self._seconds - self._spent, SHORTEST_TICK))
        self._timer = self._loop.call_later(length if self._seconds > 0 else 0, self._tick)

    def _tick(self) -> None:
        self._settle()
        self._timer = None
        if self._spent >= self._seconds:
            self._open = False
            self._timeout.reschedule(self._loop.time())
        elif self.working:
            self._wind()


@asynccontextmanager
async def time_limit(seconds: float) -> AsyncIterator[Clock]:
    """Like `asyncio.timeout`, less the time spent `queueing` or behind a late event loop."""
    try:
        async with asyncio.timeout(None) as timeout:
            clock = Clock(timeout, seconds)
            token = _clocks.set((*_clocks.get(), clock))
            try:
                yield clock
            finally:
                clock.close()
                _clocks.reset(token)
    except TimeoutError as error:
        if clock.expired and clock.ran_out_in_our_hands:
            raise OurDelay from error
        raise


@contextmanager
def queueing() -> Iterator[None]:
    """This task waits in a queue of ours, which must be bounded. Other tasks' time still counts."""
    task = asyncio.current_task()
    clocks = [clock for clock in _clocks.get() if task in clock.working]
    for clock in clocks:
        clock.pause(task)
    try:
        yield
    finally:
        for clock in clocks:
            clock.resume(task)


def branch(
    work: Coroutine[Any, Any, T],
    start: Callable[[Coroutine[Any, Any, T]], asyncio.Task[T]] = asyncio.create_task,
) -> asyncio.Task[T]:
    """Start a task that keeps the enclosing clocks running while its parent is `queueing` on it."""
    task = start(work)
    for clock in _clocks.get():
        clock.resume(task)
        task.add_done_callback(clock.pause)
    return task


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
    except asyncio.CancelledError:
        for clock in _clocks.get():
            clock.ran_out_in_our_hands |= clock.expired
        raise
    finally:
        future.cancel()
