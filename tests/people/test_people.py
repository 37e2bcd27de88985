"""Saving people, and what their searches start from and leave behind."""

from decimal import Decimal

import pytest

from agents.domain.profile import Profile
from agents.ranking.line_up import line_up
from agents.run import turns
from agents.run.briefing import brief_of
from agents.run.state import PastGifts
from giftgenius.people import limits
from giftgenius.people.models import PersonSearch, SavedPerson
from giftgenius.runs.models import Run
from tests.people.owner import in_days
from tests.support.turns import NIECE, TODAY, unicorns
from tests.widget.visitor import html, texts


def shown(run):
    return [pick.id for pick in run.load_state().picks]


def test_one_tap_saves_the_person_and_a_second_changes_nothing(owner):
    run = owner.ask("My sister Ana is 34, loves hiking, no mugs. For her graduation, up to $60")
    page = owner.open(run)
    owner.press(page, "Save this person")
    assert texts(owner.press(page, "Save this person"), "#whose span")[-1] == "Saved as Ana"
    [ana] = SavedPerson.objects.all()
    known = ana.profile
    assert (known.relationship, known.age, known.interests) == ("sister", 34, ("hiking",))
    assert (len(known.avoid), known.budget_max, known.occasion) == (1, 60, None)


def test_two_friends_without_names_stay_two_people(owner):
    names = [owner.save_from(f"my friend loves {it}, $30")[1].name for it in ("golf", "tea")]
    assert names == ["Friend", "Friend 2"]


def test_finding_a_gift_asks_only_what_is_missing_and_only_once(owner):
    rose = owner.add("Rose", interests="chess")
    run = owner.find_for(rose)
    assert (run.status, run.load_state().asked) == ("needs_input", ["budget"])
    assert owner.do(run, "say", text="$40").load_state().profile.interests == ("chess",)
    again = owner.find_for(rose)
    assert (again.status, again.load_state().profile.budget_max) == ("completed", 40)


def test_notes_reach_the_search(owner):
    person = owner.add("Bo", interests="cooking", budget="50", about="He hates candles.\nSize 11")
    profile = owner.find_for(person).load_state().profile
    assert "candles" in profile.avoid
    assert profile.notes == ("He hates candles.", "Size 11")


@pytest.mark.parametrize(
    ("given", "ages"),
    [
        ({"age": 6}, [6, 6, 7]),
        ({"age": 6, "day": 10, "month": 6}, [6, 7, 7]),
        ({"day": 29, "month": 2, "year": 2020}, [7, 7, 8]),
    ],
)
def test_the_age_moves_on(owner, travel, given, ages):
    travel(2027, 3, 1)
    person = owner.add("Kit", interests="lego", budget="30", **given)
    for day, age in zip([(2027, 6, 9), (2027, 6, 10), (2028, 3, 1)], ages, strict=True):
        travel(*day)
        owner.press(owner.get(f"/people/{person.id}/edit/"), "Save", about=f"Seen on {day}")
        assert f"{age} years old" in texts(owner.get(person), ".chip")
    assert owner.find_for(person).load_state().profile.age == ages[-1]


def test_what_passes_is_dropped_by_next_year(owner, travel):
    travel(2027, 3, 1)
    person = owner.add("Jo", interests="tea", budget="30", situations="pregnant, left-handed")
    assert len(owner.find_for(person).load_state().profile.situations) == 2
    travel(2028, 3, 1)
    assert owner.find_for(person).load_state().profile.situations == ("left-handed",)


def test_a_search_for_a_birthday_has_its_date_and_the_new_age(owner):
    day = in_days(20)
    person = owner.add("Kit", interests="lego", budget="30", age=6, day=day.day, month=day.month)
    profile = owner.find_for(person, "Find one for their birthday").load_state().profile
    assert (profile.occasion, profile.deliver_by, profile.age) == ("birthday", day, 7)


def test_nothing_given_owned_or_turned_down_returns_even_after_the_runs_are_gone(owner):
    run, ana = owner.save_from()
    given, owned, refused = shown(run)[:3]
    title, price = (
        texts(owner.open(run), part)[0] for part in (".card-title", ".card-price strong")
    )
    owner.press(owner.open(run), "I bought this")
    owner.do(run, "refine", do="already_has", gift=owned)
    owner.do(run, "refine", do="not_for_them", gift=refused)
    Run.objects.all().delete()

    assert {given, owned, refused}.isdisjoint(shown(owner.find_for(ana)))
    assert texts(owner.get(ana), ".past-gifts li")[0].startswith(
        f"{in_days(0).year} {title} {price}"
    )


def test_saying_that_it_was_bought_is_remembered_as_given(owner):
    run, ana = owner.save_from()
    first = run.load_state().candidates[shown(run)[0]]
    owner.do(run, "say", text="I bought the first one")
    [gift] = ana.gifts.all()
    assert (gift.standing, gift.title, gift.paid) == ("given", first.title, first.price)


def test_undoing_a_refusal_forgets_it(owner):
    run, ana = owner.save_from()
    owner.do(run, "refine", do="not_for_them", gift=shown(run)[0])
    assert ana.gifts.count() == 1
    owner.do(run, "refine", do="back")
    assert ana.gifts.count() == 0


def test_a_gift_bought_elsewhere_rules_out_its_like(owner):
    run, ana = owner.save_from()
    first = run.load_state().candidates[shown(run)[0]]
    owner.press(owner.get(ana), "Add", -1, title=first.title.lower(), amount="€19,90", year=2024)
    [gift] = ana.gifts.all()
    assert (gift.year, gift.paid, gift.currency) == (2024, Decimal("19.9"), "EUR")
    assert first.id not in shown(owner.find_for(ana))


def test_a_model_cannot_choose_what_was_bought_elsewhere():
    state = turns.first_turn(NIECE, Profile(), today=TODAY, home_country="US", language="en")
    state.past, toys = PastGifts(titles=(unicorns()[0].title.upper(),)), unicorns()[:2]
    assert [fit.id for fit in line_up(toys, brief_of(state))] == [toys[1].id]


def test_what_the_owner_erased_is_not_learnt_again(owner):
    run, ana = owner.save_from()
    owner.press(owner.get(f"/people/{ana.id}/edit/"), "Save", interests="coffee")
    owner.do(run, "say", text="she also loves jazz")
    ana.refresh_from_db()
    assert "hiking" not in ana.profile.interests
    assert len(ana.profile.interests) == 2


def test_a_conversation_that_turns_to_someone_else_leaves_the_person_alone(owner):
    run, ana = owner.save_from()
    facts = ana.facts
    owner.do(run, "say", text="now something for my dad, who loves golf, up to $40")
    ana.refresh_from_db()
    assert ana.facts == facts
    assert not PersonSearch.objects.filter(run=run).exists()


@pytest.mark.parametrize("text", ["Rose", "something for rose", "un regalo para Rose", "for Ines"])
def test_a_saved_name_brings_the_person_up(owner, text):
    owner.add(text.split()[-1].title(), interests="chess", budget="30")
    run = owner.ask(text)
    assert (run.status, run.load_state().profile.interests) == ("completed", ("chess",))


def test_the_request_outranks_what_is_saved(owner):
    owner.save_from()
    profile = owner.ask("for Ana, up to $25, and no coffee this time").load_state().profile
    assert (profile.budget_max, profile.interests) == (25, ("hiking",))


def test_meaning_someone_else_leaves_no_trace(owner):
    _run, ana = owner.save_from()
    facts, run = ana.facts, owner.ask("Ana loves golf, up to $30")
    owner.press(owner.open(run), "I meant someone else")
    ana.refresh_from_db()
    assert ana.facts == facts
    assert Run.objects.latest("created_at").load_state().past is None


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"name": " "}, "name"),
        ({"day": 30, "month": 2}, "day"),
        ({"day": 3}, "month"),
        ({"day": 3, "month": 4, "year": 85}, "year"),
        ({"day": 3, "month": 4, "year": 2199}, "year"),
        ({"about": "x" * 2001}, "about"),
    ],
)
def test_a_mistake_is_named_and_loses_nothing(owner, typed, field):
    page = owner.press(owner.get("/people/new/"), "Save", **{"name": "Jo", "avoid": "mugs"} | typed)
    assert page.status_code == 400
    assert [node.id for node in html(page).css(".error")] == [f"{field}_error"]
    assert html(page).css_first("#avoid").attributes["value"] == "mugs"


def test_a_double_click_adds_one_person(owner):
    page = owner.get("/people/new/")
    for _ in range(2):
        owner.press(page, "Save", name="Jo")
    assert SavedPerson.objects.count() == 1


def test_a_stale_editor_asks_before_it_overwrites(owner):
    person = owner.add("Jo")
    stale = owner.get(f"/people/{person.id}/edit/")
    owner.press(stale, "Save", interests="tea")
    refused = owner.press(stale, "Save", interests="golf")
    assert (refused.status_code, texts(owner.get(person), ".chip.plain")) == (409, ["Tea"])
    assert texts(owner.press(refused, "Save"), ".chip.plain") == ["Golf"]


def test_a_limit_is_explained(owner, monkeypatch):
    monkeypatch.setitem(limits.MOST, "people", 1)
    owner.add("Jo")
    page = owner.press(owner.get("/people/new/"), "Save", name="Al")
    assert texts(page, "#problem") == ["You can save up to 1 people. Delete some to make room."]
    assert SavedPerson.objects.count() == 1


def test_deleting_a_person_deletes_their_searches(owner):
    _run, ana = owner.save_from()
    owner.press(owner.get(ana), "Delete for good")
    assert not (SavedPerson.objects.exists() or Run.objects.exists())
