"""The recipient's age, or failing that their stage of life."""

from datetime import date

from agents.domain.profile import MAX_AGE, LifeStage
from agents.knowledge.reading.amounts import is_amount
from agents.knowledge.reading.lexicon import Span, data, listed
from agents.knowledge.reading.people import Cast
from agents.knowledge.reading.tagger.labels import THINGS
from agents.knowledge.reading.tagger.tags import Tag
from agents.knowledge.reading.text import Text

STAGES: tuple[LifeStage, ...] = ("teen", "baby", "child", "senior", "adult")
SENIOR_FROM = 60
OLDEST_IN = {"baby": 1, "child": 12, "teen": 17}
LEAST_ODDS = 0.55
EARLY_STAGES = {"toddler": 2, "preschooler": 4}
LONGEST_GAP = 1  # words between an age and the person it describes: "6 year old twin girls"


def read_age(text: Text, cast: Cast, today: date, *, budget_awaited: bool) -> int | None:
    if budget_awaited and text.word(0)[:1].isdecimal() and len(text.words) == 1:
        return None
    tags = sorted(text.tagged("age"), key=lambda tag: -round(_odds(tag), 1))
    plain = (Span.at(span.end - 1) for span in text.find("plain_age"))
    for span in (*(tag.span for tag in tags if _odds(tag) >= LEAST_ODDS), *plain):
        age = _age_in(text, span, today)
        if age is not None and _youngest(cast) <= age <= MAX_AGE:
            text.claim(span)
            return age
    age = _age_of_stage(text, cast)
    return age if age and age >= _youngest(cast) else None


def _odds(tag: Tag) -> float:
    return tag.presence * tag.chance("age")


def _youngest(cast: Cast) -> int:
    """A father is never 4, nor a teacher 7."""
    ages = data("people")["youngest"].items()
    return next((age for age, keys in ages if cast.role.relationship in listed(keys)), 0)


def _age_in(text: Text, span: Span, today: date) -> int | None:
    place = next((at for at in span if text.number(at) is not None), span.start)
    number = text.number(place)
    if number is None or is_amount(text, place) or text.after(place + 1, "measure"):
        return None
    if place and text.after(place - 1, "numbering"):
        return None
    if text.after(place + 1, "months"):
        return number // 12
    if text.after(place + 1, "weeks"):
        return 0
    return today.year - number if number > today.year - MAX_AGE else number


def _age_of_stage(text: Text, cast: Cast) -> int | None:
    """What suits "a child" may choke a toddler, so these stages stand for an age."""
    return next(
        (age for name, age in EARLY_STAGES.items() if _is_said_of_them(text, cast, name)), None
    )


def read_life_stage(text: Text, cast: Cast) -> LifeStage | None:
    for span in text.find("decade"):
        text.claim(span)
        if text.chance(span, "age") >= LEAST_ODDS / 2:
            return "senior" if text.numbers(span)[0] >= SENIOR_FROM else "adult"
    stages = (stage for stage in STAGES if _youngest(cast) <= OLDEST_IN.get(stage, MAX_AGE))
    return next((stage for stage in stages if _is_said_of_them(text, cast, stage)), None)


def _is_said_of_them(text: Text, cast: Cast, stage: str) -> bool:
    for span in text.find(stage, claimed_too=True):
        last = span.end - 1
        theirs = any(text.before(place, "someone_elses") for place in (last, span.start))
        ends_clause = text.clause(last).end == span.end
        is_plain = stage in EARLY_STAGES and ends_clause and text.before(last, "one_such")
        theirs = theirs or (not is_plain and text.chance(Span.at(last), *THINGS, "sit") > 0.5)
        if not theirs and _is_recipients(text, cast, Span(last, span.end)):
            if is_plain:
                text.claim(span)
            return True
    return False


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
