"""Small bar charts of the last 24 hours, as numbers for an SVG template."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from giftgenius.health.call_counts import this_hour, traffic
from giftgenius.health.models import HourOfCalls

HOURS = 24
HEIGHT = 28
PITCH = 5


@dataclass(frozen=True)
class Bar:
    x: int
    y: int
    height: int
    start: datetime
    label: str


@dataclass(frozen=True)
class Chart:
    name: str
    total: str
    bars: list[Bar]


def charts_by_tool() -> defaultdict[str, list[Chart]]:
    traffic.save()
    first = this_hour() - HOURS + 1
    hours = defaultdict(list)
    for row in HourOfCalls.objects.filter(hour__range=(first, first + HOURS - 1)):
        hours[row.tool].append(row)
    charts = {tool: _charts(rows, first) for tool, rows in hours.items()}
    return defaultdict(lambda: _charts([], first), charts)


def seconds_text(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds >= 1 else f"{max(1, round(seconds * 1000))} ms"


def _charts(rows: Sequence[HourOfCalls], first: int) -> list[Chart]:
    def bars(value: Callable[[HourOfCalls], float], text: Callable[[float], str]) -> list[Bar]:
        top = max(map(value, rows), default=0)
        heights = [(row, max(2, round(HEIGHT * value(row) / top))) for row in rows if value(row)]
        return [
            Bar(
                x=(row.hour - first) * PITCH,
                y=HEIGHT - height,
                height=height,
                start=datetime.fromtimestamp(row.hour * 3600, UTC),
                label=text(value(row)),
            )
            for row, height in heights
        ]

    count = "{:,}".format
    calls, failures = sum(row.calls for row in rows), sum(row.failures for row in rows)
    mean = seconds_text(sum(row.seconds for row in rows) / calls) if calls else "–"
    return [
        Chart("calls", count(calls), bars(lambda row: row.calls, count)),
        Chart("failures", count(failures), bars(lambda row: row.failures, count)),
        Chart("latency", mean, bars(lambda row: row.seconds / row.calls, seconds_text)),
    ]
