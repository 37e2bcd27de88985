"""The recipient's age, or failing that their stage of life."""

from collections.abc import Iterator
from datetime import date
from itertools import count, takewhile

from agents.domain.profile import MAX_AGE, LifeStage
from agents.knowledge.reading.amounts import is_amount
from agents.knowledge.reading.lexicon import Span
from agents.knowledge.reading.people import Cast
from agents.knowledge.reading.text import Text

STAGES: tuple[LifeStage, ...] = ("teen", "baby", "child", "senior", "adult")
SENIOR_FROM = 60
OLDEST_UNSAID = 100  # from here up, a number on its own is money
EARLY_STAGES = {"toddler": 2, "preschooler": 4}
LONGEST_GAP = 1  # words between an age and the person it describes: "6 year old twin girls"


def read_age(text: Text, cast: Cast, today: date, *, budget_awaited: bool) -> int | None:
    ages = []
    for span, age in _ages(text, cast, today):
        text.claim(span)
        if 0 <= age <= MAX_AGE and _is_recipients(text, cast, span):
            ages.append(age)
    if ages:
        return ages[0]
    lone = _lone_number(text, cast, budget_awaited)
    return _age_of_stage(text, cast) if lone is None else lone


def _age_of_stage(text: Text, cast: Cast) -> int | None:
    """What suits "a child" may choke a toddler, so these stages stand for an age."""
    return next(
        (age for name, age in EARLY_STAGES.items() if _is_said_of_them(text, cast, name)), None
    )


def _lone_number(text: Text, cast: Cast, budget_awaited: bool) -> int | None:
    """In "Linda, quilter, 68, no wool" a number is the age, unless it may be the only budget."""
    has_money = any(is_amount(text, place) for place in text.all)
    loose = [
        span
        for span in text.find("loose_age")
        if has_money and _stands_alone(text, span) and not text.before(span.end - 1, "about_money")
    ]
    lone = {span: text.numbers(span)[0] for span in [*text.find("lone_number"), *loose]}
    numbering = list(takewhile(lambda number: number in lone.values(), count(1)))  # of a list
    for span, age in lone.items():
        if age in numbering:
            continue
        may_be_budget = not has_money and (budget_awaited or text.ends_with(span))
        if age < OLDEST_UNSAID and not may_be_budget and _is_recipients(text, cast, span):
            text.claim(span)
            return age
    return None


def read_life_stage(text: Text, cast: Cast) -> LifeStage | None:
    for span in text.find("decade"):
        text.claim(span)
        if _is_recipients(text, cast, span):
            return "senior" if text.numbers(span)[0] >= SENIOR_FROM else "adult"
    return next((stage for stage in STAGES if _is_said_of_them(text, cast, stage)), None)


def _is_said_of_them(text: Text, cast: Cast, stage: str) -> bool:
    for span in text.find(stage, claimed_too=True):
        last = span.end - 1
        theirs = text.before(last, "someone_elses") or text.before(span.start, "someone_elses")
        if not theirs and _is_recipients(text, cast, Span(last, span.end)):
            return True
    return False


def _ages(text: Text, cast: Cast, today: date) -> Iterator[tuple[Span, int]]:
    for span in text.find("age_reached", claimed_too=True):
        is_marked = text.after(span.end, "plain_years") or not text.word(span.end - 1).isdecimal()
        if is_marked or _stands_alone(text, span):
            yield span, text.numbers(span)[0]
    for span in text.find("age_of_one", claimed_too=True):
        yield span, 1
    for span in text.find("age_in_months", claimed_too=True):
        in_months = any(text.word(place).startswith(("mo", "mes")) for place in span)
        yield span, text.numbers(span)[0] // 12 if in_months else 0
    for span in text.find("age_in_years"):
        if not _is_duration(text, cast, span):
            yield span, text.numbers(span)[0]
    for span in text.find("birth_year"):
        yield span, today.year - text.numbers(span)[0]
    stated = [*text.find("age_stated"), *text.find("age_terse")]
    stated += filter(None, (text.after(span.end, "age_after_person") for span in cast.mentions))
    for span in stated:
        if text.is_free(span) and _stands_alone(text, span):
            yield span, text.numbers(span)[0]


def _stands_alone(text: Text, span: Span) -> bool:
    """Whether the number that ends the span is neither money nor a count of something."""
    return not text.after(span.end, "counted") and not is_amount(text, span.end - 1)


def _is_duration(text: Text, cast: Cast, span: Span) -> bool:
    """A plain "10 years" is an age only in the places where ages are given."""
    if not text.has("plain_years", Span.at(span.end - 1)):
        return bool(text.after(span.end, "aged_things"))
    if text.after(span.end, "not_an_age_after") or text.before(span.start, "not_an_age_before"):
        return True
    beside_person = any(span.start == at.end or span.end == at.start for at in cast.mentions)
    return not (beside_person or span.start == 0 or text.before(span.start, "before_an_age"))


def _is_recipients(text: Text, cast: Cast, span: Span) -> bool:
    def comes_next(person: Span) -> bool:
        if person.end <= span.start or person.start > span.end + LONGEST_GAP:
            return False
        gap = range(span.end, person.start)
        return all(text.word(at).isalpha() and not text.is_grammar(Span.at(at)) for at in gap)

    if text.before(span.start, "the_giver") or text.after(span.start, "the_giver"):
        return False
    if any(map(comes_next, cast.mentions)):
        return True
    if any(comes_next(other.span) for other in cast.others):
        return False
    if text.before(span.start, "meant_for"):
        return True
    if text.before(span.start, "someone_elses") and text.word(span.start - 1) in ("a", "an"):
        return False
    return not cast.is_about_another(text, span.start)
