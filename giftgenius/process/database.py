"""How async code reaches the database."""

import threading
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from asgiref.sync import sync_to_async
from django.db import InterfaceError, OperationalError, connection

P = ParamSpec("P")
T = TypeVar("T")

DATABASE_DOWN = (InterfaceError, OperationalError)
TRUSTED_SECONDS = 1.0

_this_thread = threading.local()
_side_threads = ThreadPoolExecutor(2, thread_name_prefix="side")


def on_database_thread(function: Callable[P, T]) -> Callable[P, Coroutine[Any, Any, T]]:
    """All runs share that thread and its connection, so the function must be quick."""
    return sync_to_async(_reconnecting(function))


def on_side_thread(function: Callable[P, T]) -> Callable[P, Coroutine[Any, Any, T]]:
    """For work that needs the database but may be slow, such as reading a visitor's text."""
    return sync_to_async(_reconnecting(function), thread_sensitive=False, executor=_side_threads)


def _reconnecting(function: Callable[P, T]) -> Callable[P, T]:
    @wraps(function)
    def reconnecting(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            _distrust_idle_connection()
            return function(*args, **kwargs)
        except DATABASE_DOWN:
            connection.close()  # the next call opens a new one
            raise

    return reconnecting


def _distrust_idle_connection() -> None:
    """The server may have restarted meanwhile, so have Django check before the next query."""
    last_used, _this_thread.last_used = getattr(_this_thread, "last_used", 0.0), time.monotonic()
    if _this_thread.last_used - last_used > TRUSTED_SECONDS and not connection.in_atomic_block:
        connection.close_if_unusable_or_obsolete()
