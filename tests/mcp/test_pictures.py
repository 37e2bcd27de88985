import pytest

from agents.shops import live_shops
from giftgenius.catalog.models import Product, Store
from giftgenius.mcp import pictures
from giftgenius.runs.agent import the_agent

pytestmark = pytest.mark.django_db(transaction=True)

OWN = "https://gifts.example"


@pytest.fixture(autouse=True)
def fresh_site(settings):
    settings.GIFTGENIUS_BASE_URL = OWN
    pictures._store_origins.cache_clear()
    the_agent.cache_clear()
    yield
    the_agent.cache_clear()


async def stock(store, *addresses):
    store.generation += 1
    await store.asave()
    for key, address in enumerate(addresses):
        await Product.objects.acreate(
            store=store, generation=store.generation, key=key, price=1, image_url=address
        )


async def test_the_origins_follow_each_import():
    store = Store(name="Shop")
    await stock(store, "https://old.example/1.jpg")
    assert await pictures.picture_origins() == [OWN, "https://old.example"]

    await stock(store, "http://b.example:81/1", "https://A.example/2", "https://a.example?id=3")
    assert await pictures.picture_origins() == [OWN, "https://a.example", "http://b.example:81"]


async def test_a_file_cannot_write_into_the_hosts_policy():
    odd = ["", "https://*/1.jpg", "https://a.example; script-src */1", "https://a.example@b/1"]
    await stock(Store(name="Shop"), *odd)
    assert await pictures.picture_origins() == [OWN]


async def test_a_live_shop_is_declared_once_it_is_set_up(monkeypatch):
    monkeypatch.setenv("GIFTGENIUS_SHOPIFY", "true")
    assert await pictures.picture_origins() == [OWN, "https://cdn.shopify.com"]


def test_every_live_shop_has_its_origins():
    assert all(shop.picture_origins for shop in live_shops({}))
