"""Making a list, splitting its budget, searching for everyone and keeping count."""

from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from giftgenius.people.lists.budgets import split
from giftgenius.people.models import GiftList, PersonGift, PersonSearch, SavedPerson
from giftgenius.runs import admission
from giftgenius.runs.models import Run
from tests.people.owner import finish_all, in_days
from tests.widget.visitor import html, texts

FAMILY = "My wife loves gardening\nUncle Pete, 60, loves fishing\nSam, 8, dinosaurs"
SEVERAL = (
    "$600 for my wife, who loves gardening, my daughter, 7, who likes dinosaurs, "
    "and my son, 14, who is into Fortnite"
)


def searched():
    states = (search.run.load_state() for search in PersonSearch.objects.order_by("id"))
    return [(each.profile.age, each.profile.interests, each.profile.budget_max) for each in states]


def sums(page):
    return [texts(page, f"#{name}")[0] for name in ("planned", "spent", "left")]


def test_several_recipients_become_a_list_to_correct_first(owner):
    draft = owner.client.post("/", {"text": SEVERAL})
    assert texts(draft, ".draft .tick b") == ["Wife", "Daughter", "Son"]
    assert not (Run.objects.exists() or SavedPerson.objects.exists())

    corrected = {"person1-name": "Mia", "person1-age": "8"}
    page = owner.press(draft, "Find gifts for everyone", **corrected)
    finish_all()
    assert texts(page, ".place h2") == ["Wife", "Mia", "Son"]
    assert searched() == [
        (None, ("gardening",), 240),
        (8, ("dinosaurs",), 180),
        (14, ("fortnite",), 180),
    ]


def test_each_keeps_a_budget_of_their_own(owner):
    text = "My wife likes pottery, up to $120. My nephew is into chess, $25."
    page = owner.press(owner.client.post("/", {"text": text}), "Just save the list")
    assert (texts(page, ".portion"), sums(page)[2]) == (["$120 Budget", "$25 Budget"], "$145")


def test_a_draft_can_lose_someone_or_be_declined(owner):
    draft = owner.client.post("/", {"text": SEVERAL})
    owner.press(draft, "No list")
    assert len(Run.objects.get().load_state().others) == 2
    page = owner.press(draft, "Just save the list", **{"person2-wanted_on_list": []})
    assert texts(page, ".place h2") == ["Wife", "Daughter"]


def test_a_couple_is_one_recipient(owner):
    assert owner.ask("for my brother and his wife, they love cooking, $60").status == "completed"


def test_saved_names_make_a_list_of_those_people(owner):
    people = [owner.add(name, interests="chess") for name in ("Ines", "Tom")]
    draft = owner.client.post("/", {"text": "gifts for Ines and Tom, $40 each"})
    page = owner.press(draft, "Just save the list")
    assert [place.person for place in GiftList.objects.get().places.all()] == people
    assert texts(page, ".portion") == ["$40 Budget"] * 2


def test_a_saved_name_beside_someone_new_is_not_blended(owner):
    tom = owner.add("Tom", relationship="brother", interests="golf")
    draft = owner.client.post(
        "/", {"text": "for Tom and my niece, 6, who loves unicorns. $70 in all"}
    )
    owner.press(draft, "Find gifts for everyone")
    finish_all()
    assert searched() == [(None, ("golf",), 40), (6, ("unicorns",), 30)]
    assert SavedPerson.objects.get(id=tom.id).facts == tom.facts


def test_one_action_searches_for_everyone_once(owner):
    listed = owner.make_list(FAMILY, "Just save the list", budget="280")
    page = owner.get(listed)
    for _ in range(2):
        under_way = owner.press(page, "Find gifts for everyone")
    assert [text[:4] for text in texts(under_way, ".status")] == ["Step"] * 3
    finish_all()
    assert searched() == [
        (None, ("gardening",), 160),
        (60, ("fishing",), 60),
        (8, ("dinosaurs",), 60),
    ]
    assert {run.load_state().profile.deliver_by for run in Run.objects.all()} == {listed.date}
    assert texts(owner.get(listed), ".status") == ["Ready to choose"] * 3


def test_searches_past_the_traffic_limits_wait_their_turn(owner, settings, monkeypatch):
    listed = owner.make_list(FAMILY, "Just save the list")
    counter = admission.RunCounter("")
    monkeypatch.setattr(admission, "_counter", lambda: counter)
    settings.GIFTGENIUS_RUNS_PER_MINUTE = 2
    page = owner.press(owner.get(listed), "Find gifts for everyone")
    assert (Run.objects.count(), texts(page, ".status")[2]) == (2, "Waiting its turn")
    settings.GIFTGENIUS_RUNS_PER_MINUTE = 0
    owner.press(page, "Go on now")
    assert Run.objects.count() == 3


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.integers(0, 10**7), st.lists(st.integers(2, 8), min_size=1, max_size=30))
def test_a_split_adds_up_and_follows_closeness(cents, weights):
    amounts = split(Decimal(cents) / 100, weights)
    assert sum(amounts) * 100 == cents
    pairs = list(zip(weights, amounts, strict=True))
    assert all(a >= b >= 0 for more, a in pairs for less, b in pairs if more > less)


def test_a_share_that_is_set_leaves_the_rest_to_the_others(owner):
    listed = owner.make_list(FAMILY)
    page = owner.press(owner.get(listed), "Set the budget", amount="100")
    assert texts(page, ".portion") == ["$100 Budget"] * 3
    owner.press(page, "Find gifts for everyone")
    finish_all()
    assert [budget for *_, budget in searched()[3:]] == [100] * 3
    assert texts(owner.press(page, "Set the budget", amount="400"), ".sums .note")


def test_choosing_and_buying_keep_the_sums_and_outlast_the_runs(owner):
    listed = owner.make_list(FAMILY)
    before = owner.get(listed)
    price = int(texts(before, ".offer-facts b")[0].strip("$"))
    for _ in range(2):
        page = owner.press(before, "Choose")
    assert sums(page) == [f"${price}", "$0", f"${300 - price}"]
    assert texts(page, "#without a") == ["Uncle Pete", "Sam"]

    Run.objects.all().delete()
    assert texts(owner.get(listed), ".offer h3") == texts(before, ".offer h3")[:1]
    assert sums(owner.press(page, "Save", amount="24.50")) == ["$0", "$24.50", "$275.50"]
    assert owner.press(page, "Undo").status_code == 409  # a tab from before it was bought
    [gift] = PersonGift.objects.all()
    assert (gift.standing, gift.year) == ("given", listed.date.year)


@pytest.mark.parametrize(
    ("paid", "spent", "left", "hint"),
    [
        ("€20", "$10 + €20", "about $", "exchange rate"),
        ("900 CUP", "$10 + CUP 900", "about $290", "CUP"),
    ],
)
def test_currencies_are_never_added_silently(owner, paid, spent, left, hint):
    listed = owner.make_list(FAMILY, "Just save the list")
    for title, amount in (("Scarf", "10"), ("Book", paid)):
        page = owner.press(owner.get(listed), "Add as bought", title=title, amount=amount)
    assert sums(page)[1] == spent
    assert sums(page)[2].startswith(left)
    assert hint in texts(page, ".sums .hint")[0]


@pytest.mark.parametrize("amount", ["lots", "-5", "10-20", "1e9"])
def test_a_price_that_is_no_amount_is_refused_with_what_was_typed(owner, amount):
    listed = owner.make_list(FAMILY, "Just save the list")
    page = owner.press(owner.get(listed), "Add as bought", 1, title="Scarf", amount=amount)
    assert (page.status_code, len(texts(page, "details[open] .error"))) == (400, 1)
    assert html(page).css("[name=title]")[1].attributes["value"] == "Scarf"
    assert not PersonGift.objects.exists()


def test_a_card_that_a_newer_search_replaced_cannot_be_chosen(owner):
    listed = owner.make_list("Sam, 8, dinosaurs")
    stale = owner.get(listed)
    owner.do(Run.objects.get(), "refine", do="others")
    assert owner.press(stale, "Choose").status_code == 409


def test_a_card_can_be_chosen_on_the_search_itself(owner):
    listed = owner.make_list("Sam, 8, dinosaurs")
    page = owner.open(Run.objects.get())
    owner.press(page, "Choose for the list", 1)
    assert texts(owner.get(listed), ".to-order b") == texts(page, ".card-title")[1:2]


@pytest.mark.parametrize(
    ("name", "day", "next_name", "next_day"),
    [
        ("Christmas 2027", date(2027, 12, 25), "Christmas 2028", date(2028, 12, 25)),
        ("Mother's Day", date(2027, 5, 9), "Mother's Day 2028", date(2028, 5, 14)),
        ("Christmas", date(2027, 12, 20), "Christmas 2028", date(2028, 12, 20)),
    ],
)
def test_a_past_list_is_archived_and_starts_next_years(
    owner, travel, name, day, next_name, next_day
):
    travel(2027, 3, 1)
    listed = owner.make_list(FAMILY, name=name, date=day)
    owner.press(owner.press(owner.get(listed), "Choose"), "Save")
    travel(2028, 1, 10)
    assert texts(owner.get("/people/"), "#past b") == [name]

    for _ in range(2):
        page = owner.press(owner.get(listed), "Start next year's list")
    new = GiftList.objects.exclude(id=listed.id).get()
    assert (new.name, new.date, sums(page)) == (next_name, next_day, ["$0", "$0", "$300"])
    owner.press(page, "Find gifts for everyone")
    finish_all()
    assert PersonGift.objects.get().title not in owner.get(new).text
    assert searched()[-1][0] == 9  # Sam, who was 8


def test_deleting_a_list_keeps_the_people_and_what_they_were_given(owner):
    listed = owner.make_list(FAMILY)
    owner.press(owner.press(owner.get(listed), "Choose"), "Save")
    owner.press(owner.press(owner.get(listed), "Choose", -1), "Delete for good")
    assert (SavedPerson.objects.count(), PersonGift.objects.get().standing) == (3, "given")


def test_a_list_is_made_once_and_not_in_the_past(owner):
    page = owner.get("/lists/new/")
    assert owner.press(page, "Just save", name="Party", date=in_days(-1)).status_code == 400
    for _ in range(2):
        owner.press(page, "Find gifts", name="Party", lines="Jo")
    assert (GiftList.objects.count(), Run.objects.count()) == (1, 1)
