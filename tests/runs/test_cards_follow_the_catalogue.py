"""A card shows today's facts, wherever and whenever it is seen."""

import io
import json
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from giftgenius.catalog.models import HiddenProduct, Store
from giftgenius.mcp.view import render_result
from giftgenius.runs import actions
from giftgenius.runs.results import as_text, load_result
from tests.catalog.files import sheet
from tests.widget.visitor import Visitor, html, texts

REQUEST = "my brother is 30 and loves coffee, up to $50"
THINGS = [
    "Burr Coffee Grinder",
    "French Press Coffee Maker",
    "Coffee Bean Sampler",
    "Enamel Coffee Mug",
    "The Coffee Atlas Book",
    "Coffee Milk Frother",
    "Gooseneck Coffee Kettle",
    "Coffee Lover Socks",
    "Coffee Brewing Scale",
]


@pytest.fixture
def stock(transactional_db, settings, tmp_path):
    """Import the store. `changes` has other cells for some titles, or None to leave one out."""
    settings.GIFTGENIUS_IDEAS, settings.GIFTGENIUS_RUNS_PER_MINUTE = False, 0

    def stock(changes=None, **usual):
        cells = {title: {} for title in THINGS} | (changes or {})
        usual = {"price": "30", "shipping": "free", "delivery days": "2"} | usual
        rows = [
            usual | {"id": title, "title": title, "link": f"https://shop.example/{place}"} | own
            for place, (title, own) in enumerate(cells.items())
            if own is not None
        ]
        (path := tmp_path / "products.csv").write_text(sheet(*rows))
        call_command("import", path, "--store=Beans", "--currency=USD", stdout=io.StringIO())

    stock()
    return stock


def now(run):
    return async_to_sync(load_result)(run)


def spoil(stock, gifts):
    """The first card is dearer, the second gone, the third hidden and the fourth cheaper."""
    dear, gone, hidden, cheap = (gift.title for gift in gifts[:4])
    stock({dear: {"price": "89"}, gone: None, cheap: {"price": "21", "shipping": "4"}})
    HiddenProduct.objects.create(store=Store.objects.get(), key=hidden)


def test_the_result_follows_the_catalogue_and_back(stock, start, finish):
    run = start(REQUEST)
    before = finish(run).gifts
    spoil(stock, before)
    result = now(run)
    assert [(gift.price, gift.available, gift.unavailable_text) for gift in result.gifts[:4]] == [
        (89, False, "Now over the budget"),
        (None, False, "No longer available"),
        (None, False, "No longer available"),
        (21, True, ""),
    ]
    assert result.gifts[3].shipping_text == "plus $4 shipping"
    assert "3 of these are now gone" in result.message
    for shown in (as_text(result), render_result(result, stale=False)):
        assert [gift.purchase_url in shown for gift in before[:4]] == [False, False, False, True]
    assert render_result(result, stale=False).count('data-action="replace"') == 3

    stock()
    HiddenProduct.objects.all().delete()
    assert now(run).gifts == before
    Store.objects.all().delete()
    assert not any(gift.available for gift in now(run).gifts)


def test_the_pages_offer_no_such_card_and_one_tap_replaces_it(stock):
    visitor = Visitor(Client())
    run = visitor.ask(REQUEST)
    visitor.do(run, "share")
    before = now(run).gifts
    spoil(stock, before)
    own, shared = visitor.open(run), Client().get(f"/shared/{run.share_token}/")
    for page in (own, shared):
        assert len(texts(page, ".card-unavailable")) == 3
        assert len(texts(page, ".card-link")) == len(before) - 3
    assert len(html(own).css("[value=replace]")) == 3
    assert not html(shared).css("[value=replace]")

    visitor.do(run, "refine", do="replace", gift=before[0].id)
    after = now(run).gifts
    assert len(after) == 5 and all(gift.available for gift in after)
    assert after[0].id == before[3].id
    assert not run.load_state().rejected


def test_kept_cards_follow_through_later_turns_and_undo(stock, start, finish):
    run = start(REQUEST)
    before = finish(run).gifts
    for gift in (before[0], before[3]):
        actions.set_kept(run, gift.id, kept=True)
    spoil(stock, before)
    actions.refine_set(run, "others")
    result = finish(run)
    assert [(gift.id, gift.price) for gift in result.gifts if gift.kept] == [(before[3].id, 21)]
    assert "that you kept no longer fits" in result.message

    actions.refine_set(run, "back")
    assert [gift.price for gift in finish(run).gifts[:4]] == [89, None, None, 21]
    out = io.StringIO()
    call_command("find", "thanks", "--run", run.id, "--json", stdout=out)
    restored = json.loads(out.getvalue())["gifts"]
    assert [gift["price"] for gift in restored[:4]] == [89, None, None, 21]


def test_a_kept_card_is_costed_again_for_another_country(stock, start, finish):
    stock(shipping="US: 0, CA: 7")
    run = start(REQUEST)
    kept = finish(run).gifts[0]
    stock({kept.title: {"shipping": "US: 0, CA: 40"}}, shipping="US: 0, CA: 7")
    actions.set_kept(run, kept.id, kept=True)
    actions.say(run, "he lives in Canada")
    assert {gift.shipping_text for gift in finish(run).gifts} == {"plus US$7 shipping"}


def test_arrival_is_counted_from_the_day_of_looking(stock, start, finish, monkeypatch):
    run = start(f"{REQUEST}, by {timezone.localdate() + timedelta(days=14):%B %d}")
    first = finish(run).gifts[0]
    for days, available in ((7, True), (14, False)):
        with monkeypatch.context() as patch:
            later = timezone.now() + timedelta(days=days)
            patch.setattr(timezone, "now", lambda later=later: later)
            gift = now(run).gifts[0]
        assert (gift.arrives_by > first.arrives_by, gift.available) == (True, available)
    assert gift.unavailable_text == "Can no longer arrive in time"


def test_a_user_whose_day_is_behind_the_sites_keeps_it(stock, start, finish):
    stock(**{"delivery days": "same day"})
    yesterday = timezone.localdate() - timedelta(days=1)
    assert finish(start(REQUEST, today=yesterday)).gifts[0].arrives_by == yesterday


def test_cards_name_express_back_orders_and_wear(stock, start, finish):
    stock(shipping="Post: free (30 days), Express: 9 (2 days)", condition="used")
    run = start(f"{REQUEST}, by {timezone.localdate() + timedelta(days=14):%B %d}")
    gift = finish(run).gifts[0]
    assert (gift.shipping_text, gift.condition_text) == ("plus $9 for express shipping", "used")
    stock(stock="backorder")
    assert now(run).gifts[0].delivery_text == "On back order: delivery time unknown"


@pytest.mark.parametrize(
    ("text", "country", "currency"),
    [
        ("mi hermano, 30 años, le encanta el café, hasta 80.000 pesos", "AR", "ARS"),
        ("mi hermano, 30 años, le encanta el café, hasta 200.000 pesos", "CO", "COP"),
        ("mi hermano, 30 años, le encanta el café, hasta 50.000 pesos", "CL", "CLP"),
        ("mi hermano, 30 años, le encanta el café, hasta 180 soles", "PE", "PEN"),
        ("my brother is 30 and loves coffee, up to 200 dirhams", "AE", "AED"),
    ],
)
def test_ideas_are_priced_roughly_in_the_users_own_money(start, finish, text, country, currency):
    result = finish(start(text, country=country))
    assert len(result.gifts) >= 3
    for gift in result.gifts:
        assert gift.currency == currency and gift.price <= result.profile.budget_max
        assert gift.price_text.split()[0] in ("about", "aprox.")
