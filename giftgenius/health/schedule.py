"""Periodic work. Each function is called every minute, perhaps in several processes."""

import time
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.timesince import timesince

from giftgenius.health.alerts import alert, send_due_alerts
from giftgenius.health.call_counts import this_hour, traffic
from giftgenius.health.models import AffectedRun, Alert, Chore, HourOfCalls, Tool
from giftgenius.health.probes import probe_tools
from giftgenius.health.registry import tools_in_trouble
from giftgenius.runs.models import Run

# A process that has just started is still loading its indexes, and may be restarting in a loop.
SETTLING_TIME = timedelta(minutes=5)
REMIND_EVERY = timedelta(days=1)
KEEP_HOURS = 48
KEEP_ALERTS = timedelta(days=30)

_started = time.monotonic()


def probe_if_due() -> None:
    period = timedelta(minutes=settings.GIFTGENIUS_PROBE_MINUTES)
    uptime = timedelta(seconds=time.monotonic() - _started)
    if timedelta(0) < min(period, SETTLING_TIME) <= uptime and Chore.claim("probe", period):
        probe_tools()


def remind_if_due() -> None:
    """It also sends the alerts that another process left behind, and keeps the records."""
    for tool in tools_in_trouble():
        if tool.reminded_at is None or timezone.now() - tool.reminded_at >= REMIND_EVERY:
            _remind(tool)
    send_due_alerts()
    traffic.save()
    if Chore.claim("tidy", timedelta(hours=1)):
        _tidy()


@transaction.atomic
def _remind(tool: Tool) -> None:
    now = timezone.now()
    if not Tool.objects.filter(name=tool.name, reminded_at=tool.reminded_at).update(
        reminded_at=now
    ):
        return
    lines = [f"It has been so for {timesince(tool.trouble_since or now)}."]
    if tool.is_out and (change := tool.changes.first()):
        lines.append(f"By {change.who}: {change.note}")
    if tool.reachable is not None:
        lines.append(tool.probe_error or "The last probe got through, so it may be time to reset.")
    alert(f"Reminder: {tool} is still {tool.trouble}", "\n".join(lines))


def _tidy() -> None:
    HourOfCalls.objects.filter(hour__lt=this_hour() - KEEP_HOURS).delete()
    Alert.objects.filter(created_at__lt=timezone.now() - KEEP_ALERTS).delete()
    # A run that has been deleted cannot fail again, so its mark has done its job.
    AffectedRun.objects.exclude(Exists(Run.objects.filter(id=OuterRef("run_id")))).delete()
