"""Starts and stops a process's background work. Daphne has no ASGI lifespan to do it."""

import asyncio
import sys

from django.conf import settings

from giftgenius.operations.startup import start_worker
from giftgenius.process.background import spawn
from giftgenius.process.cores import cores
from giftgenius.process.periodic import EVERY_MINUTE, FETCH_MODEL, LOAD_RATES, every_minute
from giftgenius.runs.dispatch import dispatcher


def start() -> None:
    """Call it on the server's event loop, as often as you like."""
    if dispatcher.loop is asyncio.get_running_loop():
        return
    dispatcher.loop = asyncio.get_running_loop()
    if settings.GIFTGENIUS_WORKERS:
        spawn(every_minute(LOAD_RATES))
        spawn(every_minute(FETCH_MODEL))
    else:
        start_worker()
        for path in EVERY_MINUTE:
            spawn(every_minute(path))


def start_with_daphne() -> None:
    """Under Daphne, start without waiting for a request, so that interrupted runs go on."""
    if reactor := sys.modules.get("twisted.internet.reactor"):
        reactor.callLater(0, start)
        reactor.callLater(0, lambda: spawn(cores.follow_the_load()))
