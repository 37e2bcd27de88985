"""The tool registry, the incident catalogue and the outbox of alerts."""

import time
from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone

from agents.guard.breaker import Streak
from agents.guard.symptoms import Symptom

SYMPTOM_NAMES = {symptom.value: symptom.label for symptom in Symptom}


def symptom_choices() -> dict[str, str]:
    return SYMPTOM_NAMES


class Tool(models.Model):
    """A tool without a row is enabled and has never failed."""

    class State(models.TextChoices):
        ENABLED = "enabled"
        TRIPPED = "tripped"
        DISABLED = "disabled", "Switched off"

    class Doubt(models.TextChoices):
        RATE_LIMITED = "rate_limited", "rate limited"
        UNSURE = "unsure", "couldn't tell"

    name = models.CharField(primary_key=True, max_length=100)
    state = models.CharField(max_length=10, choices=State, default=State.ENABLED)
    out_since = models.DateTimeField(null=True, blank=True)
    reminded_at = models.DateTimeField(null=True, blank=True)

    failure_count = models.PositiveIntegerField(default=0)  # show `recent_failures`, which decays
    failure_times = models.JSONField(default=list, blank=True)
    failing_since = models.DateTimeField(null=True, blank=True)  # the streak's first failure
    last_error = models.TextField(blank=True)
    last_failure_at = models.DateTimeField(null=True, blank=True)
    last_incident = models.ForeignKey(
        "Incident", null=True, blank=True, on_delete=models.SET_NULL, related_name="+"
    )
    canary_until = models.DateTimeField(null=True, blank=True)  # a claim on sending it

    reachable = models.BooleanField(null=True, blank=True)
    reachable_since = models.DateTimeField(null=True, blank=True)  # or unreachable since
    probed_at = models.DateTimeField(null=True, blank=True)
    probe_error = models.TextField(blank=True)
    canary_found_gifts = models.BooleanField(default=False)

    # Not its own fault, but nothing shows that it works.
    doubt = models.CharField(max_length=20, choices=Doubt, blank=True, default="", db_default="")
    doubt_since = models.DateTimeField(null=True, blank=True)
    doubted_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        default_permissions = ["view"]
        permissions = [
            ("reset_tool", "Can reset a tool or switch it off"),
            ("test_tool", "Can probe, drill and send a test alert"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def streak(self) -> Streak:
        return Streak(self.failure_count, tuple(self.failure_times))

    @streak.setter
    def streak(self, streak: Streak) -> None:
        self.failure_count, self.failure_times = streak.count, list(streak.latest)

    @property
    def recent_failures(self) -> int:
        return int(settings.GIFTGENIUS_BREAKER.decayed(self.streak, time.time()).count)

    @property
    def is_out(self) -> bool:
        return self.state != self.State.ENABLED

    @property
    def trouble(self) -> str:
        """What staff must not forget about it, if anything."""
        if self.is_out:
            return self.get_state_display().lower()
        if self.reachable is False:
            return "enabled but unreachable"
        return {"rate_limited": "rate limited", "unsure": "in doubt"}.get(self.doubt, "")

    @property
    def is_working(self) -> bool:
        return not (self.trouble or self.recent_failures)

    @property
    def only_in_doubt(self) -> bool:
        return bool(self.doubt) and not self.is_out and self.reachable is not False

    @property
    def trouble_since(self) -> datetime | None:
        return self.doubt_since if self.only_in_doubt else self.out_since or self.reachable_since


class StateChange(models.Model):
    """A trip, a switching off or a reset: who, when and why."""

    tool = models.ForeignKey(Tool, on_delete=models.CASCADE, related_name="changes")
    state = models.CharField(max_length=10, choices=Tool.State)
    at = models.DateTimeField(default=timezone.now)
    who = models.CharField(max_length=200)
    note = models.TextField()
    out_for = models.DurationField(null=True, blank=True)  # on a reset
    incident = models.ForeignKey(
        "Incident", null=True, blank=True, on_delete=models.SET_NULL, related_name="changes"
    )

    class Meta:
        default_permissions = []
        ordering = ["-at", "-id"]

    def __str__(self) -> str:
        return f"{self.tool_id} {self.verb}"

    @property
    def verb(self) -> str:
        return "reset" if self.state == Tool.State.ENABLED else self.get_state_display().lower()


class HourOfCalls(models.Model):
    tool = models.CharField(max_length=100)
    hour = models.IntegerField()  # since the epoch
    calls = models.PositiveIntegerField()
    failures = models.PositiveIntegerField()
    seconds = models.FloatField()  # of all the calls together

    class Meta:
        default_permissions = []
        constraints = [models.UniqueConstraint(fields=["tool", "hour"], name="one_row_an_hour")]

    def __str__(self) -> str:
        return f"{self.tool} in hour {self.hour}"


class Incident(models.Model):
    class Status(models.TextChoices):
        OPEN = "open"
        RESOLVED = "resolved"
        REGRESSED = "regressed"

    signature = models.CharField(max_length=160, unique=True, editable=False)
    tool = models.CharField(max_length=100)
    symptom = models.CharField(max_length=40, choices=symptom_choices)
    message = models.TextField()
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    count = models.PositiveBigIntegerField(default=0)
    runs_affected = models.PositiveBigIntegerField(default=0)
    first_seen = models.DateTimeField(default=timezone.now)
    last_seen = models.DateTimeField(default=timezone.now)
    resolved_at = models.DateTimeField(null=True, blank=True)
    resolved_by = models.CharField(max_length=200, blank=True)
    write_up = models.TextField("write-up", blank=True)

    class Meta:
        ordering = ["-last_seen", "-id"]
        indexes = [models.Index(fields=["tool", "symptom"], name="incidents_by_symptom")]

    def __str__(self) -> str:
        return f"{self.tool}: {self.get_symptom_display()}"


class Cause(models.Model):
    incident = models.ForeignKey(Incident, on_delete=models.CASCADE, related_name="causes")
    what = models.CharField("cause", max_length=300)
    how_to_check = models.TextField()
    fix = models.TextField()
    added_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-added_at", "-id"]

    def __str__(self) -> str:
        return self.what


class Occurrence(models.Model):
    """One of a bounded sample. It holds none of the user's words, so it may outlive its run."""

    incident = models.ForeignKey(Incident, on_delete=models.CASCADE, related_name="occurrences")
    slot = models.PositiveSmallIntegerField()
    number = models.PositiveBigIntegerField()
    at = models.DateTimeField()
    run_id = models.CharField(max_length=64, blank=True)
    detail = models.TextField()

    class Meta:
        default_permissions = []
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["incident", "slot"], name="one_in_a_slot")]

    def __str__(self) -> str:
        return f"Occurrence {self.number}"


class AffectedRun(models.Model):
    """Keeps a run from being counted twice, and goes once the run has gone."""

    incident = models.ForeignKey(Incident, on_delete=models.CASCADE, related_name="+")
    run_id = models.CharField(max_length=64)

    class Meta:
        default_permissions = []
        constraints = [models.UniqueConstraint(fields=["incident", "run_id"], name="counted_once")]

    def __str__(self) -> str:
        return self.run_id


class Alert(models.Model):
    """One message on one channel, stored with the change that it tells of."""

    class Channel(models.TextChoices):
        MAIL = "mail"
        WEBHOOK = "webhook"

    channel = models.CharField(max_length=10, choices=Channel)
    subject = models.TextField()
    body = models.TextField()
    link = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True)
    due_at = models.DateTimeField(
        null=True, blank=True, db_index=True
    )  # null once sent or given up
    attempts = models.PositiveSmallIntegerField(default=0)
    sent_at = models.DateTimeField(null=True, blank=True)
    error = models.TextField(blank=True)

    class Meta:
        default_permissions = ["view"]
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.subject


class Chore(models.Model):
    """Periodic work that one process does for all."""

    name = models.CharField(primary_key=True, max_length=20)
    done_at = models.DateTimeField()

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return self.name

    @classmethod
    def claim(cls, name: str, every: timedelta) -> bool:
        now = timezone.now()
        if cls.objects.get_or_create(name=name, defaults={"done_at": now})[1]:
            return True
        return bool(cls.objects.filter(name=name, done_at__lte=now - every).update(done_at=now))
