"""Limits the calls in flight to the model, and keeps our own backlog from being held against it."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass

from agents.guard.clock import queueing

FORGET_AFTER_SECONDS = 300
LOOK_EVERY_SECONDS = 0.1


class Overflow(Exception):
    """No place came free in time."""


@dataclass(frozen=True)
class Passage:
    since: float
    answered_before: int


class Gate:
    """It narrows when calls time out while others are answered, and widens on quick answers."""

    def __init__(self, most: int = 64, call_seconds: float = 8.0) -> None:
        self._most = self._width = most
        self._call_seconds = call_seconds
        self._inside = self._answered = self._canaries = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._narrowed_at = 0.0
        # A server goes on working at the calls that we gave up on.
        self._backlog_until = 0.0

    @asynccontextmanager
    async def place(self, patience: float) -> AsyncIterator[None]:
        """First come, first served."""
        if time.monotonic() - self._narrowed_at > FORGET_AFTER_SECONDS:
            self._width = self._most
        if self._canaries or time.monotonic() < self._backlog_until:
            raise Overflow
        ticket: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append(ticket)
        self._let_in()
        try:
            if not ticket.done():
                with queueing():
                    await asyncio.wait([ticket], timeout=max(patience, 0))
            if not ticket.done() or time.monotonic() < self._backlog_until:
                raise Overflow
            yield
        finally:
            if not ticket.cancel():
                self._inside -= 1
                self._let_in()

    @contextmanager
    def watching(self) -> Iterator[Passage]:
        """Around the call itself, to learn how the server is coping."""
        passage = self.mark()
        try:
            yield passage
        except asyncio.CancelledError:
            self._abandon(passage)
            raise
        self._answered += 1
        if time.monotonic() - passage.since < self._call_seconds / 2:
            self._width = min(self._width + 1, self._most)

    def mark(self) -> Passage:
        return Passage(time.monotonic(), self._answered)

    def was_held_up(self, passage: Passage) -> bool:
        """Whether the server was answering our other calls, or working off those we gave up."""
        return self._answered > passage.answered_before or passage.since < self._backlog_until

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        """For the canary: no call of ours is ahead of it."""
        self._canaries += 1
        try:
            with queueing():
                while self._inside or time.monotonic() < self._backlog_until:  # noqa: ASYNC110
                    await asyncio.sleep(LOOK_EVERY_SECONDS)
            yield
        finally:
            self._canaries -= 1
            self._let_in()

    def _abandon(self, passage: Passage) -> None:
        now, answered = time.monotonic(), self._answered - passage.answered_before
        waited = now - passage.since
        if answered and waited > self._call_seconds / 2:
            self._width, self._narrowed_at = max(1, min(self._width, answered // 2)), now
            self._backlog_until = max(self._backlog_until, now) + waited / answered

    def _let_in(self) -> None:
        while self._waiting and self._inside < self._width and not self._canaries:
            if not (ticket := self._waiting.popleft()).done():
                ticket.set_result(None)
                self._inside += 1
