"""The guard's view of the registry. While all is well, a call does not touch the database."""

import time
from datetime import timedelta

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone

from agents.guard.health import CallReport
from agents.guard.symptoms import ToolFailure
from giftgenius.health.call_counts import count_call, traffic
from giftgenius.health.incidents import file_failure
from giftgenius.health.models import Tool
from giftgenius.health.switching import NOTICED_WITHIN_SECONDS, locked, trip
from giftgenius.process.database import on_database_thread

# A canary's claim outlasts its time limit by this much, and then counts as lost.
CANARY_GRACE = timedelta(seconds=10)

# Plain SQL, because the ORM would cost more than the query does.
UNWELL = """
    SELECT name, state, failure_count FROM health_tool WHERE state <> 'enabled' OR failure_count > 0
"""


class DatabaseHealth:
    def __init__(self) -> None:
        self._all_well_until = 0.0
        self._failing: set[str] = set()
        self._successes: dict[str, float] = {}  # each tool's latest, since the registry was read

    async def unavailable(self) -> frozenset[str]:
        if time.monotonic() < self._all_well_until:
            return frozenset()
        return await on_database_thread(self._catch_up)()

    async def record(self, report: CallReport) -> bool:
        name, failure = report.tool, report.failure
        count_call(name, report.seconds, failed=failure is not None and failure.counts)
        if failure is None:
            self._successes[name] = time.time()
            if name in self._failing:
                await on_database_thread(self._catch_up)()
        elif failure.counts:
            return await on_database_thread(self._record_failure)(name, failure, report.run_id)
        else:
            await self.file(name, report.run_id, failure)
        return False

    async def record_canary(self, tool: str, failure: ToolFailure | None) -> None:
        await on_database_thread(_record_canary)(tool, failure)

    async def file(self, tool: str, run_id: str, problem: ToolFailure) -> None:
        await on_database_thread(file_failure)(tool, problem, run_id)

    def _catch_up(self) -> frozenset[str]:
        """Read which tools are out, and end the streaks that successes here have broken."""
        asked_at, successes, self._successes = time.monotonic(), self._successes, {}
        with connection.cursor() as cursor:
            cursor.execute(UNWELL)
            rows = cursor.fetchall()
        self._all_well_until = 0.0 if rows else asked_at + NOTICED_WITHIN_SECONDS
        self._failing = {name for name, _, failures in rows if failures}
        for name in self._failing & successes.keys():
            _end_streak(name, successes[name])
        if traffic.are_due:
            traffic.save()
        return frozenset(name for name, state, _ in rows if state != Tool.State.ENABLED)

    def _record_failure(self, name: str, failure: ToolFailure, run_id: str) -> bool:
        if name in self._successes:
            self._catch_up()
        self._all_well_until = 0.0
        self._failing.add(name)
        traffic.save()
        return _hold_against(name, failure, run_id)


def _record_canary(name: str, failure: ToolFailure | None) -> None:
    if failure is None:
        Tool.objects.filter(name=name).update(canary_until=None, failure_count=0)
    elif failure.counts:
        trip(name, failure)
    else:  # it proved nothing, so the next failure sends another
        Tool.objects.filter(name=name).update(canary_until=None)


@transaction.atomic
def _end_streak(name: str, succeeded_at: float) -> None:
    tool = locked(name)
    tool.streak = tool.streak.since(succeeded_at)
    tool.save()


@transaction.atomic
def _hold_against(name: str, failure: ToolFailure, run_id: str) -> bool:
    tool, breaker = locked(name), settings.GIFTGENIUS_BREAKER
    now = timezone.now()
    tool.streak = breaker.after_failure(tool.streak, now.timestamp())
    tool.last_error, tool.last_failure_at = str(failure), now
    tool.last_incident = file_failure(name, failure, run_id)

    is_claimed = tool.canary_until is not None and tool.canary_until > now
    is_due = bool(breaker.calls_for_canary(tool.streak))
    send_canary = is_due and not tool.is_out and not is_claimed
    if send_canary:
        limits = settings.GIFTGENIUS_LIMITS
        longest = timedelta(seconds=max(limits.tool_seconds, limits.model_seconds))
        tool.canary_until = now + longest + CANARY_GRACE
    tool.save()
    return send_canary
