"""Counts steps, calls, turns and tokens, for the metrics and the daily cap."""

from bisect import bisect_left

from django.db.models import QuerySet
from django.utils import timezone

from agents.guard.health import MODEL
from agents.run.journal import StepRecord
from giftgenius.process.prepared import Prepared
from giftgenius.process.totals import Key, Totals
from giftgenius.runs.models import Tally

SECONDS_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
BUCKET_NAMES = (*map(str, SECONDS_BUCKETS), "+Inf")


class Tallies(Totals):
    def __init__(self) -> None:
        super().__init__("operations_tally", ["metric", "label", "part"], ["value"], save_every=1.0)

    def count_step(self, step: StepRecord) -> None:
        self._observe("step_seconds", step.phase.value, step.seconds)
        for call in step.calls:
            if call.ran:  # the names of refused calls are whatever the model made up
                self._observe("tool_seconds", call.tool, call.seconds)
        if step.model_seconds:
            self._observe("tool_seconds", MODEL, step.model_seconds)
            self.add(("tokens", "in", ""), step.tokens_in)
            self.add(("tokens", "out", ""), step.tokens_out)
            self.add(_todays_tokens(), step.tokens_in + step.tokens_out)

    def count_turn(self, status: str) -> None:
        self.add(("turns", status, ""), 1)

    def tokens_today(self) -> int:
        metric, label, _ = key = _todays_tokens()
        saved = (value for (value,) in _saved.rows(metric, label))
        return int(sum(saved) + sum(self.unsaved.get(key, ())))

    def _observe(self, metric: str, label: str, seconds: float) -> None:
        self.add((metric, label, BUCKET_NAMES[bisect_left(SECONDS_BUCKETS, seconds)]), 1)
        self.add((metric, label, "sum"), seconds)


@Prepared
def _saved(metric: str, label: str) -> QuerySet[Tally, tuple[float]]:
    return Tally.objects.filter(metric=metric, label=label).values_list("value")


def _todays_tokens() -> Key:
    return ("daily_tokens", timezone.localdate().isoformat(), "")


tallies = Tallies()
