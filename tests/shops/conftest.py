from datetime import date
from decimal import Decimal

import pytest

from agents.domain.brief import Brief
from agents.shops import live_shops
from tests.support.shops import FAKE_SHOPS, FakeAmazon, FakeEtsy, FakeShopify


@pytest.fixture(params=FAKE_SHOPS.values(), ids=lambda fake: fake.key)
def fake(request):
    with request.param() as shop:
        yield shop


@pytest.fixture
def amazon():
    with FakeAmazon() as shop:
        yield shop


@pytest.fixture
def etsy():
    with FakeEtsy() as shop:
        yield shop


@pytest.fixture
def shopify():
    with FakeShopify() as shop:
        yield shop


@pytest.fixture
def connect():
    """The adapter for a fake shop, with some of its settings changed."""

    def connect(fake, redis_url="", **settings):
        changed = {f"GIFTGENIUS_{fake.key.upper()}_{name}": settings[name] for name in settings}
        shops = live_shops({**fake.environ, **changed, "REDIS_URL": redis_url})
        return next(shop for shop in shops if shop.name == fake.tool)

    return connect


@pytest.fixture
def brief():
    def brief(**changes):
        usual = {"budget_max": Decimal(50), "currency": "USD", "country": "US"}
        return Brief(today=date(2026, 3, 2), **usual | changes)

    return brief


@pytest.fixture
def first(connect, brief):
    """The candidate that a shop's first item becomes after a change to its JSON, or None."""

    async def first(fake, change, **wishes):
        def edit(items):
            change(items[0])
            return items[:1]

        fake.edit = edit
        found = await connect(fake).search(["tea"], brief(**wishes))
        assert not found.dropped
        return next(iter(found.candidates), None)

    return first
