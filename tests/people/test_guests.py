"""Likes and claims, on a shared shortlist and on a shared list."""

import pytest

from giftgenius.people.models import SharedGift
from giftgenius.runs.models import Run
from tests.people.owner import ANA
from tests.widget.visitor import html, texts


@pytest.fixture(params=["shortlist", "list"])
def shared(request, owner):
    """The link, and a function that gives the owner's own page."""
    if request.param == "list":
        listed = owner.make_list("Ana, 34, loves hiking and coffee, no mugs", budget="60")
        return owner.share(listed), lambda: owner.get(listed)
    run = owner.ask(ANA)
    return owner.share(run), lambda: owner.open(run)


def claims(page):
    return [text for text in texts(page, ".tag") if "getting" in text]


def test_likes_count_each_guest_once_and_can_be_undone(shared, new_owner):
    link, owners_page = shared
    one, other = new_owner(), new_owner()
    page = one.get(link)
    for guest in (one, one, other):
        liked = guest.press(page, "Like")
    assert texts(liked, ".like")[0] == "Like 2"
    assert "2 likes" in texts(owners_page(), ".tag")
    assert texts(other.press(liked, "Like"), ".like")[0] == "Like 1"


def test_only_one_guest_gets_a_gift_and_only_they_can_undo_it(shared, new_owner):
    link, owners_page = shared
    marta, joe = new_owner(), new_owner()
    page = joe.get(link)
    for _ in range(2):
        hers = marta.press(page, "Confirm", name="Marta")
    late = joe.press(page, "Confirm", name="Joe")
    assert (late.status_code, texts(late, "#problem")) == (
        409,
        ["Marta is already getting that one."],
    )
    assert claims(joe.press(hers, "Undo")) == claims(owners_page()) == ["Marta is getting this"]
    assert claims(marta.press(hers, "Undo")) == []


def test_the_owner_releases_a_claim_but_not_a_newer_one(shared, owner, new_owner):
    link, owners_page = shared
    marta, joe = new_owner(), new_owner()
    marta.press(marta.get(link), "Confirm", name="Marta")
    stale = owners_page()
    assert claims(owner.press(stale, "Release the claim")) == []
    joe.press(joe.get(link), "Confirm", name="Joe")
    assert claims(owner.press(stale, "Release the claim")) == ["Joe is getting this"]


def test_opinions_survive_further_searching(shared, owner, new_owner):
    link, owners_page = shared
    guest = new_owner()
    before = texts(guest.get(link), ".card-title")
    guest.press(guest.press(guest.get(link), "Like", 1), "Confirm", name="Marta")
    stale = guest.get(link)
    owner.do(Run.objects.get(), "refine", do="others")
    assert set(texts(guest.get(link), ".card-title")) & set(before) == set(before[:2])
    assert {"Marta is getting this", "1 like"} <= set(texts(owners_page(), ".tag"))
    assert guest.press(stale, "Like", 2).status_code == 409


def test_a_claim_needs_a_name_which_stays_text(shared, new_owner):
    link, owners_page = shared
    guest = new_owner()
    assert texts(guest.press(guest.get(link), "Confirm", name=" "), "[open] .error")
    guest.press(guest.get(link), "Confirm", name="<b>Jo</b>")
    assert claims(owners_page()) == ["<b>Jo</b> is getting this"]


def test_a_poll_is_empty_until_something_changes(shared, owner, new_owner):
    link, owners_page = shared
    guest, other = new_owner(), new_owner()
    polls = [
        (viewer, html(page).css_first("#watched").attributes["data-watch"])
        for viewer, page in ((guest, guest.get(link)), (owner, owners_page()))
    ]
    assert [viewer.get(poll).status_code for viewer, poll in polls] == [204, 204]
    other.press(other.get(link), "Like")
    assert [viewer.get(poll).status_code for viewer, poll in polls] == [200, 200]


def test_guests_see_no_request_notes_budget_or_hidden_person(owner, new_owner):
    ana = owner.add("Ana", interests="hiking", about="Owes me forty pounds")
    listed = owner.make_list("Zebedee, 50, wants headphones", person=ana.id, budget="8642")
    owner.press(owner.get(listed), "Add as bought", title="Scarf", amount="7531")
    guest, link = new_owner(), owner.share(listed)
    before = guest.get(link)
    owner.press(owner.get(listed), "Hide from guests", 1)
    assert "high-price" in owner.get(listed).text
    page = guest.get(link).text
    assert "Scarf" in page
    secrets = ["forty pounds", "8642", "8,642", "4321", "7,531", "Zebedee", listed.id, ana.id]
    assert [secret for secret in secrets if secret in page] == []
    assert "high-price" not in before.text
    assert guest.press(before, "Like", -1).status_code == 409

    owner.press(owner.get(listed), "Withdraw the link")
    assert guest.get(link).status_code == 404


def test_what_the_owner_bought_cannot_be_claimed(owner, new_owner):
    listed = owner.make_list("Sam, 8, dinosaurs")
    guest, link = new_owner(), owner.share(listed)
    stale = guest.get(link)
    owner.press(owner.press(owner.get(listed), "Choose"), "Save")
    assert guest.press(stale, "Confirm", name="Jo").status_code == 409


def test_a_lists_link_and_its_searchs_link_share_their_claims(owner, new_owner):
    listed = owner.make_list("Sam, 8, dinosaurs")
    marta, joe = new_owner(), new_owner()
    joes = joe.get(owner.share(Run.objects.get()))
    marta.press(marta.get(owner.share(listed)), "Confirm", name="Marta")
    assert joe.press(joes, "Confirm", name="Joe").status_code == 409
    assert texts(owner.get(listed), "#without") == ["Everyone has a gift."]


def test_a_link_from_before_is_read_only_until_its_owner_opens_it(owner, new_owner):
    run, guest = owner.ask(ANA), new_owner()
    link = owner.share(run)
    open_page = guest.get(link)
    Run.objects.update(share_is_open=False)
    assert not html(guest.get(link)).css("form")
    assert guest.press(open_page, "Like").status_code == 409
    assert not SharedGift.objects.exists()

    owner.press(owner.open(run), "Let guests like and claim gifts")
    assert guest.press(guest.get(link), "Like").status_code == 200
