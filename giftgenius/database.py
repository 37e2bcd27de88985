"""How async code reaches the database."""

from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from asgiref.sync import sync_to_async
from django.db import InterfaceError, OperationalError, connection

P = ParamSpec("P")
T = TypeVar("T")

DATABASE_DOWN = (InterfaceError, OperationalError)


def on_database_thread(function: Callable[P, T]) -> Callable[P, Coroutine[Any, Any, T]]:
    """All runs share that thread and its connection, so the function must be quick."""

    @wraps(function)
    def reconnecting(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return function(*args, **kwargs)
        except DATABASE_DOWN:
            connection.close()  # the next call opens a new one
            raise

    return sync_to_async(reconnecting)
