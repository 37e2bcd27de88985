"""Counts steps, calls and tokens in memory, and adds them to the database's totals in batches."""

import threading
import time
from bisect import bisect_left
from collections import defaultdict

from django.db import connection
from django.utils import timezone

from agents.guard.health import MODEL
from agents.journal import StepRecord
from giftgenius.operations.models import Tally

SECONDS_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
BUCKET_NAMES = (*map(str, SECONDS_BUCKETS), "+Inf")
SAVE_EVERY_SECONDS = 1.0

# The ORM's upsert can only replace a value, not add to it.
_ADD = """
    INSERT INTO operations_tally (metric, label, part, value) VALUES {rows}
    ON CONFLICT (metric, label, part) DO UPDATE SET value = operations_tally.value + excluded.value
"""

Key = tuple[str, str, str]


class Tallies:
    def __init__(self) -> None:
        self._unsaved: defaultdict[Key, float] = defaultdict(float)
        self._lock = threading.Lock()
        self._saved_at = 0.0

    def count_step(self, step: StepRecord) -> None:
        self._observe("step_seconds", step.phase.value, step.seconds)
        for call in step.calls:
            if call.ran:  # the names of refused calls are whatever the model made up
                self._observe("tool_seconds", call.tool, call.seconds)
        if step.model_seconds:
            self._observe("tool_seconds", MODEL, step.model_seconds)
            self._add(("tokens", "in", ""), step.tokens_in)
            self._add(("tokens", "out", ""), step.tokens_out)
            self._add(_todays_tokens(), step.tokens_in + step.tokens_out)

    def count_turn(self, status: str) -> None:
        self._add(("turns", status, ""), 1)

    def tokens_today(self) -> int:
        metric, label, _ = key = _todays_tokens()
        saved = Tally.objects.filter(metric=metric, label=label).values_list("value", flat=True)
        return int(sum(saved) + self._unsaved.get(key, 0))

    @property
    def are_due(self) -> bool:
        return time.monotonic() - self._saved_at >= SAVE_EVERY_SECONDS

    def save(self) -> None:
        self._saved_at = time.monotonic()
        with self._lock:
            batch, self._unsaved = self._unsaved, defaultdict(float)
        try:
            _add_to_totals(batch)
        except Exception:
            for key, value in batch.items():
                self._add(key, value)
            raise

    def _observe(self, metric: str, label: str, seconds: float) -> None:
        self._add((metric, label, BUCKET_NAMES[bisect_left(SECONDS_BUCKETS, seconds)]), 1)
        self._add((metric, label, "sum"), seconds)

    def _add(self, key: Key, value: float) -> None:
        with self._lock:
            self._unsaved[key] += value


def _todays_tokens() -> Key:
    return ("daily_tokens", timezone.localdate().isoformat(), "")


def _add_to_totals(batch: dict[Key, float]) -> None:
    # In one order for all processes, so that two batches cannot deadlock.
    rows = [(*key, value) for key, value in sorted(batch.items())]
    if rows:
        with connection.cursor() as cursor:
            statement = _ADD.format(rows=", ".join(["(%s, %s, %s, %s)"] * len(rows)))
            cursor.execute(statement, [cell for row in rows for cell in row])


tallies = Tallies()
