"""Bounds the requests and sockets that one server process takes on."""

import asyncio
from collections import Counter
from collections.abc import Callable, Coroutine
from contextvars import Context, copy_context
from typing import Any

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase

from giftgenius.operations.middleware import busy_response
from giftgenius.process.background import spawn
from giftgenius.runs.admission import client_of

Application = Callable[[Any, Any, Any], Coroutine[Any, Any, None]]

LANES = 12
MAX_REQUESTS_WAITING = 1000
MAX_WAIT_SECONDS = 8.0
MAX_SOCKETS_FOR_A_CLIENT = 250


class Pages(ASGIHandler):
    """Takes a request through all its middleware and its view in one visit to a thread."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)


class Lanes:
    """Serves pages on a few lasting threads, each of which keeps its database connection.

    Left alone, Django starts a thread and opens a connection for every request, without limit.
    """

    def __init__(self, pages: ASGIHandler) -> None:
        self._pages = pages
        self._turnstile = asyncio.Semaphore(LANES)
        self._idle: list[Context] = []
        self._waiting = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not await self._gets_a_turn():
            await self._pages.send_response(busy_response(), send)
            return
        try:
            await self._serve(scope, receive, send)
        finally:
            self._turnstile.release()

    async def _gets_a_turn(self) -> bool:
        """A short queue can be a slow one too, when pages wait for a shop or the database."""
        if self._waiting >= MAX_REQUESTS_WAITING:
            return False
        self._waiting += 1
        try:
            async with asyncio.timeout(MAX_WAIT_SECONDS):
                return await self._turnstile.acquire()
        except TimeoutError:
            return False
        finally:
            self._waiting -= 1

    async def _serve(self, scope: Any, receive: Any, send: Any) -> None:
        lane = self._idle.pop() if self._idle else await spawn(_new_lane())
        try:
            await asyncio.create_task(self._pages(scope, receive, send), context=lane.copy())
        finally:
            self._idle.append(lane)


async def _new_lane() -> Context:
    # Never left, so its thread stays. Django's own, entered inside this one, changes nothing.
    await ThreadSensitiveContext().__aenter__()  # type: ignore[no-untyped-call]
    return copy_context()


class SocketLimit:
    """Refuses the handshake of a socket too many. Its page asks again, and polls meanwhile."""

    def __init__(self, sockets: Application) -> None:
        self._sockets = sockets
        self._open = 0
        self._open_for: Counter[str] = Counter()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        client = client_of(scope)
        is_full = 0 < settings.GIFTGENIUS_MAX_SOCKETS <= self._open
        if is_full or self._open_for[client] >= MAX_SOCKETS_FOR_A_CLIENT:
            await receive()
            await send({"type": "websocket.close"})
            return
        self._count(client, +1)
        try:
            await self._sockets(scope, receive, send)
        finally:
            self._count(client, -1)

    def _count(self, client: str, change: int) -> None:
        self._open += change
        self._open_for[client] += change
        if not self._open_for[client]:
            del self._open_for[client]
