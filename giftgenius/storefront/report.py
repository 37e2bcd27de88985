"""An embed's totals between two days, as the admin shows and exports them."""

import csv
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from math import ceil
from typing import Any, NamedTuple

from django.db.models import Max, QuerySet, Sum
from django.http import HttpResponse
from django.utils.text import capfirst

from agents.knowledge.labels import topic_label
from giftgenius.runs.wording import Wording
from giftgenius.runs.wording.notices import source_label
from giftgenius.storefront.models import DailyTotal, Measure
from giftgenius.widget.models import Embed

LISTED = 10
MOST_COLUMNS = 62
FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


class Line(NamedTuple):
    name: str
    total: int


class Period(NamedTuple):
    """One column of the charts."""

    first: date
    last: date
    totals: Counter[str]  # by measure


@dataclass(frozen=True)
class EmbedReport:
    embed: Embed
    first: date
    last: date

    def context(self) -> dict[str, Any]:
        periods = self._periods()
        return {
            "totals": sum((period.totals for period in periods), Counter()),
            "periods": periods,
            "most_searches": max(period.totals[Measure.SEARCH] for period in periods),
            "most_clicks": max(period.totals[Measure.CLICK] for period in periods),
            "shown": self._leading(Measure.SHOWN),
            "clicked": self._leading(Measure.CLICK),
            "budgets": self._budgets(),
            "lacks": self._leading(Measure.LACK),
        }

    def write_csv(self, response: HttpResponse) -> None:
        response.write("\ufeff")  # or Excel misreads accents
        writer = csv.writer(response)
        writer.writerow(["Day", "Measure", "Of", "Product id", "Count"])
        rows = self._rows().order_by("day", "measure", "subject")
        for row in rows.iterator():
            name = _name(row.measure, row.subject, row.title)
            key = row.subject.split(":", 2)[-1] if row.title else ""
            cells = [row.get_measure_display(), _inert(name), _inert(key)]
            writer.writerow([row.day.isoformat(), *cells, row.total])

    def _rows(self) -> QuerySet[DailyTotal]:
        return DailyTotal.objects.filter(embed=self.embed.key, day__range=(self.first, self.last))

    def _periods(self) -> list[Period]:
        days = (self.last - self.first).days + 1
        step = ceil(days / MOST_COLUMNS)
        periods = [
            Period(
                self.first + timedelta(start),
                self.first + timedelta(min(start + step, days) - 1),
                Counter(),
            )
            for start in range(0, days, step)
        ]
        for day, measure, total in (
            self._rows().values_list("day", "measure").annotate(Sum("total"))
        ):
            periods[(day - self.first).days // step].totals[measure] += total
        return periods

    def _sums(self, measure: Measure) -> list[tuple[str, str, int]]:
        rows = self._rows().filter(measure=measure).values_list("subject")
        return list(rows.annotate(Max("title"), sum=Sum("total")).order_by("-sum", "subject"))

    def _leading(self, measure: Measure) -> list[Line]:
        sums = self._sums(measure)[:LISTED]
        return [Line(_name(measure, subject, title), total) for subject, title, total in sums]

    def _budgets(self) -> list[Line]:
        sums = sorted(self._sums(Measure.BUDGET), key=lambda row: _band(row[0]))
        return [Line(_name(Measure.BUDGET, subject, ""), total) for subject, _title, total in sums]


def _band(subject: str) -> tuple[str, Decimal, Decimal]:
    currency, low, top = subject.split()
    return currency, Decimal(low), Decimal(top)


def _name(measure: str, subject: str, title: str) -> str:
    if measure == Measure.BUDGET:
        currency, *ends = _band(subject)
        low, top = (Wording("US").money(end, currency) for end in ends)
        return f"Over {low}, up to {top}" if ends[0] else f"Up to {top}"
    if measure == Measure.LACK:
        return capfirst(topic_label(subject, "en")) or "Something else"
    return title or (subject and f"{source_label(subject)} (all together)")


def _inert(cell: str) -> str:
    """A spreadsheet would run a product called "=1+1"."""
    return f"'{cell}" if cell.startswith(FORMULA_SIGNS) else cell
