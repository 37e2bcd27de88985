"""The guard's view of the registry. Every step of every run comes through here."""

import time
from datetime import timedelta

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone

from agents.guard.health import CallReport
from agents.guard.symptoms import ToolFailure
from giftgenius.database import on_database_thread
from giftgenius.health.incidents import file_failure
from giftgenius.health.models import Tool
from giftgenius.health.switching import locked, trip

# A canary's claim outlasts its time limit by this much, and then counts as lost.
CANARY_GRACE = timedelta(seconds=10)

# Plain SQL, the same for SQLite and PostgreSQL: the ORM would cost more than the queries do,
# and it has no upsert that adds.
UNAVAILABLE = "SELECT name FROM health_tool WHERE state <> 'enabled'"
END_STREAK = "UPDATE health_tool SET failure_count = 0 WHERE name = %s AND failure_count > 0"
COUNT_CALL = """
    INSERT INTO health_hourofcalls AS so_far (tool, hour, calls, failures, seconds)
    VALUES (%s, %s, 1, %s, %s)
    ON CONFLICT (tool, hour) DO UPDATE SET
        calls = so_far.calls + 1,
        failures = so_far.failures + excluded.failures,
        seconds = so_far.seconds + excluded.seconds
"""


class DatabaseHealth:
    async def unavailable(self) -> frozenset[str]:
        return await _unavailable()

    async def record(self, report: CallReport) -> bool:
        return await _record(report)

    async def record_canary(self, tool: str, failure: ToolFailure | None) -> None:
        await _record_canary(tool, failure)

    async def file(self, tool: str, run_id: str, problem: ToolFailure) -> None:
        await _file(tool, problem, run_id)


def this_hour() -> int:
    return int(time.time() // 3600)


def unavailable() -> frozenset[str]:
    with connection.cursor() as cursor:
        cursor.execute(UNAVAILABLE)
        return frozenset(name for (name,) in cursor.fetchall())


def record(report: CallReport) -> bool:
    name, failure = report.tool, report.failure
    counts = failure is not None and failure.counts
    with connection.cursor() as cursor:
        cursor.execute(COUNT_CALL, [name, this_hour(), int(counts), report.seconds])
        if failure is None:
            cursor.execute(END_STREAK, [name])
            return False
    if counts:
        return _hold_against(name, failure, report.run_id)
    file_failure(name, failure, report.run_id)
    return False


def record_canary(name: str, failure: ToolFailure | None) -> None:
    if failure is None:
        Tool.objects.filter(name=name).update(canary_until=None, failure_count=0)
    elif failure.counts:
        trip(name, failure)
    else:  # it proved nothing, so the next failure sends another
        Tool.objects.filter(name=name).update(canary_until=None)


@transaction.atomic
def _hold_against(name: str, failure: ToolFailure, run_id: str) -> bool:
    tool, breaker = locked(name), settings.GIFTGENIUS_BREAKER
    now = timezone.now()
    streak = breaker.after_failure(tool.streak, now.timestamp())
    tool.failure_count, tool.failure_times = streak.count, list(streak.latest)
    tool.last_error, tool.last_failure_at = str(failure), now
    tool.last_incident = file_failure(name, failure, run_id)

    is_claimed = tool.canary_until is not None and tool.canary_until > now
    send_canary = not tool.is_out and not is_claimed and bool(breaker.calls_for_canary(streak))
    if send_canary:
        limits = settings.GIFTGENIUS_LIMITS
        longest = timedelta(seconds=max(limits.tool_seconds, limits.model_seconds))
        tool.canary_until = now + longest + CANARY_GRACE
    tool.save()
    return send_canary


_unavailable = on_database_thread(unavailable)
_record = on_database_thread(record)
_record_canary = on_database_thread(record_canary)
_file = on_database_thread(file_failure)
