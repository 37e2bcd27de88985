"""Leases and checkpoints. Every write is conditional, so a late writer changes nothing."""

import random
import secrets
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import connection, transaction
from django.db.models import Count, F, QuerySet
from django.utils import timezone

from agents.domain.scope import EVERYWHERE, Scope
from agents.run.journal import StepRecord
from agents.run.retention import as_stored, next_expiry, without_expired
from agents.run.state import RunState
from giftgenius.process.prepared import Prepared
from giftgenius.runs.models import Retry, Run
from giftgenius.runs.shown import record_ending

LONG_AGO = datetime.fromtimestamp(0, UTC)
MAX_RETRIES = 6  # of one step
SUSPECT_AFTER = 2
SUSPECTS_CHANCE = 0.25  # at each sweep

# Every step runs these, and the ORM takes longer to build them than the database to run them.
_WRITE = "UPDATE runs_run SET {} WHERE id = %s AND holder = %s AND revision = %s"
_CLAIM = (
    "UPDATE runs_run SET holder = %s, lease_until = %s"
    " WHERE id = %s AND status = 'running' AND holder = ''"
)
_ADD_STEP = (
    "INSERT INTO runs_checkpoint (run_id, revision, step, created_at) VALUES (%s, %s, %s, %s)"
)
_NEEDED = ("state", "updated_at", "revision", "embed", "stores", "with_ideas", "with_live_shops")
_FIELDS = {column.name: column for column in Run._meta.concrete_fields}


class LeaseLost(Exception):
    """The run was cancelled, deleted or taken over."""


class KeepsCrashing(Exception):
    """Process after process has died in the same step of this run, so it has been failed."""


def lease_end() -> datetime:
    return timezone.now() + timedelta(seconds=settings.GIFTGENIUS_LEASE_SECONDS)


def columns_for(state: RunState) -> dict[str, Any]:
    """The state as a run's row holds it."""
    now = timezone.now()
    storable = without_expired(state, now)
    return {
        "state": as_stored(storable),
        "shop_data_expires": next_expiry(storable),
        "turn": state.turn.number,
        "planner": state.turn.planner,
        "stopped_by": state.turn.stopped_by or "",
        "interests": list(state.profile.interests),
        "updated_at": now,
    }


def running_runs() -> QuerySet[Run]:
    # Only they have a lease, and a range on it uses its index.
    return Run.objects.filter(lease_until__gt=LONG_AGO, status=Run.Status.RUNNING)


def count_running() -> int:
    return sum(count for _, count in _running_counted.rows())


@Prepared
def _running_counted() -> QuerySet[Run, Any]:
    return running_runs().values_list("status").annotate(count=Count("*"))


def abandoned_runs() -> list[str]:
    """Runs whose process has died, or never took them up, and that should go on now."""
    runs = Run.objects.filter(status=Run.Status.RUNNING, lease_until__lt=timezone.now())
    if not (ids := list(runs.order_by("lease_until").values_list("id", flat=True))):
        return []
    retries = Retry.objects.filter(run__in=runs, revision=F("run__revision"))
    counts = Counter(retries.values_list("run", flat=True))
    # One of those interrupted again and again may be the cause. Starting them at random times
    # lets the others get a step further before it strikes.
    return [run for run in ids if counts[run] < SUSPECT_AFTER or random.random() < SUSPECTS_CHANCE]


def _claim_free(run_id: str, holder: str) -> bool:
    until = connection.ops.adapt_datetimefield_value(lease_end())
    with connection.cursor() as cursor:
        cursor.execute(_CLAIM, [holder, until, run_id])
        return bool(cursor.rowcount)


def _claim_lapsed(run_id: str, holder: str) -> bool:
    runs = Run.objects.filter(id=run_id, status=Run.Status.RUNNING, lease_until__lt=timezone.now())
    return bool(runs.update(holder=holder, lease_until=lease_end()))


@Prepared
def _claimed(run_id: str, holder: str) -> QuerySet[Run]:
    return Run.objects.filter(id=run_id, status=Run.Status.RUNNING, holder=holder).only(*_NEEDED)


@dataclass
class Lease:
    run_id: str
    holder: str
    revision: int
    scope: Scope = EVERYWHERE
    embed: str = ""
    waited: float = 0.0  # for a process to take the turn up
    written_at: float = field(default_factory=time.monotonic)  # each write renews it

    @classmethod
    def take(cls, run_id: str) -> tuple["Lease", RunState] | None:
        holder = secrets.token_hex(16)
        was_free = _claim_free(run_id, holder)
        if not was_free and not _claim_lapsed(run_id, holder):
            return None
        if not (run := _claimed.first(run_id, holder)):
            return None
        lease = cls(run_id, holder, run.revision, run.scope, run.embed)
        if not was_free:
            lease._count_retry()
        state = run.load_state()
        if was_free and not state.turn.active_seconds:  # downtime is not counted
            lease.waited = (timezone.now() - run.updated_at).total_seconds()
        return lease, state

    def _count_retry(self) -> None:
        if Retry.objects.filter(run=self.run_id, revision=self.revision).count() >= MAX_RETRIES:
            self.fail()
            raise KeepsCrashing
        Retry.objects.create(run_id=self.run_id, revision=self.revision)

    def renew(self) -> bool:
        return self._write({"lease_until": lease_end()})

    def commit(
        self,
        columns: dict[str, Any],
        status: str,
        step: StepRecord,
        ended: RunState | None = None,
        before: Sequence[StepRecord] = (),
    ) -> None:
        """With a turn's last step comes the state that it `ended` in."""
        lease_until = lease_end() if status == Run.Status.RUNNING else None
        revision = self.revision + len(before) + 1
        moved_on = {"status": status, "revision": revision, "lease_until": lease_until}
        with transaction.atomic(), connection.cursor() as cursor:
            if not self._write(columns | moved_on):
                raise LeaseLost
            now = connection.ops.adapt_datetimefield_value(timezone.now())
            for number, each in enumerate([*before, step], start=self.revision + 1):
                record = each.model_dump_json(exclude_none=True)
                cursor.execute(_ADD_STEP, [self.run_id, number, record, now])
            if ended:
                record_ending(self.run_id, ended)
        self.revision = revision

    def release(self) -> None:
        """Let the next process go on at once, instead of waiting for the lease to run out."""
        self._held().filter(status=Run.Status.RUNNING).update(holder="", lease_until=timezone.now())

    def fail(self) -> None:
        self._held().filter(status=Run.Status.RUNNING).update(
            status=Run.Status.FAILED, revision=F("revision") + 1, lease_until=None
        )

    def _write(self, columns: dict[str, Any]) -> bool:
        self.written_at = time.monotonic()
        values = [_FIELDS[name].get_db_prep_save(columns[name], connection) for name in columns]
        statement = _WRITE.format(", ".join(f"{name} = %s" for name in columns))
        with connection.cursor() as cursor:
            cursor.execute(statement, [*values, self.run_id, self.holder, self.revision])
            return bool(cursor.rowcount)

    def _held(self) -> QuerySet[Run]:
        return Run.objects.filter(id=self.run_id, holder=self.holder)
