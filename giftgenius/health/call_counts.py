"""Counts calls by tool and hour."""

import atexit
import time
from contextlib import suppress

from giftgenius.process.database import DATABASE_DOWN
from giftgenius.process.totals import Totals

traffic = Totals(
    "health_hourofcalls", ["tool", "hour"], ["calls", "failures", "seconds"], save_every=5.0
)


def this_hour() -> int:
    return int(time.time() // 3600)


def count_call(tool: str, seconds: float, *, failed: bool) -> None:
    traffic.add((tool, this_hour()), 1, int(failed), seconds)


@atexit.register
def _save_the_rest() -> None:
    with suppress(*DATABASE_DOWN):
        traffic.save()
