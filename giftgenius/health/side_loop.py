"""An event loop for probes and drills, which blocking code starts."""

import asyncio
import threading
from collections.abc import Coroutine
from contextvars import Context
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    # A fresh context: the caller's would tie the work to the thread that is waiting for it.
    return Context().run(asyncio.run_coroutine_threadsafe, work, _loop()).result()


@cache
def _loop() -> asyncio.AbstractEventLoop:
    """One for the life of the process, because HTTP clients are kept for each loop."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="health", daemon=True).start()
    return loop
