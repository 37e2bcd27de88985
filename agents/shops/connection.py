"""Sending a request to a shop, over connections that are kept for the next one."""

import asyncio
import ssl
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import cache, cached_property
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any

import httpx2

from agents.guard.http import excerpt, failure_for_status, parse_json, read_text
from agents.guard.symptoms import Symptom, ToolFailure

# Amazon's and Shopify's terms ask an agent to name itself in this form.
HEADERS = {"User-Agent": "Agent/GiftGenius", "Accept": "application/json"}

_clients: dict[
    asyncio.AbstractEventLoop, tuple[httpx2.AsyncClient, AsyncIterator[httpx2.AsyncClient]]
] = {}


@dataclass(frozen=True)
class Reply:
    status: int
    headers: httpx2.Headers
    text: str

    @cached_property
    def _json(self) -> Any:
        return parse_json(self.text)

    def data(self) -> Any:
        """The JSON of a successful reply. Any other raises its failure."""
        if not httpx2.codes.is_success(self.status):
            raise failure_for_status(self.status, self.text)
        return self._json

    def peek(self, *path: str) -> Any:
        """A field that the reply may have, whatever its status or state."""
        try:
            return dig(self._json, *path)
        except ToolFailure:
            return None

    def failure(self, symptom: Symptom) -> ToolFailure:
        return ToolFailure(symptom, f"HTTP {self.status}: {excerpt(self.text)}")


def dig(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


async def send(method: str, url: str, **request: Any) -> Reply:
    client = await _client()
    async with client.stream(method, url, **request) as response:
        return Reply(response.status_code, response.headers, await read_text(response))


async def _client() -> httpx2.AsyncClient:
    """Connections belong to the event loop that opened them, so each loop has its own client."""
    loop = asyncio.get_running_loop()
    if loop not in _clients:
        lifetime = _client_for(loop)
        _clients[loop] = (await anext(lifetime), lifetime)
    return _clients[loop][0]


async def _client_for(loop: asyncio.AbstractEventLoop) -> AsyncIterator[httpx2.AsyncClient]:
    """A generator, because asyncio closes those when their loop ends."""
    client = httpx2.AsyncClient(
        headers=HEADERS,
        verify=_tls(),
        timeout=None,  # the guard keeps the time
        limits=httpx2.Limits(max_connections=None, max_keepalive_connections=20),
        cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),  # visitors share this client
    )
    try:
        yield client
    finally:
        del _clients[loop]
        await client.aclose()


@cache
def _tls() -> ssl.SSLContext:
    return httpx2.create_ssl_context()
