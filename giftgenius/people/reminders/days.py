"""When a yearly date next comes round, and how to say so."""

from dataclasses import dataclass
from datetime import date

from babel.dates import format_skeleton
from dateutil.relativedelta import relativedelta
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from agents.domain.profile import Profile
from agents.knowledge.reading import in_our_words
from giftgenius.people.facts import age_of
from giftgenius.people.models import Circle, GiftList, SavedPerson
from giftgenius.runs.wording import active_language

BIRTHDAY = "birthday"
NEAR_DAYS = 60
MOST_SHOWN = 5


def next_time(month: int, day: int, today: date) -> date:
    """In a common year, 29 February is kept on the 28th."""
    this_year = today + relativedelta(month=month, day=day)
    return this_year if this_year >= today else today + relativedelta(years=1, month=month, day=day)


@dataclass(frozen=True)
class ComingDay:
    """A person's date or a list's, the next time that it comes."""

    key: str
    label: str
    day: date
    today: date
    person: SavedPerson | None = None
    gift_list: GiftList | None = None

    @property
    def days_left(self) -> int:
        return (self.day - self.today).days

    @property
    def is_near(self) -> bool:
        return self.days_left <= NEAR_DAYS

    @property
    def title(self) -> str:
        if self.person is None:
            return self.label
        blanks = {"name": self.person.name, "occasion": self.label}
        if self.key == BIRTHDAY:
            return _("%(name)s's birthday") % blanks
        return _("%(name)s: %(occasion)s") % blanks

    @property
    def turning(self) -> int | None:
        return age_of(self.person, self.day) if self.person and self.key == BIRTHDAY else None

    @property
    def how_soon(self) -> str:
        if self.days_left in (0, 1):
            return _("tomorrow") if self.days_left else _("today")
        blanks = {"count": self.days_left}
        return ngettext("in %(count)s day", "in %(count)s days", self.days_left) % blanks

    @property
    def month_text(self) -> str:
        return format_skeleton("MMM", self.day, locale=active_language())

    @property
    def occasion(self) -> Profile:
        """What a search for it adds to the person."""
        words = BIRTHDAY if self.key == BIRTHDAY else self.label
        day = self.day if self.days_left else None  # on the day itself, a late gift beats none
        return in_our_words(Profile(occasion=words, deliver_by=day))


def days_of(person: SavedPerson, today: date) -> list[ComingDay]:
    dates = [(str(each.id), each.label, (each.month, each.day)) for each in person.dates.all()]
    if person.birthday:
        dates.insert(0, (BIRTHDAY, _("Birthday"), person.birthday))
    days = [ComingDay(key, label, next_time(*on, today), today, person) for key, label, on in dates]
    return sorted(days, key=lambda coming: coming.day)


def coming_days(circle: Circle, today: date) -> list[ComingDay]:
    """The soonest first."""
    people = circle.people.prefetch_related("dates")
    days = [coming for person in people for coming in days_of(person, today)]
    days += [
        ComingDay(each.id, each.name, each.date, today, gift_list=each)
        for each in circle.lists.filter(date__gte=today, put_away=False)
        if each.date
    ]
    return sorted(days, key=lambda coming: (coming.day, coming.title))


def soonest(circle: Circle, today: date) -> list[ComingDay]:
    days = [coming for coming in coming_days(circle, today) if coming.is_near]
    return days[:MOST_SHOWN]
