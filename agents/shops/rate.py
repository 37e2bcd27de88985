"""One shop's rate limit, shared by all runs: in memory, or through Redis across processes."""

import asyncio
import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from functools import cached_property
from typing import TypeVar

from limits import RateLimitItemPerSecond
from limits.errors import ConfigurationError, StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import MovingWindowRateLimiter

from agents.guard.clock import queueing, time_limit
from agents.guard.symptoms import Symptom, ToolFailure

T = TypeVar("T")

LONGEST_WAIT = 2.0
LONGEST_PAUSE = 3600  # after that, one request asks whether the shop still means it
REDIS_TIMEOUT = 0.5
SHORTEST_SLEEP = 0.02
VIEW_WINDOW = 4  # seconds, in which views may have half of the slots

# Set while cards are looked up only to be shown again. That never waits, and yields to searches.
is_a_view: ContextVar[bool] = ContextVar("is_a_view", default=False)


class RateLimit:
    def __init__(self, shop: str, per_second: int, redis_url: str = "") -> None:
        self._limit = RateLimitItemPerSecond(per_second, namespace=f"giftgenius/{shop}")
        half = max(1, per_second * VIEW_WINDOW // 2)
        self._views = RateLimitItemPerSecond(half, VIEW_WINDOW, f"giftgenius/{shop}/views")
        self._searches = 0  # waiting for a slot in this process
        self._pause_key = f"giftgenius/{shop}/paused"
        self._redis_url = redis_url
        # A blocking client on one thread serves any event loop, first come first served.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=f"rate-{shop}")

    async def take(self) -> None:
        """Wait briefly for the right to send one request."""
        if is_a_view.get():
            if self._searches or not await self._run(self._take_for_a_view):
                raise ToolFailure(Symptom.RATE_LIMITED, "The slots are kept for searches")
            return
        self._searches += 1
        try:
            await self._wait_and_take()
        finally:
            self._searches -= 1

    async def _wait_and_take(self) -> None:
        deadline = time.monotonic() + LONGEST_WAIT
        while wait := await self._run(self._take_or_tell_wait):
            if time.monotonic() + wait > deadline:
                raise ToolFailure(Symptom.RATE_LIMITED, "No free slot, or the shop asked to wait")
            with queueing():
                await asyncio.sleep(wait)

    async def take_spare(self, wanted: int) -> int:
        """Take up to `wanted` slots without waiting, and say how many there were."""
        if is_a_view.get():
            return await self._run(lambda: sum(self._take_for_a_view() for _ in range(wanted)))
        return await self._run(lambda: sum(not self._take_or_tell_wait() for _ in range(wanted)))

    async def pause(self, seconds: float) -> None:
        await self._run(lambda: self._pause(math.ceil(min(seconds, LONGEST_PAUSE))))

    async def _run(self, work: Callable[[], T]) -> T:
        try:
            with queueing():
                async with time_limit(LONGEST_WAIT):
                    return await asyncio.wrap_future(self._thread.submit(work))
        except (StorageError, ConfigurationError, ValueError, TimeoutError) as error:
            detail = f"Cannot reach the shared rate limit: {type(error).__name__}"
            raise ToolFailure(Symptom.RATE_LIMITED, detail) from None

    @cached_property
    def _storage(self) -> MemoryStorage | RedisStorage:
        if not self._redis_url:
            return MemoryStorage()
        return RedisStorage(
            self._redis_url,
            wrap_exceptions=True,
            socket_timeout=REDIS_TIMEOUT,
            socket_connect_timeout=REDIS_TIMEOUT,
        )

    def _take_for_a_view(self) -> bool:
        has_share = MovingWindowRateLimiter(self._storage).hit(self._views)
        return has_share and not self._take_or_tell_wait()

    def _take_or_tell_wait(self) -> float:
        window = MovingWindowRateLimiter(self._storage)
        if self._storage.get(self._pause_key):
            free_at = self._storage.get_expiry(self._pause_key)
        elif window.hit(self._limit):
            return 0
        else:
            free_at = window.get_window_stats(self._limit).reset_time
        return max(free_at - time.time(), SHORTEST_SLEEP)

    def _pause(self, seconds: int) -> None:
        if self._storage.get_expiry(self._pause_key) < time.time() + seconds:
            self._storage.clear(self._pause_key)
            self._storage.incr(self._pause_key, seconds)
