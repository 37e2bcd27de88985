"""Starts and stops a server's background work. Daphne has no ASGI lifespan to do it."""

import asyncio
import sys

from giftgenius.background import spawn
from giftgenius.periodic import EVERY_MINUTE, every_minute
from giftgenius.runs.dispatch import dispatcher


def start() -> None:
    """Call it on the server's event loop, as often as you like."""
    if dispatcher.loop is asyncio.get_running_loop():
        return
    dispatcher.start()
    for path in EVERY_MINUTE:
        spawn(every_minute(path))


def start_with_daphne() -> None:
    """Under Daphne, start without waiting for a request, so that interrupted runs go on."""
    reactor = sys.modules.get("twisted.internet.reactor")
    if reactor is None:
        return
    from twisted.internet.defer import Deferred

    reactor.callLater(0, start)
    reactor.addSystemEventTrigger(
        "before", "shutdown", lambda: Deferred.fromFuture(spawn(dispatcher.stop()))
    )
