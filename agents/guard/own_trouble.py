"""Keeps our own outages and overload from being taken for a tool's failure."""

import asyncio
import errno
import math
import traceback
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from agents.queues import Allowance, offload, time_limit

TICK_SECONDS = 0.1
SHORTEST_TICK = 0.01
FREE_THREAD_SECONDS = 1.0
MAX_CAUSES = 10

# Every database driver, and Django, has these names from PEP 249.
_DATABASE_DOWN = {"InterfaceError", "OperationalError"}
_EXHAUSTED = {errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM, errno.ENOSPC}


@asynccontextmanager
async def fair_limit(seconds: float) -> AsyncIterator[Allowance]:
    """Like `time_limit`, but time in which the event loop ran late is not counted either."""
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle

    def tick(left: float, before: float, length: float) -> None:
        nonlocal timer
        now = clock.spent
        left -= min(now - before, length)
        if left <= 0:
            timeout.reschedule(loop.time())
            return
        length = min(TICK_SECONDS, max(left, SHORTEST_TICK))
        timer = loop.call_later(length, tick, left, now, length)

    async with time_limit(math.inf) as clock, asyncio.timeout(None) as timeout:
        first = min(TICK_SECONDS, seconds)
        timer = loop.call_later(first, tick, seconds, 0.0, first)
        try:
            yield clock
        finally:
            timer.cancel()


def is_our_error(error: BaseException, depth: int = MAX_CAUSES) -> bool:
    """Our database is down, or this machine has run out of something."""
    if isinstance(error, MemoryError) or error.args == ("can't start new thread",):
        return True
    if isinstance(error, OSError) and error.errno in _EXHAUSTED:
        return True
    if any(kind.__name__ in _DATABASE_DOWN for kind in type(error).__mro__):
        return True
    causes = getattr(error, "exceptions", [error.__cause__ or error.__context__])
    return depth > 0 and any(is_our_error(cause, depth - 1) for cause in causes if cause)


async def our_delay(error: TimeoutError) -> str:
    """What of ours held up a call that ran out of time, or "" if nothing did."""
    cancellation = error.__context__ or error  # its traceback shows where the call was waiting
    waits = traceback.walk_tb(cancellation.__traceback__)
    if any(frame.f_code is offload.__code__ for frame, _ in waits):
        return "Our own processor or database was too slow"
    try:
        async with fair_limit(FREE_THREAD_SECONDS):
            await asyncio.to_thread(int)
    except TimeoutError:
        return "Our threads for looking up host names were all busy"
    return ""
