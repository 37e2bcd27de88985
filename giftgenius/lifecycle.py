"""Starts and stops a process's background work. Daphne has no ASGI lifespan to do it."""

import asyncio
import gc
import sys

from django.conf import settings

from giftgenius.background import spawn
from giftgenius.periodic import CATCH_UP, EVERY_MINUTE, every_minute
from giftgenius.runs.assembly import warm_up
from giftgenius.runs.dispatch import dispatcher


def prepare() -> None:
    """Load what runs need, and keep the garbage collector away from it."""
    warm_up()
    # Each full collection would otherwise walk the libraries and the word lists, in one long pause.
    gc.freeze()
    gc.set_threshold(10_000)


def start() -> None:
    """Call it on the server's event loop, as often as you like."""
    if dispatcher.loop is asyncio.get_running_loop():
        return
    dispatcher.loop = asyncio.get_running_loop()
    if not settings.GIFTGENIUS_WORKERS:
        start_worker()
        for path in EVERY_MINUTE:
            spawn(every_minute(path))


def start_worker() -> None:
    dispatcher.start()
    spawn(every_minute(CATCH_UP))


def start_with_daphne() -> None:
    """Under Daphne, start without waiting for a request, so that interrupted runs go on."""
    if reactor := sys.modules.get("twisted.internet.reactor"):
        reactor.callLater(0, start)
