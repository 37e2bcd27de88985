"""The dates between which a sale runs."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, tzinfo
from functools import lru_cache

from dateutil import parser
from django.utils import timezone

from giftgenius.catalog.reading.records import Row, RowProblem, quoted
from giftgenius.catalog.reading.vocabulary import meaning


def sale_dates(row: Row) -> tuple[datetime | None, datetime | None]:
    starts, ends = row["sale_starts"], row["sale_ends"]
    if not meaning("blank", row["sale_dates"]):
        if row["sale_dates"].count("/") != 1:
            raise RowProblem(
                f"The sale dates {quoted(row['sale_dates'])} aren't like 2027-01-02/2027-01-09."
            )
        starts, ends = row["sale_dates"].split("/")
    return _moment(starts.strip(), time.min), _moment(ends.strip(), time.max)


def _moment(text: str, time_of_day: time) -> datetime | None:
    if meaning("blank", text):
        return None
    readings = _readings(text, time_of_day, timezone.get_default_timezone())
    # Once both readings of 01/02/2020 have passed, it no longer matters which was meant.
    if len(readings) == 1 or (readings and max(readings) < timezone.now()):
        return max(readings)
    trouble = "is ambiguous: the day or the month could be first" if readings else "isn't a date"
    raise RowProblem(f"The sale date {quoted(text)} {trouble}. Write it like 2027-01-31.")


@lru_cache(maxsize=1024)
def _readings(text: str, time_of_day: time, zone: tzinfo) -> set[datetime]:
    if len(text) > 60 or not re.search(r"\d{4}|\d+[-./]\d+[-./]\d+", text):
        return set()
    if re.match(r"\d{4}", text):
        day_first = [False]
    else:
        day_first = [True] if re.match(r"\d+\.\d+\.", text) else [True, False]
    # Two defaults show up a date that leaves out its day, month or year.
    clock = time.min if ":" in text else time_of_day
    defaults = [datetime.combine(day, clock) for day in (date.min, date.max)]
    readings = set()
    for order in day_first:
        with suppress(ValueError, OverflowError):
            [moment] = {parser.parse(text, default=day, dayfirst=order) for day in defaults}
            aware = moment if moment.tzinfo else moment.replace(tzinfo=zone)
            readings.add(aware.astimezone(UTC))
    return readings
