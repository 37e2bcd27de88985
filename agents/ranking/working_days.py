"""Counting the days on which parcels move."""

from collections import Counter
from datetime import date, timedelta
from functools import lru_cache

import holidays

MAX_WORKING_DAYS = 1000  # a feed can hold any number; none may overflow a date
LAST_START = date(9000, 1, 1)
POST_KEEPS_GOVERNMENT_HOLIDAYS = {"CA"}  # Boxing Day is no holiday in most of its provinces


@lru_cache(maxsize=1024)
def after(start: date, working_days: int, country: str) -> date:
    day, left = min(start, LAST_START), min(working_days, MAX_WORKING_DAYS)
    while left > 0:
        day += timedelta(days=1)
        days_off, weekend = _calendar(country, day.year)
        left -= day.weekday() not in weekend and day not in days_off
    return day


@lru_cache(maxsize=512)
def _calendar(country: str, year: int) -> tuple[set[date], set[int]]:
    """The holidays of the nation, of its post, and of at least half its regions."""
    try:
        nation = holidays.country_holidays(country, years=year)
    except NotImplementedError:
        return set(), holidays.HolidayBase().weekend
    days_off = set(nation)
    if country in POST_KEEPS_GOVERNMENT_HOLIDAYS:
        days_off |= set(holidays.country_holidays(country, None, year, categories="government"))
    regions = nation.subdivisions
    kept = Counter(day for one in regions for day in holidays.country_holidays(country, one, year))
    days_off |= {day for day, count in kept.items() if 2 * count >= len(regions)}
    return days_off, nation.weekend
