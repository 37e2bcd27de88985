"""When a gift would arrive, as far as anyone can tell."""

from datetime import date
from functools import lru_cache

import holidays

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Delivery

MAX_WORKING_DAYS = 1000  # a feed can hold any number; none may overflow a date


def delivery_of(candidate: Candidate, brief: Brief) -> Delivery:
    if is_instant(candidate):
        return Delivery(kind="instant")
    if candidate.shipping.max_days is None:
        return Delivery(kind="unknown")
    arrives_by = _after(brief.today, candidate.shipping.max_days, brief.country)
    return Delivery(kind="estimated", arrives_by=arrives_by)


def is_instant(candidate: Candidate) -> bool:
    """A booking can be given on the day, unless its shop says that something is posted."""
    return candidate.form == "digital" or (
        candidate.form == "experience" and _days(candidate) is None
    )


def late_until(candidate: Candidate, brief: Brief) -> date | None:
    """The day that a gift known to miss the date could be there; None if it may be in time."""
    days = _days(candidate)
    if brief.deliver_by is None or days is None or is_instant(candidate):
        return None
    arrival = _after(brief.today, days, brief.country)
    return arrival if arrival > brief.deliver_by else None


def _days(candidate: Candidate) -> int | None:
    shipping = candidate.shipping
    return shipping.min_days if shipping.max_days is None else shipping.max_days


@lru_cache(maxsize=1024)
def _after(today: date, working_days: int, country: str) -> date:
    if working_days <= 0:
        return today
    try:
        calendar = holidays.country_holidays(country)
    except NotImplementedError:
        calendar = holidays.HolidayBase()  # weekends alone
    return calendar.get_nth_working_day(today, min(working_days, MAX_WORKING_DAYS))
