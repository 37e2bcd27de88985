"""Prometheus metrics. They come from the database, so any server answers for the whole install."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate

from django.db.models import Count
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector

from giftgenius.health.registry import tool_states
from giftgenius.runs.models import Run, Tally
from giftgenius.runs.storage import running_runs
from giftgenius.runs.tallies import BUCKET_NAMES, tallies

TOOL_STATES = ("enabled", "tripped", "disabled", "not_configured")


class InstallMetrics(Collector):
    def collect(self) -> Iterator[Metric]:
        yield _runs_by_status()
        yield GaugeMetricFamily(
            "giftgenius_runs_waiting",
            "Runs that no process has taken up yet.",
            running_runs().filter(holder="").count(),
        )
        yield _counter("turns", "giftgenius_turns", "status", "Turns, by how they ended.")
        yield _histogram("step_seconds", "phase", "Active time of a step.")
        yield _histogram("tool_seconds", "tool", "Time of a call to a tool or the model.")
        yield _tool_states()
        yield _counter("tokens", "giftgenius_model_tokens", "direction", "Model tokens.")
        yield GaugeMetricFamily(
            "giftgenius_model_tokens_today",
            "Model tokens that count against today's cap.",
            tallies.tokens_today(),
        )


def _runs_by_status() -> Metric:
    family = GaugeMetricFamily("giftgenius_runs", "Stored runs, by status.", labels=["status"])
    counts = dict(Run.objects.values_list("status").annotate(count=Count("*")))
    for status in Run.Status.values:
        family.add_metric([status], counts.get(status, 0))
    return family


def _tool_states() -> Metric:
    family = GaugeMetricFamily(
        "giftgenius_tool_state", "1 for the state that a tool is in.", labels=["tool", "state"]
    )
    for tool, current in tool_states().items():
        for state in TOOL_STATES:
            family.add_metric([tool, state], state == current)
    return family


def _counter(metric: str, name: str, label_name: str, description: str) -> Metric:
    family = CounterMetricFamily(name, description, labels=[label_name])
    for label, parts in _totals(metric).items():
        family.add_metric([label], parts[""])
    return family


def _histogram(metric: str, label_name: str, description: str) -> Metric:
    family = HistogramMetricFamily(f"giftgenius_{metric}", description, labels=[label_name])
    for label, parts in _totals(metric).items():
        counts = accumulate(parts.get(name, 0) for name in BUCKET_NAMES)
        family.add_metric([label], list(zip(BUCKET_NAMES, counts, strict=True)), parts.get("sum"))
    return family


def _totals(metric: str) -> dict[str, dict[str, float]]:
    totals: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for tally in Tally.objects.filter(metric=metric).order_by("label"):
        totals[tally.label][tally.part] = tally.value
    return totals
