"""Daphne, with limits on sizes and a gentle stop. Importing this installs Twisted's reactor."""

import asyncio
from collections.abc import Callable
from typing import Any

from daphne import server  # isort: skip
from autobahn.websocket import protocol as websocket_protocol
from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import WebRequest
from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest
from twisted.internet.defer import Deferred

from giftgenius.catalog.formats.limits import MAX_BYTES as MAX_FILE_BYTES
from giftgenius.process.background import spawn
from giftgenius.process.database import on_database_thread
from giftgenius.runs.dispatch import DRAIN_SECONDS, dispatcher

MAX_BODY_BYTES = 1_000_000
MAX_SOCKET_MESSAGE_BYTES = 64 * 1024
BACKLOG = 1024  # Twisted's 50 would make part of a burst wait a second to connect
LINGER_SECONDS = 2
CLOSING_SECONDS = 1

TOO_LARGE = (
    f"That is too much to send. The limit is {MAX_BODY_BYTES // 1_000_000} MB, "
    f"or {MAX_FILE_BYTES // 1_000_000} MB for staff who are signed in.\n"
).encode()

# For a debug line that is never logged, it lays out each new socket's settings in columns.
websocket_protocol.pformat = repr  # type: ignore[attr-defined,assignment]


class Server(server.Server):  # type: ignore[misc]
    def __init__(self, application: Any, host: str, port: int, ready: Callable[[], None]) -> None:
        (endpoint,) = build_endpoint_description_strings(host=host, port=port)
        super().__init__(
            application,
            endpoints=[f"{endpoint}:backlog={BACKLOG}"],
            websocket_max_message_size=MAX_SOCKET_MESSAGE_BYTES,
            websocket_max_frame_size=MAX_SOCKET_MESSAGE_BYTES,
            request_buffer_size=256 * 1024,
            ready_callable=self._bound_requests,
        )
        self._ready = ready
        self._ports: list[Any] = []

    def _bound_requests(self) -> None:
        build_protocol = self.http_factory.buildProtocol

        def build_bounded_protocol(address: Any) -> Any:
            protocol = build_protocol(address)
            protocol.requestFactory = BoundedRequest
            return protocol

        self.http_factory.buildProtocol = build_bounded_protocol
        self._ready()

    def listen_success(self, port: Any) -> None:
        self._ports.append(port)
        super().listen_success(port)

    def kill_all_applications(self) -> Deferred[None]:
        return Deferred.fromFuture(spawn(self._stop_gently()))

    async def _stop_gently(self) -> None:
        """Sockets go last, so that they still show the turns that end meanwhile."""
        for port in self._ports:
            port.stopListening()
        await dispatcher.stop()
        if requests := self._applications(of=WebRequest):
            await asyncio.wait(requests, timeout=DRAIN_SECONDS)
        if remaining := self._applications(of=object):
            for application in remaining:
                application.cancel()
            # A socket that is cancelled still waits for Redis, to leave its group.
            await asyncio.wait(remaining, timeout=CLOSING_SECONDS)

    def _applications(self, of: type) -> list[asyncio.Task[None]]:
        return [
            details["application_instance"]
            for protocol, details in self.connections.items()
            if isinstance(protocol, of) and "application_instance" in details
        ]


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Daphne takes in a whole body before the application hears of it, so the limit is here."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Twisted would parse an upload in memory, on the event loop, for nobody.
        super().__init__(*args, **kwargs, parsePOSTFormSubmission=False)
        self._size = 0
        self._is_large = False
        self._is_refused = False

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        self._check(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        self._size += len(data)
        self._check(self._size)  # a chunked body declares no length
        if not self._is_refused:
            super().handleContentChunk(data)

    def process(self) -> None:
        if not self._is_refused:
            super().process()

    def _check(self, size: int) -> None:
        if self._is_refused or size <= MAX_BODY_BYTES:
            return
        session_key = self.getCookie(settings.SESSION_COOKIE_NAME.encode())
        if not session_key or size > MAX_FILE_BYTES + MAX_BODY_BYTES:
            self._refuse()
        elif not self._is_large:
            self._is_large = True
            self.transport.pauseProducing()
            spawn(self._go_on_for_staff(session_key.decode("latin-1")))

    async def _go_on_for_staff(self, session_key: str) -> None:
        transport, allowed = self.transport, False
        try:
            allowed = await on_database_thread(_is_staff)(session_key)
        finally:
            if not allowed and not self.startedWriting:
                self._refuse()
            transport.resumeProducing()

    def _refuse(self) -> None:
        self._is_refused = True
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n"
            b"Content-Type: text/plain\r\nContent-Length: %d\r\n\r\n%b"
            % (len(TOO_LARGE), TOO_LARGE)
        )
        # Closing on a client that is still sending would lose it the answer.
        asyncio.get_running_loop().call_later(LINGER_SECONDS, self.transport.abortConnection)


def _is_staff(session_key: str) -> bool:
    request = HttpRequest()
    request.session = SessionStore(session_key)
    return get_user(request).is_staff
