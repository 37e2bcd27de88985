"""Telling a recipient's name from the same word used otherwise."""

from datetime import date

import pytest

from agents.knowledge.reading import Setting, read_request
from giftgenius.people.lists.drafts import from_line
from giftgenius.people.models import SavedPerson
from giftgenius.people.names import implied_by, name_for, named_in

SETTING = Setting(today=date(2027, 3, 1), country="US")
PEOPLE = [
    SavedPerson(
        name="Ana María", facts={"relationship": "sister", "age": 34}, age_on=SETTING.today
    ),
    *(
        SavedPerson(name=name, facts=implied_by(name).model_dump(exclude_defaults=True))
        for name in ("Will", "Rose", "May", "Harry", "Uncle Pete", "Mom", "Friend", "Jo and Al")
    ),
    *(SavedPerson(name=name) for name in ("Tom Hill", "Tom Ruiz", "李明")),
]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("something for ana, up to $30", ["Ana María"]),
        ("un regalo para Ana Maria", ["Ana María"]),
        ("my sister Ana, who now loves jazz", ["Ana María"]),
        ("Will's birthday is soon", ["Will"]),
        ("what should I get Will?", ["Will"]),
        ("Rose, my aunt, likes tea", ["Rose"]),
        ("a gift for pete", ["Uncle Pete"]),
        ("my mother needs cheering up", ["Mom"]),
        ("for Jo and Al, $80", ["Jo and Al"]),
        ("for Tom Ruiz", ["Tom Ruiz"]),
        ("for 李明", ["李明"]),
        ("for Will, Rose and Harry", ["Will", "Rose", "Harry"]),
        ("for Harry, will pay up to $30", ["Harry"]),
        ("for Harry. Rose told me he likes tea", ["Harry"]),
        ("for Tom", []),
        ("my dad will love golf things, $30", []),
        ("Will you find something for my nephew?", []),
        ("Rose says that my dad wants golf things", []),
        ("should I buy a rose?", []),
        ("something for my dad, for May 5", []),
        ("my niece loves Harry Potter", []),
        ("a gift for Harry Potter fans", []),
        ("for Ana's husband, who loves golf", []),
        ("my niece Ana is 6", []),
        ("my friend loves tea", []),
    ],
)
def test_a_saved_name_counts_only_as_the_recipients(text, names):
    found = named_in(text, read_request(text, SETTING).profile, PEOPLE, SETTING)
    assert [person.name for person in found] == names


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("My sister Ines loves tea", "Ines"),
        ("Ines is 30 and loves tea", "Ines"),
        ("un regalo para Inés, que adora el té", "Inés"),
        ("For Christmas, my dad likes Star Wars", "Father"),
        ("She is 30 and loves tea", "Someone"),
    ],
)
def test_a_new_person_gets_the_name_in_the_request(text, name):
    assert name_for(text, read_request(text, SETTING).profile, SETTING) == name


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Uncle Joe, 60, loves fishing", ("Uncle Joe", "uncle", 60, ("fishing",))),
        ("Sam (8) dinosaurs", ("Sam", None, 8, ("dinosaurs",))),
        ("Mary Jane", ("Mary Jane", None, None, ())),
        ("Hunter", ("Hunter", None, None, ())),
        ("grandma: knitting", ("Grandma", "grandmother", None, ("knitting",))),
        ("my daughter is 7 and loves lego", ("Daughter", "daughter", 7, ("lego",))),
        ("Lucy loves tea", ("Lucy", None, None, ("tea",))),
    ],
)
def test_a_line_describes_one_person(line, expected):
    person = from_line(line, [], SETTING)
    said = person.profile
    assert (person.name, said.relationship, said.age, said.interests) == expected
