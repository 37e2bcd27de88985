"""Work that outlives the request that started it."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextvars import Context
from typing import Any

from django.conf import settings
from django.db import connections, transaction

logger = logging.getLogger(__name__)

_tasks: set[asyncio.Task[Any]] = set()  # the event loop itself holds them only weakly


def spawn(work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
    # A fresh context: the request's would tie the task to that request's database thread.
    task = asyncio.create_task(work, context=Context())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    task.add_done_callback(_report)
    return task


def _report(task: asyncio.Task[Any] | Future[None]) -> None:
    if not task.cancelled() and (error := task.exception()):
        logger.error("A background task failed", exc_info=error)


def run_in_background(function: Callable[..., object], *args: object) -> None:
    """Call a module-level function with JSON arguments, once the transaction commits.

    A worker calls it again if the first attempt fails or is cut short.
    """
    if settings.GIFTGENIUS_WORKERS:
        from giftgenius.process.jobs import defer_call

        defer_call(function, args)
    else:
        transaction.on_commit(lambda: _start_thread(function, *args).add_done_callback(_report))


async def in_own_thread(function: Callable[..., object], *args: object) -> None:
    """For long work: it takes no thread that runs need, and a stopping process does not wait."""
    await asyncio.wrap_future(_start_thread(function, *args))


def _start_thread(function: Callable[..., object], *args: object) -> Future[None]:
    outcome: Future[None] = Future()
    outcome.set_running_or_notify_cancel()

    def work() -> None:
        try:
            function(*args)
        except Exception as error:
            outcome.set_exception(error)
        else:
            outcome.set_result(None)
        finally:
            connections.close_all()

    threading.Thread(target=work, name=function.__name__, daemon=True).start()
    return outcome
