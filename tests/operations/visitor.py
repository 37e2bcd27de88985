"""Uses the pages and the socket as the widget's script does, without the cost of a browser."""

import asyncio
import secrets
import ssl
import time
from contextlib import suppress
from dataclasses import dataclass

import httpx2
import websockets
from selectolax.lexbor import LexborHTMLParser

from tests.support.turns import NIECE

POLL_SECONDS_ALONE, POLL_SECONDS_BESIDE_SOCKET = 0.7, 4.0
RETRY_SECONDS = 0.5
UNUSED_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # each client would load the certificates


@dataclass(frozen=True)
class Screen:
    path: str
    revision: int
    status: str
    pushed: bool = False

    @classmethod
    def of(cls, html, pushed=False):
        if view := LexborHTMLParser(html).css_first("#view[data-status]"):
            data = view.attributes
            return cls(data["data-path"], int(data["data-revision"]), data["data-status"], pushed)
        return None

    @property
    def run_id(self):
        return self.path.split("/")[2]


class Visitor:
    def __init__(self, url, address="192.0.2.1"):
        self.url, self.address, self.token = url, address, secrets.token_hex(32)
        self.screen = None
        self._socket_is_open = False
        self._heard_at = 0.0

    async def request(self, method, path, **options):
        headers = {"X-Visitor": self.token, "HX-Request": "true", "X-Forwarded-For": self.address}
        async with httpx2.AsyncClient(headers=headers, verify=UNUSED_TLS, timeout=60) as client:
            return await client.request(method, self.url + path, **options)

    def socket(self, query=""):
        return websockets.connect(
            f"{self.url.replace('http', 'ws')}{self.screen.path}socket/{query}",
            origin=self.url,
            subprotocols=["giftgenius", self.token],
            additional_headers={"X-Forwarded-For": self.address},
            proxy=None,
            close_timeout=1,
        )

    async def ask(self, text=NIECE):
        await self._submit("/", text=text, request_key=secrets.token_hex(8))

    async def refine(self, action):
        await self._submit(f"{self.screen.path}refine/", do=action, revision=self.screen.revision)

    async def _submit(self, path, **form):
        """Again and again, as a person does who is told that it didn't go through."""
        while True:
            with suppress(httpx2.TransportError):
                response = await self.request("POST", path, data=form)
                if response.status_code in (200, 409):  # 409: the last try did go through
                    self.screen = Screen.of(response.text)
                    return
                assert response.status_code in (429, 503), response.status_code
            await asyncio.sleep(RETRY_SECONDS)

    async def ending(self):
        """The screen on which the turn ends."""
        watchers = [asyncio.create_task(self._listen()), asyncio.create_task(self._poll())]
        try:
            done, _ = await asyncio.wait(watchers, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for watcher in watchers:
                watcher.cancel()
            await asyncio.wait(watchers)
        return self.screen

    async def _listen(self):
        pause, query = RETRY_SECONDS, f"?unless={self.screen.revision}"
        while self.screen.status == "running":
            with suppress(OSError, websockets.WebSocketException):
                async with self.socket(query) as socket:
                    self._socket_is_open, self._heard_at = True, time.monotonic()
                    while self.screen.status == "running":
                        self._show(Screen.of(await socket.recv(), pushed=True))
                        self._heard_at = time.monotonic()
                    return
            self._socket_is_open = False
            await asyncio.sleep(pause)
            pause, query = pause * 2, ""

    async def _poll(self):
        while self.screen.status == "running":
            await asyncio.sleep(POLL_SECONDS_ALONE)
            silence = time.monotonic() - self._heard_at
            if self._socket_is_open and silence < POLL_SECONDS_BESIDE_SOCKET:
                continue
            self._heard_at = time.monotonic()
            with suppress(httpx2.TransportError):
                path = f"{self.screen.path}?unless={self.screen.revision}"
                response = await self.request("GET", path)
                assert response.status_code in (200, 204, 503), response.status_code
                self._show(Screen.of(response.text))

    def _show(self, screen):
        if screen and screen.revision > self.screen.revision:
            self.screen = screen
