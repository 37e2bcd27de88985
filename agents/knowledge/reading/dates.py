"""The occasion, and the day by which the gift must arrive."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import cache, lru_cache

from babel import Locale
from dateutil.parser import parse
from dateutil.relativedelta import relativedelta
from dateutil.rrule import rrulestr

from agents.domain.words import fold
from agents.knowledge.reading.amounts import is_amount
from agents.knowledge.reading.lexicon import Span, data
from agents.knowledge.reading.tagger.labels import THINGS
from agents.knowledge.reading.text import Text, is_small_number
from agents.knowledge.reading.vocabulary import LANGUAGES, occasion_words

MONTH_FIRST_COUNTRIES = frozenset({"US", "CA", "PH", "PR"})
ORDINAL_ENDINGS = ("st", "nd", "rd", "th", "o")
SATURDAY, SUNDAY = 5, 6
# A feast or a birthday further off than this has just gone by, and the gift is a late one.
FURTHEST = timedelta(days=335)
SHORTEST_STORY = 3  # words, beside the day's own
SOON = timedelta(days=3)
HOURS = {"h": 1, "d": 24, "w": 168, "s": 168, "m": 720}  # by the first letter of the unit

Found = Iterator[tuple[Span, date | None]]


@cache
def months() -> dict[str, int]:
    return {"sept": 9, "sep": 9} | {
        fold(name).rstrip("."): number
        for language in LANGUAGES
        for width in ("wide", "abbreviated")
        for number, name in Locale(language).months["format"][width].items()
        if name != "ago"
    }


@cache
def weekdays() -> dict[str, int]:
    return {
        fold(name): number
        for language in LANGUAGES
        for number, name in Locale(language).days["format"]["wide"].items()
    }


def read_occasions(text: Text) -> list[tuple[Span, str]]:
    """The occasions that lie ahead, in the order named."""
    found = []
    for span, key in occasion_words().find(text.words, text.all):
        if not text.is_free(span) or text.chance(span, "like", "expert") > 0.8:  # "loves Halloween"
            continue
        text.claim(span)
        if not text.before(span.start, "gone_by") and not text.after(span.end, "gone_by_after"):
            found.append((span, key))
    return found


def read_deadline(
    text: Text, occasions: list[tuple[Span, str]], today: date, country: str
) -> date | None:
    days: list[tuple[bool, date]] = []
    finders = (_calendar_days(text, today, country), _relative_days(text, today))
    for finder in finders:
        for span, day in finder:
            text.claim(span)
            if day and day >= today and _is_meant(text, span, occasions):
                days.append((_is_deadline(text, span), day))
    for span, key in occasions:
        day = _feast(key, today, country)
        if day and (_is_deadline(text, span) or today < day < today + FURTHEST):
            days.append((False, day))
    for span in text.find("soon"):
        if len(span) == 1 or span == text.clause(span.start):  # else it may describe them
            text.claim(span)
    if not days and text.has("soon") and not text.has("no_hurry"):
        return today + SOON
    return max(days, key=lambda found: found[0], default=(False, None))[1]


def _is_meant(text: Text, span: Span, occasions: list[tuple[Span, str]]) -> bool:
    """Whether the day is when the gift is needed, and not one that a story happens to name."""
    if text.before(span.start, "habit_or_past"):
        return False
    if _is_deadline(text, span) or any(
        map(str.isdecimal, text.said(span)[:1] + text.said(span)[-1:])
    ):
        return True
    if text.chance(span, *THINGS) > 0.5:  # "Sunday roasts"
        return False
    clause, sentence = text.clause(span.start), text.sentence(span.start)
    return (
        len(clause) <= len(span) + SHORTEST_STORY
        or text.has("big_day", sentence)
        or text.chance(clause, "age", "sit") > 0.5
        or any(named.start in sentence for named, _ in occasions)
    )


def _is_deadline(text: Text, span: Span) -> bool:
    return bool(text.before(span.start, "by") or text.after(span.start, "by"))


def _calendar_days(text: Text, today: date, country: str) -> Found:
    day_first = text.language == "es" or country not in MONTH_FIRST_COUNTRIES
    for place, word in enumerate(text.words):
        if word in months() and (found := _around_month(text, place)):
            span, day, year = found
            yield span, _next_date(today, months()[word], day, year)
    for span in text.find("numeric_date"):
        if not is_amount(text, span.end - 1):
            yield span, _numeric(text, span, today, day_first)
    for span in text.find("day_of_month"):
        day = text.numbers(span)[0]
        yield span, _by_rule(f"BYMONTHDAY={day}", today) if 1 <= day <= 31 else None


def _around_month(text: Text, month: int) -> tuple[Span, int, int | None] | None:
    """The day and year beside a month's name: "5th of January", "Jan 5, 2027"."""
    before = month - 1 - (text.word(month - 1) in ("of", "de"))
    before -= text.word(before) in ORDINAL_ENDINGS
    after = month + 1 + (text.word(month + 1) == "the")
    if _is_day(text, before) and not (_is_day(text, after) and text.before(before, "turning")):
        start, end, day = before, month + 1, before
    elif _is_day(text, after) and text.word(after + 1) not in ("years", "year", "anos"):
        start, end, day = month, after + 1 + (text.word(after + 1) in ORDINAL_ENDINGS), after
    else:
        return None
    year = end + (text.word(end) in (",", "de", "del"))
    if len(text.word(year)) == 4 and text.word(year).isdecimal() and not is_amount(text, year):
        return Span(start, year + 1), int(text.word(day)), int(text.word(year))
    return Span(start, end), int(text.word(day)), None


def _is_day(text: Text, place: int) -> bool:
    word = text.word(place)
    return is_small_number(word) and 1 <= int(word) <= 31 and not is_amount(text, place)


def _next_date(today: date, month: int, day: int, year: int | None) -> date | None:
    try:
        found = date(year or today.year + ((month, day) < (today.month, today.day)), month, day)
    except ValueError:
        return None
    return found if year or found < today + FURTHEST else None


def _numeric(text: Text, span: Span, today: date, day_first: bool) -> date | None:
    if numbers := text.numbers(span):
        day, month = numbers if day_first else reversed(numbers)
        return _next_date(today, *((month, day) if month <= 12 else (day, month)), None)
    written = text.said(span)
    try:
        return parse(written, dayfirst=day_first and not written[:4].isdecimal()).date()
    except ValueError:
        return None


def _relative_days(text: Text, today: date) -> Found:
    for name, days in (("day_after_tomorrow", 2), ("tomorrow", 1), ("today", 0)):
        for span in text.find(name):
            yield span, today + timedelta(days)
    for span in text.find("in_a_while"):
        yield span, today + _length(text, span)
    for place, word in enumerate(text.words):
        if word in weekdays() and not text.after(place + 1, "habit_after"):
            yield Span.at(place), _weekday(text, place, today)
    rough = {
        "weekend": today + timedelta(max(0, SATURDAY - today.weekday())),
        "this_week": today + relativedelta(weekday=SUNDAY),
        "next_week": today + timedelta(weeks=1),
        "month_end": today + relativedelta(day=31),
        "next_month": today + relativedelta(months=1),
    }
    for name, day in rough.items():
        for span in text.find(name):
            yield span, day


def _length(text: Text, span: Span) -> timedelta:
    words = text.words[span.start : span.end]
    vague = 3 if "few" in words else 2 if {"couple", "par"} & set(words) else 1
    count = next(iter(text.numbers(span)), vague)
    unit = next(
        word for place, word in zip(span, words, strict=True) if text.after(place, "period")
    )
    return timedelta(days=count * HOURS[unit[0]] // 24)


def _weekday(text: Text, place: int, today: date) -> date:
    """The next such day. Said on a Friday, "by Friday" is a week away."""
    day = today + timedelta((weekdays()[text.words[place]] - today.weekday()) % 7 or 7)
    this_week = day.isocalendar().week == today.isocalendar().week
    return (
        day + timedelta(weeks=1) if this_week and text.has("next_week", text.clause(place)) else day
    )


def _feast(key: str, today: date, country: str) -> date | None:
    occasion = data("occasions")[key]
    if "holiday" in occasion:
        return _movable_feast(*occasion["holiday"], today)
    local = (
        rule for codes, rule in occasion.get("elsewhere", {}).items() if country in codes.split()
    )
    rule = next(local, occasion.get("when"))
    return _by_rule(rule, today) if rule else None


def _by_rule(rule: str, today: date) -> date:
    days = rrulestr(f"FREQ=YEARLY;{rule}", dtstart=datetime.combine(today, time()))
    return next(iter(days)).date()


@lru_cache(maxsize=16)
def _movable_feast(country: str, title: str, today: date) -> date | None:
    import holidays  # slow to import, and seldom needed

    categories = holidays.country_holidays(country).supported_categories
    years = (today.year, today.year + 1)
    days = holidays.country_holidays(country, years=years, language="en_US", categories=categories)
    return min((day for day in days.get_named(title) if day >= today), default=None)
