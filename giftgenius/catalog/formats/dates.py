"""The dates in a file: of sales, of back orders and of expiry."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from dateutil import parser
from django.utils import timezone

from giftgenius.catalog.formats.records import Row, RowProblem, quoted
from giftgenius.catalog.formats.shop_words import meaning

DATE_FIELDS = ("sale_starts", "sale_ends", "available_on", "expires")
DAY_AND_MONTH = re.compile(r"(\d\d?)[-/](\d\d?)[-/]\d\d")
SPREADSHEET_DAY = re.compile(r"[3-9]\d{4}(?:[.,]\d+)?")  # days since the date below
SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)


class DateReader:
    """Reads one file's dates. A 31/01 anywhere in it settles what 01/02 means."""

    def __init__(self, rows: Iterable[Row]) -> None:
        texts = {row[field] for row in rows for field in DATE_FIELDS if field in row}
        pairs = [(int(m[1]), int(m[2])) for m in map(DAY_AND_MONTH.match, texts) if m]
        self.day_first = {first > 12 for first, second in pairs if max(first, second) > 12}
        self.known: dict[tuple[str, time], set[datetime]] = {}

    def sale(self, row: Row) -> tuple[datetime | None, datetime | None]:
        starts, ends = row["sale_starts"], row["sale_ends"]
        if not meaning("blank", span := row["sale_dates"]):
            if span.count("/") != 1:
                raise RowProblem(
                    f"The sale dates {quoted(span)} aren't like 2027-01-02/2027-01-09."
                )
            starts, ends = span.split("/")
        return self._moment(starts.strip(), time.min), self._moment(ends.strip(), time.max)

    def readings(self, text: str, clock: time) -> set[datetime]:
        """Each moment that the text could mean. `clock` completes a date with no time of day."""
        if (text, clock) not in self.known:
            self.known[text, clock] = self._readings(_without_serial(text), clock)
        return self.known[text, clock]

    def _moment(self, text: str, clock: time) -> datetime | None:
        if meaning("blank", text):
            return None
        readings = self.readings(text, clock)
        # Once both readings of 01/02/2020 have passed, it no longer matters which was meant.
        if len(readings) == 1 or (readings and max(readings) < timezone.now()):
            return max(readings)
        trouble = (
            "is ambiguous: the day or the month could be first" if readings else "isn't a date"
        )
        raise RowProblem(f"The sale date {quoted(text)} {trouble}. Write it like 2027-01-31.")

    def _readings(self, text: str, clock: time) -> set[datetime]:
        if len(text) > 60:
            return set()
        # Two defaults show up a date that leaves out its day, month or year.
        clock = time.min if ":" in text else clock
        defaults = [datetime.combine(day, clock) for day in (date.min, date.max)]
        readings = set()
        for day_first in self._orders(text):
            with suppress(ValueError, OverflowError):
                [moment] = {parser.parse(text, default=d, dayfirst=day_first) for d in defaults}
                aware = moment if moment.tzinfo else timezone.make_aware(moment)
                readings.add(aware.astimezone(UTC))
        return readings

    def _orders(self, text: str) -> set[bool]:
        if re.match(r"\d{4}", text):
            return {False}
        if re.match(r"\d+\.\d+\.", text):
            return {True}
        return self.day_first or {True, False}


def _without_serial(text: str) -> str:
    if not SPREADSHEET_DAY.fullmatch(text):
        return text
    seconds = round(float(text.replace(",", ".")) * 86_400)
    moment = SPREADSHEET_EPOCH + timedelta(seconds=seconds)
    return f"{moment:%Y-%m-%d %H:%M:%S}" if seconds % 86_400 else f"{moment:%Y-%m-%d}"
