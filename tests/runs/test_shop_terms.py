"""Shop data is stored no longer than each shop allows, and looked up again when needed."""

from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from agents.guard.symptoms import Symptom
from giftgenius.runs import actions, tidy
from giftgenius.runs.agent import the_agent
from tests.support.shops import FAKE_SHOPS
from tests.support.site import free_port

REQUEST = "my brother is 30 and loves coffee, up to $60"


@pytest.fixture
def connect(settings, monkeypatch):
    settings.GIFTGENIUS_IDEAS = False
    with ExitStack() as stack:

        def connect(name):
            shop = stack.enter_context(FAKE_SHOPS[f"search_gifts_{name}"]())
            for setting, value in shop.environ.items():
                monkeypatch.setenv(setting, value)
            the_agent.cache_clear()
            return shop

        yield connect
    the_agent.cache_clear()


def stored(run):
    run.refresh_from_db()
    return run.state + str([*run.checkpoints.values_list("step"), *run.cards.values_list()])


def test_shopify_details_are_shown_but_never_stored(connect, start, finish):
    connect("shopify")
    run = start(REQUEST)
    result = finish(run)
    assert result.status == "completed"
    for gift in result.gifts:
        assert gift.price <= 60
        assert not any(
            part in stored(run) for part in (gift.title, gift.image_url, gift.purchase_url)
        )


def test_a_redis_url_alone_does_not_cut_the_shops_off(connect, start, finish, monkeypatch):
    monkeypatch.setenv("REDIS_URL", f"redis://127.0.0.1:{free_port()}")
    connect("shopify")
    assert finish(start(REQUEST)).status == "completed"


def test_a_kept_shopify_card_stays_through_the_next_turn(connect, start, finish):
    connect("shopify")
    run = start(REQUEST)
    kept = finish(run).gifts[1]
    actions.set_kept(run, kept.id, kept=True)
    actions.refine_set(run, "others")
    first = finish(run).gifts[0]
    assert (first.title, first.kept) == (kept.title, True)


def test_a_card_that_cannot_be_looked_up_is_a_plain_link(connect, start, finish):
    shop = connect("shopify")
    run = start(REQUEST)
    before = finish(run).gifts
    shop.fault = Symptom.HTML_PAGE
    after = finish(run).gifts
    assert [gift.id for gift in after] == [gift.id for gift in before]
    assert {(gift.price, gift.title) for gift in after} == {(None, "Check this gift at Shopify")}


@pytest.mark.parametrize("name", ["amazon", "etsy"])
def test_old_runs_lose_their_details_and_get_them_again(connect, start, finish, monkeypatch, name):
    shop = connect(name)
    run = start(REQUEST)
    gift = finish(run).gifts[0]
    assert gift.checked_at and gift.shop_notice
    assert gift.purchase_url in stored(run)

    later = timezone.now() + timedelta(hours=7)
    with monkeypatch.context() as patch:
        patch.setattr(timezone, "now", lambda: later)
        tidy.drop_expired_shop_data()
    assert gift.purchase_url not in stored(run)

    shop.requests.clear()
    assert finish(run).gifts[0].title == gift.title
    assert len(shop.requests) == 1


@pytest.mark.parametrize("name", ["shopify", "amazon", "etsy"])
def test_a_live_shops_card_says_when_it_is_gone_or_dearer(
    connect, start, finish, monkeypatch, name
):
    shop = connect(name)
    run = start(REQUEST)
    gone, dear, *others = finish(run).gifts
    for number, gift in list(shop.gifts.items()):
        if gift.title == gone.title:
            del shop.gifts[number]
        elif gift.title == dear.title:
            shop.gifts[number] = replace(gift, price=gift.price * 100)
    later = timezone.now() + timedelta(hours=7)
    monkeypatch.setattr(timezone, "now", lambda: later)
    texts = [gift.unavailable_text for gift in finish(run).gifts]
    assert texts == ["No longer available", "Now over the budget", *[""] * len(others)]
