"""A run, the steps that it has committed or retried, the cards it showed, and all runs' totals."""

import secrets

from django.db import models
from django.utils import timezone
from django.utils.text import Truncator

from agents.domain.scope import Scope
from agents.run.state import RunState

TITLE_LENGTH = 120


def new_run_id() -> str:
    return secrets.token_hex(16)


class Run(models.Model):
    class Status(models.TextChoices):
        RUNNING = "running"
        NEEDS_INPUT = "needs_input"
        COMPLETED = "completed"
        INSUFFICIENT = "insufficient"
        TIMED_OUT = "timed_out"
        CANCELLED = "cancelled"
        FAILED = "failed"

    class Channel(models.TextChoices):
        WEB = "web"
        MCP = "mcp", "MCP"
        COMMAND = "command"

    id = models.CharField(primary_key=True, max_length=32, default=new_run_id, editable=False)
    channel = models.CharField(max_length=10, choices=Channel)
    owner = models.CharField(max_length=64, blank=True, db_index=True)  # stands for a browser
    request_key = models.CharField(max_length=64, blank=True)  # the same on a double click
    share_token = models.CharField(max_length=32, blank=True, db_index=True)
    is_personal = models.BooleanField(default=False, db_default=False)  # for a saved person
    share_is_open = models.BooleanField(default=False, db_default=False)  # to likes and claims
    title = models.CharField(max_length=TITLE_LENGTH)
    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(db_index=True)

    # Not in the state, where a process of the last release would drop them.
    embed = models.CharField(max_length=16, blank=True, default="", db_default="")  # its key
    stores = models.JSONField(null=True, blank=True)  # their ids; null is every store
    with_ideas = models.BooleanField(default=True, db_default=True)
    with_live_shops = models.BooleanField(default=True, db_default=True)

    status = models.CharField(max_length=12, choices=Status, default=Status.RUNNING)
    state = models.TextField()  # the latest checkpoint, as versioned JSON
    revision = models.PositiveIntegerField(default=0)
    turn = models.PositiveIntegerField(default=1)
    holder = models.CharField(max_length=32, blank=True)
    lease_until = models.DateTimeField(null=True, blank=True, db_index=True)
    shop_data_expires = models.DateTimeField(null=True, blank=True, db_index=True)

    # Copied from the state, so that staff can filter and count.
    planner = models.CharField(max_length=10, blank=True)
    stopped_by = models.CharField(max_length=20, blank=True)
    interests = models.JSONField(default=list, blank=True)

    class Meta:
        # It holds all that staff filter and count by, so those queries skip the bulky rows.
        indexes = [
            models.Index(
                fields=["updated_at", "id", "status", "channel", "planner", "stopped_by"],
                name="runs_at_a_glance",
            )
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["owner", "request_key"],
                condition=~models.Q(request_key=""),
                name="one_run_per_submission",
            )
        ]

    def __str__(self) -> str:
        return self.id

    @staticmethod
    def title_for(text: str) -> str:
        return Truncator(" ".join(text.split())).chars(TITLE_LENGTH)[:TITLE_LENGTH]

    @property
    def is_running(self) -> bool:
        return self.status == self.Status.RUNNING

    @property
    def is_abandoned(self) -> bool:
        return (
            self.is_running and self.lease_until is not None and self.lease_until < timezone.now()
        )

    @property
    def scope(self) -> Scope:
        stores = None if self.stores is None else tuple(self.stores)
        return Scope(stores, self.with_ideas, self.with_live_shops)

    def load_state(self) -> RunState:
        return RunState.model_validate_json(self.state)


class Checkpoint(models.Model):
    """One committed step. Only the latest state is kept, on the run, so old shop data goes."""

    run = models.ForeignKey(Run, on_delete=models.CASCADE, related_name="checkpoints")
    revision = models.PositiveIntegerField()
    step = models.JSONField()  # an `agents.run.journal.StepRecord`
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        ordering = ["revision"]
        constraints = [
            models.UniqueConstraint(fields=["run", "revision"], name="step_commits_once")
        ]

    def __str__(self) -> str:
        return f"{self.run_id} at revision {self.revision}"


class ShownCard(models.Model):
    """A gift, as a run first showed it. Of a live shop's product, only the id may be kept."""

    run = models.ForeignKey(Run, on_delete=models.CASCADE, related_name="cards", db_index=False)
    turn = models.PositiveIntegerField()
    place = models.PositiveSmallIntegerField()  # from 1
    gift_id = models.TextField()
    source = models.CharField(max_length=40)  # the search tool's name
    title = models.CharField(max_length=200, blank=True)
    price = models.DecimalField(max_digits=15, decimal_places=3, null=True)
    currency = models.CharField(max_length=3, blank=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["run", "gift_id"], name="card_shown_once")]

    def __str__(self) -> str:
        return f"{self.gift_id} in {self.run_id}"


class Tally(models.Model):
    """A total that every process adds to. It outlives the runs that it counted."""

    metric = models.CharField(max_length=20)
    label = models.CharField(max_length=100)
    part = models.CharField(max_length=10, blank=True)  # a histogram's bucket, or its "sum"
    value = models.FloatField()

    class Meta:
        db_table = "operations_tally"  # as released
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["metric", "label", "part"], name="one_row_per_tally")
        ]

    def __str__(self) -> str:
        return f"{self.metric} {self.label} {self.part}"


class Retry(models.Model):
    """A step was begun again, because the process that had the run went silent."""

    run = models.ForeignKey(Run, on_delete=models.CASCADE, related_name="+")
    revision = models.PositiveIntegerField()

    class Meta:
        db_table = "operations_retry"  # as released
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.run_id} at revision {self.revision}"
