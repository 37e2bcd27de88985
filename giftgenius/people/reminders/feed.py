"""A circle's dates as an iCalendar feed. It holds names and days, and nothing else."""

from collections.abc import Iterator
from datetime import date, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from icalendar import Calendar, Event

from giftgenius.people.models import Circle, SavedPerson
from giftgenius.people.reminders.days import BIRTHDAY, ComingDay, coming_days

NOTICE = timedelta(weeks=2)
LINGER = timedelta(days=30)  # a day that has just gone by stays in the calendar
LEAP_DAY = (2, 29)


def calendar_of(circle: Circle, address: str) -> bytes:
    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//GiftGenius//Reminders//EN")
    calendar.add("x-wr-calname", "GiftGenius")
    for coming in coming_days(circle, timezone.localdate() - LINGER):
        for event in _events(coming, address):
            calendar.add_component(event)
    return bytes(calendar.to_ical())


def _events(coming: ComingDay, address: str) -> Iterator[Event]:
    """The reminder is an event of its own, since Google Calendar drops a feed's alarms."""
    person, subject = coming.person, coming.person or coming.gift_list
    assert subject
    blanks = {"name": subject.name, "occasion": coming.label}
    if person:
        reminder = _("Find a gift for %(name)s (%(occasion)s in two weeks)") % blanks
    else:
        reminder = _("Find gifts for %(name)s (in two weeks)") % blanks
    link = address + subject.get_absolute_url()
    for part, summary, day in (
        ("day", coming.title, coming.day),
        ("find", reminder, coming.day - NOTICE),
    ):
        event = _event(f"{subject.id}-{coming.key}-{part}@giftgenius", summary, day, link)
        if person:
            on = _as_saved(person, coming.key) if part == "day" else (day.month, day.day)
            last_of_february = {"bymonth": 2, "bymonthday": -1} if on == LEAP_DAY else {}
            event.add("rrule", {"freq": "yearly", **last_of_february})
        yield event


def _as_saved(person: SavedPerson, key: str) -> tuple[int, int] | None:
    others = {str(each.id): (each.month, each.day) for each in person.dates.all()}
    return person.birthday if key == BIRTHDAY else others[key]


def _event(uid: str, summary: str, day: date, link: str) -> Event:
    event = Event()
    properties = {
        "uid": uid,
        "dtstamp": timezone.now(),
        "summary": summary,
        "dtstart": day,
        "dtend": day + timedelta(days=1),
        "transp": "TRANSPARENT",
        "url": link,
        "description": link,  # not every calendar shows the URL
    }
    for name, value in properties.items():
        event.add(name, value)
    return event
