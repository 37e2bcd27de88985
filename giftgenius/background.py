"""Work that outlives the request that started it."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any

from django.db import connections, transaction

logger = logging.getLogger(__name__)

_tasks: set[asyncio.Task[Any]] = set()  # the event loop itself holds them only weakly


def spawn(work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
    # A fresh context: the request's would tie the task to that request's database thread.
    task = asyncio.create_task(work, context=Context())
    _tasks.add(task)
    task.add_done_callback(_finished)
    return task


def _finished(task: asyncio.Task[Any]) -> None:
    _tasks.discard(task)
    if not task.cancelled() and (error := task.exception()):
        logger.error("A background task failed", exc_info=error)


def run_in_background(function: Callable[..., object], *args: object) -> None:
    """Call a module-level function with JSON arguments, once the transaction commits."""
    transaction.on_commit(lambda: start_thread(function, *args))


def start_thread(function: Callable[..., object], *args: object) -> threading.Thread:
    def work() -> None:
        try:
            function(*args)
        except Exception:
            logger.exception("%s failed", function.__name__)
        finally:
            connections.close_all()

    thread = threading.Thread(target=work, name=function.__name__, daemon=True)
    thread.start()
    return thread
