"""Turns a message about several people into a list to correct."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from agents.domain.currencies import currency_of
from agents.domain.profile import Profile
from agents.domain.words import fold
from agents.knowledge.labels import occasion_label
from agents.knowledge.reading import Reading, Setting, read_request
from giftgenius.people.facts import grown
from giftgenius.people.limits import NAME_LENGTH
from giftgenius.people.models import SavedPerson
from giftgenius.people.names import (
    introduced,
    name_for,
    named_in,
    own_name,
    role_named,
    without_name,
)

AFTER_NAME = re.compile(r"[,:;(]| [-–] ")
EACH = re.compile(r"\b(each|apiece|per person|cada|por persona)\b", re.IGNORECASE)
POSSESSIVE = re.compile(r"^(my|our|mis?|nuestr[oa]s?) ", re.IGNORECASE)
LONGEST_NAME = 4  # words


@dataclass(frozen=True)
class DraftPerson:
    name: str
    profile: Profile
    saved: SavedPerson | None = None


@dataclass(frozen=True)
class DraftList:
    name: str
    date: date | None
    budget: Decimal | None
    currency: str
    country: str
    people: Sequence[DraftPerson]


def draft_of(
    text: str, reading: Reading, fields: Profile, saved: Sequence[SavedPerson], setting: Setting
) -> DraftList | None:
    """None unless the message names more than one recipient."""
    # In "Ines, Tom and Mom", the relationship that was read is not the first one's.
    named = named_in(text, Profile(), saved, setting)
    named = named if len(named) > 1 else []
    if (fuller := introduced(text, saved, reading.language or setting.language)) != text:
        again = read_request(fuller, setting)
        if len(again.others) > len(reading.others):
            text, reading = fuller, again
    people = _recipients(text, reading, saved, setting) if reading.others else []
    listed = [person.saved for person in people]
    people += [each for each in _saved_only(text, named, setting) if each.saved not in listed]
    if len(people) < 2:
        return None
    whole, shared = reading.profile.merged(fields), reading.shared_budget
    country = whole.country or setting.country
    own = [person.profile for person in people]
    currency = next(filter(None, (each.currency for each in own)), currency_of(country))
    budget = None
    if fields.budget_max:
        budget, currency = fields.budget_max, fields.currency or currency
    elif shared:
        budget, currency = shared.amount, shared.currency
    elif whole.budget_max and not reading.others:
        budget = whole.budget_max * (len(people) if EACH.search(text) else 1)
        currency = whole.currency or currency
    elif all(each.budget_max and each.currency in (None, currency) for each in own):
        budget = sum((each.budget_max or Decimal(0) for each in own), Decimal(0))
    if shared:
        people = _without_even_shares(people, shared.amount, text)
    name = capfirst(occasion_label(whole.occasion or "", setting.language)) or _("Gift list")
    return DraftList(name, whole.deliver_by, budget, currency, country, people)


def _recipients(
    text: str, reading: Reading, saved: Sequence[SavedPerson], setting: Setting
) -> list[DraftPerson]:
    people: list[DraftPerson] = []

    def unmatched() -> list[SavedPerson]:
        return [person for person in saved if person not in [each.saved for each in people]]

    for other in reading.others:
        said = read_request(other.text, setting).profile
        people.append(_described(other.label, other.text, said, unmatched(), setting))
    for name in (person.name for person in people if not role_named(person.name)):
        text = re.sub(rf"\b{re.escape(name)}\b", "", text)  # it is not the first person's
    return [_described("", text, reading.profile, unmatched(), setting), *people]


def _saved_only(text: str, named: Sequence[SavedPerson], setting: Setting) -> list[DraftPerson]:
    """The reader knows no saved names, so each gets the likes that follow their own."""
    firsts = (re.escape(fold(person.name).split()[0]) for person in named)
    parts = re.split(rf"\b(?:{'|'.join(firsts)})\b", fold(text))[1:]
    if len(parts) != len(named):
        return [_as_saved(person, Profile(), setting) for person in named]
    read = (read_request(part, setting).profile for part in parts)
    return [
        _as_saved(person, Profile(interests=said.interests, avoid=said.avoid), setting)
        for person, said in zip(named, read, strict=True)
    ]


def _described(
    label: str, text: str, said: Profile, saved: Sequence[SavedPerson], setting: Setting
) -> DraftPerson:
    sure = said
    if said.relationship == "friend":  # perhaps only as we introduced them
        sure = said.model_copy(update={"relationship": None, "gender": None})
    if named := named_in(text, sure, saved, setting):
        return _as_saved(named[0], sure, setting)
    name = POSSESSIVE.sub("", label)
    if not name or role_named(name) or name[0].islower():  # "sister Ana" is Ana
        name = own_name(text, setting) or name or name_for(text, said, setting)
    return DraftPerson(capfirst(name)[:NAME_LENGTH], without_name(said, name, setting))


def _as_saved(person: SavedPerson, said: Profile, setting: Setting) -> DraftPerson:
    """Their usual budget is not this list's."""
    no_budget = {"budget_min": None, "budget_max": None, "currency": None}
    known = grown(person, setting.today).model_copy(update=no_budget)
    return DraftPerson(person.name, known.merged(without_name(said, person.name, setting)), person)


def _without_even_shares(
    people: Sequence[DraftPerson], total: Decimal, text: str
) -> list[DraftPerson]:
    """The reader gives each an even share of one sum. A list splits it by closeness instead."""
    written = {Decimal(number) for number in re.findall(r"[0-9]+", text)} - {total}
    unset = {"budget_min": None, "budget_max": None}
    return [
        person
        if person.profile.budget_max in written
        else replace(person, profile=person.profile.model_copy(update=unset))
        for person in people
    ]


def from_line(line: str, saved: Sequence[SavedPerson], setting: Setting) -> DraftPerson:
    """ "Uncle Pete, 60, loves fishing", or just a name."""
    head, *rest = (part.strip() for part in AFTER_NAME.split(line, maxsplit=1))
    is_name = 0 < len(head.split()) <= LONGEST_NAME and not POSSESSIVE.match(head)
    about = read_request(f"for {head}", setting).profile
    if is_name and (rest or head.istitle() or not (about.interests and " " in head)):
        who = Profile(relationship=about.relationship, gender=about.gender, age=about.age)
        said = who.merged(_details("".join(rest), who, setting))
        return _described(head, head, said, saved, setting)
    return _described("", line, read_request(line, setting).profile, saved, setting)


def _details(text: str, who: Profile, setting: Setting) -> Profile:
    """After a name, a bare number is the age and a bare word is an interest."""
    text = re.sub(r"^(\d{1,3})\s*(?=[,;)]|$)", r"\1 years old", text)
    asked = setting.model_copy(update={"known": who, "awaiting": ("interests",)})
    return read_request(text, asked).profile if text else Profile()
