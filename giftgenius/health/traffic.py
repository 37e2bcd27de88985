"""Counts calls by tool and hour in memory, and adds them to the database in batches."""

import atexit
import threading
import time
from contextlib import suppress

from django.db import connection

from giftgenius.database import DATABASE_DOWN

SAVE_EVERY_SECONDS = 5.0

# The ORM's upsert can only replace a value, not add to it.
_ADD = """
    INSERT INTO health_hourofcalls AS so_far (tool, hour, calls, failures, seconds) VALUES {rows}
    ON CONFLICT (tool, hour) DO UPDATE SET
        calls = so_far.calls + excluded.calls,
        failures = so_far.failures + excluded.failures,
        seconds = so_far.seconds + excluded.seconds
"""


def this_hour() -> int:
    return int(time.time() // 3600)


class Traffic:
    def __init__(self) -> None:
        self._unsaved: dict[tuple[str, int], tuple[int, int, float]] = {}
        self._lock = threading.Lock()
        self._saved_at = time.monotonic()

    def count(self, tool: str, seconds: float, *, failed: bool) -> None:
        self._add(tool, this_hour(), 1, int(failed), seconds)

    def save_if_due(self) -> None:
        if time.monotonic() - self._saved_at >= SAVE_EVERY_SECONDS:
            self.save()

    def save(self) -> None:
        with self._lock:
            batch, self._unsaved, self._saved_at = self._unsaved, {}, time.monotonic()
        # In one order for all processes, so that two batches cannot deadlock.
        rows = [(*key, *totals) for key, totals in sorted(batch.items())]
        if not rows:
            return
        try:
            with connection.cursor() as cursor:
                statement = _ADD.format(rows=", ".join(["(%s, %s, %s, %s, %s)"] * len(rows)))
                cursor.execute(statement, [cell for row in rows for cell in row])
        except DATABASE_DOWN:
            for row in rows:
                self._add(*row)
            raise

    def _add(self, tool: str, hour: int, calls: int, failures: int, seconds: float) -> None:
        with self._lock:
            so_far = self._unsaved.get((tool, hour), (0, 0, 0.0))
            self._unsaved[tool, hour] = (
                so_far[0] + calls,
                so_far[1] + failures,
                so_far[2] + seconds,
            )


traffic = Traffic()


@atexit.register
def _save_the_rest() -> None:
    with suppress(*DATABASE_DOWN):
        traffic.save()
