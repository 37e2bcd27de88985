"""Requests to one site, under one deadline. Errors omit the address, which may hold a key."""

import asyncio
import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TypeVar

import httpx2
from pydantic import TypeAdapter, ValidationError

from agents.shops.base import seconds_to_wait
from agents.shops.connection import HEADERS
from giftgenius.catalog.formats.limits import check_size
from giftgenius.catalog.formats.records import FileProblem

T = TypeVar("T")

SILENCE_SECONDS = 60
PAUSE_SECONDS = 0.25  # between a shop's pages: it has visitors to serve
TRIES = 6
LONGEST_WAIT = 120


class Unanswered(FileProblem):
    """The site is there, but what was asked for isn't."""

    def __init__(self, message: str, status: int = 200) -> None:
        super().__init__(message)
        self.status = status


@dataclass
class Answer:
    status: int
    headers: httpx2.Headers
    content: bytes


class Visit:
    def __init__(self, client: httpx2.AsyncClient) -> None:
        self._client = client
        self._pause = 0.0

    async def file(self, address: str) -> bytes:
        answer = await self._get(address, {})
        if answer.status != httpx2.codes.OK:
            raise Unanswered(f"The feed's server answered HTTP {answer.status}.", answer.status)
        return answer.content

    async def json(
        self, address: str, shape: TypeAdapter[T], **query: str | int
    ) -> tuple[T, httpx2.Headers]:
        answer = await self._patiently(address, query)
        if answer.status != httpx2.codes.OK:
            raise Unanswered(f"The shop answered HTTP {answer.status}.", answer.status)
        self._pause = PAUSE_SECONDS
        try:
            # A stray byte-order mark in a WordPress plug-in comes before every reply.
            text = answer.content.decode("utf-8-sig", errors="replace")
            return shape.validate_json(text), answer.headers
        except ValidationError:
            raise Unanswered("The shop's answer isn't a whole list of products.") from None

    async def _patiently(self, address: str, query: dict[str, str | int]) -> Answer:
        wait = self._pause
        for attempt in range(TRIES):
            await asyncio.sleep(wait)
            answer = await self._get(address, query)
            asked = answer.headers.get("Retry-After")
            if answer.status != 429 and not (answer.status == 503 and asked):
                return answer
            if (wait := seconds_to_wait(asked or 2**attempt)) > LONGEST_WAIT:
                break
        raise FileProblem(f"The shop is limiting requests (HTTP {answer.status}). Try again later.")

    async def _get(self, address: str, query: dict[str, str | int]) -> Answer:
        content = io.BytesIO()
        url = httpx2.URL(address).copy_merge_params(query) if query else address
        async with self._client.stream("GET", url) as response:
            if response.status_code == httpx2.codes.OK:
                check_size(int(response.headers.get("Content-Length", 0)))
                async for chunk in response.aiter_bytes():
                    content.write(chunk)
                    check_size(content.tell())
        return Answer(response.status_code, response.headers, content.getvalue())


@asynccontextmanager
async def visit(seconds: float) -> AsyncIterator[Visit]:
    headers = {"User-Agent": HEADERS["User-Agent"], "Accept-Encoding": "gzip"}
    try:
        async with (
            asyncio.timeout(seconds),
            httpx2.AsyncClient(
                headers=headers, follow_redirects=True, timeout=SILENCE_SECONDS
            ) as client,
        ):
            yield Visit(client)
    except (TimeoutError, httpx2.TimeoutException):
        raise FileProblem("The products took too long to download.") from None
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
        name = type(error).__name__
        raise FileProblem(f"The products couldn't be downloaded ({name}).") from None
