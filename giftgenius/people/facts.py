"""What is known of a saved person: keeping what lasts, and moving their age on."""

from collections.abc import Iterable
from datetime import date, timedelta
from textwrap import wrap
from typing import Any

from dateutil.relativedelta import relativedelta

from agents.domain.profile import MAX_AGE, MAX_NOTE_LENGTH, MAX_TOPICS, LifeStage, Profile
from agents.domain.words import fold
from agents.knowledge.reading import Setting, read_request
from agents.ranking.circumstances import own_needs
from giftgenius.people.limits import NOTES_LENGTH
from giftgenius.people.models import SavedPerson

BUDGET = {"budget_min", "budget_max", "currency"}
LASTING = {"relationship", "age", "life_stage", "gender", "interests", "expert", "avoid", "country"}
LASTING |= {"situations"}
# Unlike being vegan or left-handed, these are over by next year.
PASSING = {
    *("grief", "pet loss", "pregnancy loss", "breakup", "recovering", "in hospital", "pregnant"),
    *("new parent", "new sibling", "adopting", "new grandparent", "new pet", "new job", "lost job"),
    *("retirement", "leaving home", "exams", "graduation", "moving", "new home", "moving abroad"),
    *("training for an event", "big trip", "learning to drive", "new relationship", "wedding"),
}
PASSES_IN = timedelta(days=270)
# The age that each stage of growing up suggests, and the age at which it ends.
GROWING: dict[LifeStage, tuple[int, int]] = {"baby": (0, 2), "child": (7, 13), "teen": (15, 20)}


def as_facts(profile: Profile, fields: set[str] = LASTING | BUDGET) -> dict[str, Any]:
    """A thing that they asked for once, such as a bike, is not an interest for ever."""
    interests = tuple(key for key in profile.interests if key not in profile.wanted)
    lasting = profile.model_copy(update={"interests": interests})
    return lasting.model_dump(mode="json", include=fields, exclude_defaults=True)


def passing_wishes(profile: Profile) -> dict[str, Any]:
    """What a description says for one occasion only."""
    wishes = profile.model_copy(update={"interests": profile.wanted})
    fields = {"interests", "wanted", "kinds", "avoid_kinds"}
    return wishes.model_dump(mode="json", include=fields, exclude_defaults=True)


def learn(person: SavedPerson, news: Profile, today: date) -> None:
    """Add to what is known; the news wins. The caller saves."""
    facts = Profile.model_validate(as_facts(news))
    if facts.age is not None or facts.life_stage:
        person.age_on = today
    known = person.profile
    if not set(facts.situations) <= set(_still_true(person, today)):
        known = known.model_copy(update={"situations": _still_true(person, today)})
        person.situations_on = today
    person.facts = as_facts(known.merged(facts))
    _add_notes(person, news.notes)


def _still_true(person: SavedPerson, day: date) -> tuple[str, ...]:
    is_old = day - person.situations_on > PASSES_IN
    passing = {*PASSING, *own_needs(person.profile)} if is_old else ()
    return tuple(key for key in person.profile.situations if key not in passing)


def _add_notes(person: SavedPerson, notes: Iterable[str]) -> None:
    for note in notes:
        longer = f"{person.notes}\n{note}".strip()
        if fold(note) not in fold(person.notes) and len(longer) <= NOTES_LENGTH:
            person.notes = longer


def grown(person: SavedPerson, day: date) -> Profile:
    """Their facts, as they stand on that day."""
    profile, age = person.profile, age_of(person, day)
    stage = profile.life_stage if age is None else None
    if stage in GROWING:
        guess = GROWING[stage][0] + _years_since(person, day)
        stage = next((key for key, (_, end) in GROWING.items() if guess < end), "adult")
    now = {"age": age, "life_stage": stage, "situations": _still_true(person, day)}
    return profile.model_copy(update=now)


def age_of(person: SavedPerson, day: date) -> int | None:
    if person.birth_year and person.birthday:
        age = _years_between(date(person.birth_year, *person.birthday), day)
    elif (stated := person.facts.get("age")) is not None:
        age = stated + _years_since(person, day)
    else:
        return None
    return max(0, min(age, MAX_AGE))


def _years_since(person: SavedPerson, day: date) -> int:
    """Birthdays since the age was given; or, without a birthday, whole years."""
    if not person.birthday:
        return _years_between(person.age_on, day)
    born = date(1904, *person.birthday)  # any leap year will do
    return _years_between(born, day) - _years_between(born, person.age_on)


def _years_between(start: date, end: date) -> int:
    return relativedelta(end, start).years


def known_of(person: SavedPerson, day: date, setting: Setting) -> Profile:
    """What a search starts from. The notes are read for likes, dislikes and circumstances."""
    if not person.notes:
        return grown(person, day)
    read = read_request(person.notes, setting).profile
    lines = (part for line in person.notes.splitlines() for part in wrap(line, MAX_NOTE_LENGTH))
    noted = Profile(
        interests=read.interests,
        wanted=read.wanted,
        avoid=read.avoid,
        situations=read.situations,
        avoid_kinds=read.avoid_kinds,
        notes=tuple(lines)[:MAX_TOPICS],
    )
    return noted.merged(grown(person, day))


def could_be(person: SavedPerson, said: Profile, today: date) -> bool:
    """Nothing that was said contradicts what is known. An age may be a birthday out."""
    known, age = person.profile, age_of(person, today)
    return (
        _agree(known.relationship, said.relationship)
        and _agree(known.gender, said.gender)
        and (age is None or said.age is None or abs(age - said.age) <= 1)
    )


def namesake_of(person: SavedPerson, others: Iterable[SavedPerson]) -> SavedPerson | None:
    """The one of the others who is, as far as anyone can tell, the same person."""
    name = fold(person.name)
    for other in others:
        if (
            fold(other.name) == name
            and _agree(other.birthday, person.birthday)
            and _agree(other.birth_year, person.birth_year)
            and could_be(other, grown(person, person.age_on), person.age_on)
        ):
            return other
    return None


def _agree(one: object, other: object) -> bool:
    return one is None or other is None or one == other


def absorb(person: SavedPerson, double: SavedPerson) -> None:
    """Make one of two records of a person, from different circles."""
    learn(person, double.profile, double.age_on)
    if fold(double.notes) not in fold(person.notes):
        person.notes = f"{person.notes}\n{double.notes}".strip()
    person.birth_month, person.birth_day = person.birthday or double.birthday or (None, None)
    person.birth_year = person.birth_year or double.birth_year
    person.save()
    for each in person.dates.all():
        double.dates.filter(label__iexact=each.label, day=each.day, month=each.month).delete()
    for rows in (double.dates, double.gifts, double.places, double.searches):
        rows.update(person=person)
    double.delete()
