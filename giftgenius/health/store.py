"""The guard's view of the registry. While all is well, a call does not touch the database."""

import time
from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone

from agents.guard.health import CallReport
from agents.guard.symptoms import Symptom, ToolFailure
from giftgenius.health.alerts import alert
from giftgenius.health.call_counts import count_call, traffic
from giftgenius.health.doubts import note_doubt
from giftgenius.health.incidents import file_failure
from giftgenius.health.models import Tool
from giftgenius.health.switching import NOTICED_WITHIN_SECONDS, locked, trip
from giftgenius.process.database import on_database_thread

# A canary's claim outlasts its time limit by this much, and then counts as lost.
CANARY_GRACE = timedelta(seconds=10)

# Plain SQL, because the ORM would cost more than the query does.
UNWELL = """
    SELECT name, state FROM health_tool
    WHERE state <> 'enabled' OR failure_count > 0 OR doubt <> '' OR NOT reachable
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
            if failure.symptom is Symptom.RATE_LIMITED:
                await on_database_thread(self._record_rate_limit)(name)
        return False

    async def record_canary(self, tool: str, failure: ToolFailure | None) -> float | None:
        return await on_database_thread(_record_canary)(tool, failure)

    async def file(self, tool: str, run_id: str, problem: ToolFailure) -> None:
        await on_database_thread(file_failure)(tool, problem, run_id)

    def _catch_up(self) -> frozenset[str]:
        """Read which tools are out, and clear what successes here have disproved."""
        asked_at, successes, self._successes = time.monotonic(), self._successes, {}
        with connection.cursor() as cursor:
            cursor.execute(UNWELL)
            rows = cursor.fetchall()
        self._all_well_until = 0.0 if rows else asked_at + NOTICED_WITHIN_SECONDS
        self._failing = {name for name, _ in rows}
        for name in self._failing & successes.keys():
            _note_success(name, successes[name])
        if traffic.are_due:
            traffic.save()
        return frozenset(name for name, state in rows if state != Tool.State.ENABLED)

    def _record_rate_limit(self, name: str) -> None:
        if name in self._successes:
            self._catch_up()
        self._all_well_until = 0.0
        self._failing.add(name)
        note_doubt(name, Tool.Doubt.RATE_LIMITED)

    def _record_failure(self, name: str, failure: ToolFailure, run_id: str) -> bool:
        if name in self._successes:
            self._catch_up()
        self._all_well_until = 0.0
        self._failing.add(name)
        traffic.save()
        return _hold_against(name, failure, run_id)


def _record_canary(name: str, failure: ToolFailure | None) -> float | None:
    if failure is None:
        Tool.objects.filter(name=name).update(canary_until=None, failure_count=0)
    elif failure.counts:
        return _trip_if_lasting(name, failure)
    else:  # it proved nothing, so the next failure sends another
        Tool.objects.filter(name=name).update(canary_until=None)
    return None


@transaction.atomic
def _trip_if_lasting(name: str, canary: ToolFailure) -> float | None:
    """Otherwise, the seconds until it will have lasted."""
    tool, now = locked(name), timezone.now()
    lasting = timedelta(seconds=settings.GIFTGENIUS_BREAKER.lasting_seconds)
    due = (tool.failing_since or now) + lasting
    if due <= now:
        trip(name, canary)
        return None
    tool.canary_until = due + timedelta(seconds=1) if tool.failure_count else None
    tool.save()
    return (due - now).total_seconds() if tool.failure_count else None


@transaction.atomic
def _note_success(name: str, succeeded_at: float) -> None:
    tool = locked(name)
    moment = datetime.fromtimestamp(succeeded_at, UTC)
    tool.streak = streak = tool.streak.since(succeeded_at)
    if tool.failing_since is None or tool.failing_since < moment:
        tool.failing_since = (
            datetime.fromtimestamp(streak.latest[0], UTC)
            if streak.count and streak.latest
            else None
        )
    if tool.doubted_at and tool.doubted_at < moment:
        tool.doubt = ""
    if tool.reachable is False and not tool.is_out and (tool.probed_at or moment) <= moment:
        tool.reachable, tool.reachable_since, tool.probe_error = True, moment, ""
        alert(f"{tool} is reachable again", "A real call got through to it.")
    tool.save()


@transaction.atomic
def _hold_against(name: str, failure: ToolFailure, run_id: str) -> bool:
    tool, breaker = locked(name), settings.GIFTGENIUS_BREAKER
    now = timezone.now()
    tool.streak = breaker.after_failure(tool.streak, now.timestamp())
    # After a quiet spell this may be another short fault, unless a canary has failed meanwhile.
    lasting = timedelta(seconds=breaker.lasting_seconds)
    was_quiet = tool.last_failure_at is None or now - tool.last_failure_at > lasting
    is_fresh = tool.failure_count == 1 or (was_quiet and tool.canary_until is None)
    if is_fresh or tool.failing_since is None:
        tool.failing_since = now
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
