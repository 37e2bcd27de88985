"""Keeps our own outages and overload from being taken for a tool's failure."""

import asyncio
import errno

from agents.guard.clock import OurDelay, time_limit

FREE_THREAD_SECONDS = 1.0
MAX_CAUSES = 10

# Every database driver, and Django, has these names from PEP 249.
_DATABASE_DOWN = {"InterfaceError", "OperationalError"}
_EXHAUSTED = {errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM, errno.ENOSPC}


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
    if isinstance(error, OurDelay):
        return "Our own processor or database was too slow"
    try:
        async with time_limit(FREE_THREAD_SECONDS):
            await asyncio.to_thread(int)
    except TimeoutError:
        return "Our threads for looking up host names were all busy"
    return ""
