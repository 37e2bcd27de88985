"""Decides whether a client may start a run or a turn now."""

import ipaddress
import logging
import math
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _
from limits import RateLimitItemPerMinute
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from giftgenius.runs.storage import count_running

logger = logging.getLogger(__name__)

CROWDED_SECONDS = 5
REDIS_PATIENCE_SECONDS = 0.25
REDIS_REST_SECONDS = 5.0

_visitor: ContextVar[str | None] = ContextVar("visitor", default=None)


class Busy(Exception):
    """Its message is for the user, in the active language."""

    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.message = message
        self.retry_after = retry_after


@contextmanager
def serving(client: str) -> Iterator[None]:
    """Every run or turn that `actions` opens in here counts against this client."""
    token = _visitor.set(client)
    try:
        yield
    finally:
        _visitor.reset(token)


def admit_visitor() -> None:
    """Admit the client being served. A command or a script has none, and no limit."""
    if (client := _visitor.get()) is not None:
        admit(client)


def admit_request(request: HttpRequest) -> None:
    admit(client_of_request(request))


def admit(client: str) -> None:
    """Count a run or a turn for this client, or raise `Busy`."""
    at_once = settings.GIFTGENIUS_MAX_RUNS_AT_ONCE
    if at_once and count_running() >= at_once:
        raise crowded()
    if settings.GIFTGENIUS_RUNS_PER_MINUTE and (seconds := _counter().wait_for(client)):
        raise Busy(
            _("You're going faster than we can keep up with. Please try again in a minute."),
            seconds,
        )


def crowded() -> Busy:
    return Busy(_("We're very busy just now. Please try again in a few seconds."), CROWDED_SECONDS)


def client_of(scope: Mapping[str, Any]) -> str:
    forwarded = [value for name, value in scope.get("headers", ()) if name == b"x-forwarded-for"]
    peer = (scope.get("client") or [""])[0]
    return _client(peer, b",".join(forwarded).decode("latin-1"))


def client_of_request(request: HttpRequest) -> str:
    return _client(request.META.get("REMOTE_ADDR", ""), request.headers.get("X-Forwarded-For", ""))


def _client(peer: str, forwarded_for: str) -> str:
    """Each proxy appends the address it saw. Whatever stands before those, the client wrote."""
    hops = [*filter(str.strip, forwarded_for.split(",")), peer]
    trusted = hops[-settings.GIFTGENIUS_PROXIES - 1 :]
    return _network_of(trusted[0].strip()) or _network_of(peer)


def _network_of(text: str) -> str:
    """An IPv6 subscriber has a whole /64 to choose addresses from."""
    if text.startswith("[") or text.count(":") == 1:  # some proxies add the port
        text = text.partition("]")[0][1:] if text.startswith("[") else text.partition(":")[0]
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return ""
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))


class RunCounter:
    """Counts in Redis if there is one, and in this process while there is not."""

    def __init__(self, redis_url: str) -> None:
        self._local = FixedWindowRateLimiter(MemoryStorage())
        self._shared = _redis_limiter(redis_url) if redis_url else None
        self._resting_until = 0.0

    def wait_for(self, client: str) -> int:
        """Count one run. The seconds that the client must wait, if it is one too many."""
        if self._shared and time.monotonic() >= self._resting_until:
            try:
                return _wait_for(self._shared, client)
            except StorageError:
                self._resting_until = time.monotonic() + REDIS_REST_SECONDS
                logger.warning("Redis is down; each process counts its clients' runs by itself")
        return _wait_for(self._local, client)


def _wait_for(limiter: FixedWindowRateLimiter, client: str) -> int:
    limit = RateLimitItemPerMinute(settings.GIFTGENIUS_RUNS_PER_MINUTE, namespace="runs")
    if limiter.hit(limit, client):
        return 0
    return max(1, math.ceil(limiter.get_window_stats(limit, client).reset_time - time.time()))


def _redis_limiter(url: str) -> FixedWindowRateLimiter:
    storage = RedisStorage(
        url,
        key_prefix="giftgenius",
        wrap_exceptions=True,
        socket_timeout=REDIS_PATIENCE_SECONDS,
        socket_connect_timeout=REDIS_PATIENCE_SECONDS,
    )
    return FixedWindowRateLimiter(storage)


@cache
def _counter() -> RunCounter:
    return RunCounter(settings.REDIS_URL if settings.GIFTGENIUS_WORKERS else "")
