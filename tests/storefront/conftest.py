import secrets
from decimal import Decimal

import pytest
from django.test import Client

from giftgenius.catalog.models import Product, Store
from giftgenius.widget.models import Embed
from tests.storefront.shops import JEWELS
from tests.widget.visitor import Visitor


@pytest.fixture
def stock(transactional_db):
    """Give a store its products, each (title, category, price, description)."""

    def stock(name, products, currency="USD", **fields):
        store, _ = Store.objects.get_or_create(name=name)
        store.generation += 1
        Product.objects.bulk_create(
            Product(
                store=store,
                generation=store.generation,
                key=title.lower(),
                title=title,
                category=category,
                price=Decimal(price),
                currency=currency,
                description=" ".join(description),
                purchase_url=f"https://shop.example/{number}",
                **fields,
            )
            for number, (title, category, price, *description) in enumerate(products)
        )
        store.save()
        return store

    return stock


@pytest.fixture
def open_shop(stock, settings):
    settings.GIFTGENIUS_RUNS_PER_MINUTE = 0

    def open_shop(name, products, currency="USD", **fields):
        usual = {"every_store": False, "with_ideas": False, "with_live_shops": False}
        embed = Embed.objects.create(name=name, origins="https://shop.example", **usual | fields)
        embed.stores.add(stock(name, products, currency))
        return embed

    return open_shop


@pytest.fixture
def luna(open_shop, stock):
    stock("Elsewhere", [("Gardening Hoodie", "Clothing", 30), ("Pearl Earrings", "Earrings", 25)])
    return open_shop("Luna Jewels", JEWELS, accent="#1f6f5c")


@pytest.fixture
def visit():
    def visit(embed, **headers):
        proof = {"X-Visitor": secrets.token_hex(32), "X-Embed": embed.key}
        return Visitor(Client(headers=proof | headers))

    return visit
