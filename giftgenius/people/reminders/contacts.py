"""Reads names and birthdays from a vCard file, and saves those that the owner ticks."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

import vobject
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, model_validator

from agents.domain.profile import MAX_AGE
from agents.domain.words import fold
from giftgenius.people.facts import as_facts
from giftgenius.people.limits import NAME_LENGTH, check_room
from giftgenius.people.models import Circle, SavedPerson
from giftgenius.people.names import implied_by
from giftgenius.runs.actions import BadRequest

MAX_BYTES = 900_000  # under the server's limit; the page's script takes out the photos first
CARD = re.compile(r"BEGIN:VCARD\b.*?(?=BEGIN:VCARD\b|\Z)", re.I | re.S)
# A line goes on after a fold, and in vCard 2.1 after an equals sign.
WANTED_LINE = re.compile(
    r"^(?:[\w-]+\.)?(?:VERSION|FN|N|NICKNAME|BDAY)[;:](?:=\n|\n[ \t]|.)*", re.I | re.M
)
BDAY = re.compile(r"(?:(\d{4})-?|--)(\d\d)-?(\d\d)(?:[T ].*)?")
STAND_IN_YEARS = (1604, 1900)
LEAP_YEAR = 2000


class Contact(BaseModel, frozen=True):
    name: str = Field(min_length=1, max_length=NAME_LENGTH, pattern=r"^[^\x00-\x1f]+$")
    month: int = Field(ge=1, le=12)
    day: int = Field(ge=1, le=31)
    year: int | None = Field(None, ge=1900, le=9999)

    @model_validator(mode="after")
    def _is_a_day(self) -> "Contact":
        assert self.born
        return self

    @property
    def born(self) -> date:
        return date(self.year or LEAP_YEAR, self.month, self.day)


@dataclass
class AddressBook:
    contacts: list[Contact] = field(default_factory=list)
    without_birthday: int = 0
    unreadable: list[str] = field(default_factory=list)  # each as the owner can find it


def read_contacts(content: bytes, today: date) -> AddressBook:
    if len(content) > MAX_BYTES:
        raise BadRequest(_("That file is too large. Export fewer contacts, or leave out photos."))
    try:
        text = content.decode(json.detect_encoding(content))  # which of Unicode's
    except UnicodeDecodeError:
        message = _("I can't read that file's text. Export it again as a vCard in UTF-8.")
        raise BadRequest(message) from None
    lines = (line for line in re.split(r"[\r\n]+", text) if line.strip())
    if not (cards := CARD.findall("\n".join(lines))):
        raise BadRequest(_("That is not a contacts file. Export your contacts as a vCard (.vcf)."))
    book = AddressBook()
    for number, card in enumerate(cards, start=1):
        _read_card(book, card, _("contact %(number)s") % {"number": number}, today)
    book.contacts = sorted(set(book.contacts), key=lambda each: (fold(each.name), each.born))
    return book


def _read_card(book: AddressBook, text: str, label: str, today: date) -> None:
    """By itself and without its other lines, so that a broken photo or note loses no birthday."""
    if "BDAY" not in text.upper():
        book.without_birthday += 1
        return
    try:
        lines = ["BEGIN:VCARD", *WANTED_LINE.findall(text), "END:VCARD"]
        card = vobject.readOne("\n".join(lines), allowQP=True)
        if "bday" not in card.contents or not card.bday.value.strip():
            book.without_birthday += 1
            return
        name = _name_on(card)
        label = f"{name or label} ({card.bday.value[:NAME_LENGTH]})"
        book.contacts.append(_contact(name, card.bday, today))
    except (vobject.base.VObjectError, ValueError, LookupError, AttributeError):
        book.unreadable.append(label)


def _name_on(card: Any) -> str:
    names = (card.getChildValue(line) for line in ("fn", "n", "nickname"))
    return next(filter(None, (" ".join(str(name or "").split()) for name in names)), "")


def _contact(name: str, bday: Any, today: date) -> Contact:
    if not (match := BDAY.fullmatch(bday.value.strip())):
        raise ValueError("not a date")
    year, month, day = (int(part or 0) for part in match.groups())
    is_stand_in = year in STAND_IN_YEARS or str(year) in bday.params.get("X-APPLE-OMIT-YEAR", ())
    is_known = not is_stand_in and today.year - MAX_AGE <= year <= today.year
    return Contact(name=name[:NAME_LENGTH], month=month, day=day, year=year if is_known else None)


def by_name(people: Iterable[SavedPerson]) -> dict[str, list[SavedPerson]]:
    named = defaultdict(list)
    for person in people:
        named[fold(person.name)].append(person)
    return named


def saved_as(contact: Contact, people: dict[str, list[SavedPerson]]) -> SavedPerson | None:
    """The one of that name who has this birthday, or else none yet."""
    namesakes = people[fold(contact.name)]
    wanted = ((contact.month, contact.day), None)
    return next((each for day in wanted for each in namesakes if each.birthday == day), None)


def save_contacts(circle: Circle, contacts: Sequence[Contact]) -> None:
    people = by_name(circle.people.all())
    for contact in contacts:
        if not (person := saved_as(contact, people)):
            facts = as_facts(implied_by(contact.name))
            person = SavedPerson(circle=circle, name=contact.name, facts=facts)
            people[fold(contact.name)].append(person)
        person.birth_month, person.birth_day = contact.month, contact.day
        person.birth_year = person.birth_year or contact.year
        person.save()
    check_room("people", circle.people.count())
