"""Importing from a shop's address, and refreshing from it."""

import asyncio
import io

import pytest
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command

from giftgenius.catalog.feeds import refresh_due_feeds
from giftgenius.catalog.models import Import, Product, Store
from giftgenius.catalog.remote import visits
from giftgenius.health.models import Occurrence
from tests.catalog.files import sheet
from tests.catalog.staff import ADMIN, edit_store, press, refresh_again, upload
from tests.support.loopback import Loopback, Reply
from tests.support.shops.storefronts import ShopifyFront, WooFront, shopify_product, woo_product

pytestmark = pytest.mark.django_db
FRONTS = {"shopify": (ShopifyFront, shopify_product), "woocommerce": (WooFront, woo_product)}


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The pauses that were asked for, none of which is taken."""
    asked, sleep = [], asyncio.sleep
    monkeypatch.setattr(visits.asyncio, "sleep", lambda time: asked.append(time) or sleep(0))
    return asked


@pytest.fixture(params=FRONTS)
def shop(request, monkeypatch):
    """Of either platform, with more products than fit on a page."""
    monkeypatch.setattr(f"giftgenius.catalog.remote.{request.param}.PAGE_SIZE", 10)
    front, product = FRONTS[request.param]
    with front(*map(product, range(1, 27))) as server:
        yield server


def connect(address, *flags):
    out = io.StringIO()
    call_command("import", address, "--store", "Shop", *flags, stdout=out, stderr=io.StringIO())
    return out.getvalue()


def stored(*fields):
    return list(Product.objects.order_by("pk").values_list(*fields))


@pytest.mark.parametrize("path", ["", "/", "/about", "/collections/all", "/?utm_source=mail"])
def test_the_address_alone_brings_every_page(shop, live, path):
    assert "Imported 26 products into Shop" in connect(shop.url + path)
    assert Store.objects.values_list("shop_url", "feed_url").get() == (shop.url, shop.url)


def test_it_is_refreshed_like_a_feed(shop, live):
    connect(shop.url)
    del shop.products[:1]
    refresh_due_feeds()
    assert len(live()) == 26
    refresh_again()
    assert len(live()) == 25
    del shop.products[2:]
    refresh_again()
    assert (len(live()), Import.objects.last().status) == (25, "held")


def test_a_dry_run_connects_nothing(shop):
    assert "Would import 26" in connect(shop.url, "--dry-run")
    assert not Store.objects.exists()


def test_it_waits_as_long_as_a_busy_shop_asks(shop, live, waits):
    shop.troubles[2] = [Reply(status=429, headers={"Retry-After": "7"}), Reply(status=429)]
    connect(shop.url)
    assert (len(live()), [wait for wait in waits if wait >= 1]) == (26, [7, 2])


@pytest.mark.parametrize(
    ("replies", "cause"),
    [
        ([Reply(status=429)] * visits.TRIES, "limiting requests"),
        ([Reply(status=429, headers={"Retry-After": "3600"})], "limiting requests"),
        ([Reply(status=500)], "HTTP 500"),
        ([Reply('{"products": [{"id"')], "whole list"),
        ([Reply("<html>Checking your browser")], "whole list"),
    ],
)
def test_a_page_that_fails_leaves_the_products_as_they_are(shop, live, replies, cause):
    connect(shop.url)
    shop.troubles[2] = list(replies)
    refresh_again()
    assert len(live()) == 26
    assert cause in Occurrence.objects.get().detail


def test_a_shop_that_ignores_paging_is_not_taken_for_a_small_one(shop, monkeypatch):
    monkeypatch.setattr(shop, "page", lambda items, request, size: items[:size])
    with pytest.raises(CommandError, match=r"again and again|repeats itself"):
        connect(shop.url)


def test_a_site_that_is_no_such_shop_is_explained():
    with Loopback() as site, pytest.raises(CommandError, match="No WooCommerce or Shopify"):
        connect(site.url)
    assert not Store.objects.exists()


def test_a_feeds_address_works_too_and_stays_a_feed(live):
    with WooFront(woo_product(1)) as shop:
        answer = shop.answer
        feed = Reply(sheet({"title": "Mug", "price": "9 EUR"}))
        shop.answer = lambda request: feed if request.path == "/feed" else answer(request)
        connect(f"{shop.url}/feed")
        feed = Reply("<html>")
        refresh_again()
    assert (live(), Import.objects.last().status) == (["Mug"], "failed")


class TestShopify:
    def test_variants_prices_and_links(self):
        products = [
            shopify_product(1, ("1200.500", True)),
            shopify_product(2, ("10.00", False), ("14.00", True), ("18.00", True)),
            shopify_product(3, ("5.00", False)),
            shopify_product(4, ("0.00", True)),
        ]
        with ShopifyFront(*products) as shop:
            assert "“Gift 4”: Its price is 0." in connect(shop.url)
            home = shop.url
        assert stored("key", "price", "currency", "in_stock", "cart_url") == [
            ("gift-1", 1200.5, "CAD", True, f"{home}/cart/100:1?storefront=true"),
            ("gift-2", 14, "CAD", True, ""),
            ("gift-3", 5, "CAD", False, f"{home}/cart/300:1?storefront=true"),
        ]
        assert stored("purchase_url", "description")[0] == (f"{home}/products/gift-1", "Made here.")

    def test_a_currency_that_the_shop_does_not_give_is_asked_for(self):
        with ShopifyFront(shopify_product(1)) as shop:
            shop.currency = ""
            with pytest.raises(CommandError, match="--currency"):
                connect(shop.url)
            connect(shop.url, "--currency", "NZD", "--shop-url", "front.example")
            refresh_again()
        assert stored("currency", "purchase_url", "generation") == [
            ("NZD", "https://front.example/products/gift-1", 2)
        ]


class TestWooCommerce:
    @pytest.mark.parametrize(
        ("code", "decimals", "price"),
        [("GBP", 2, 125), ("JPY", 0, 12500), ("COP", 0, 12500), ("KWD", 3, 12.5), ("USD", 3, 12.5)],
    )
    def test_minor_units_are_the_shops_own(self, code, decimals, price):
        units = {"currency_code": code, "currency_minor_unit": decimals}
        with WooFront(woo_product(1, "12500", units)) as shop:
            connect(shop.url)
        assert stored("price", "currency") == [(price, code)]

    def test_each_kind_of_product(self):
        products = [
            woo_product(1, name="Tom&#8217;s mug", prices={"sale_price": "1"}),
            woo_product(2, "1500", {"regular_price": "2000"}, on_sale=True, is_on_backorder=True),
            woo_product(3, type="external", is_purchasable=False),
            woo_product(4, type="grouped"),
            woo_product(5, type="subscription"),
            woo_product(6, "", is_purchasable=False),
        ]
        with WooFront(*products) as shop:
            assert "3 rows skipped" in connect(shop.url)
        assert stored("title", "price", "sale_price", "in_stock", "back_order") == [
            ("Tom’s mug", 19.5, None, True, False),
            ("Gift 2", 20, 15, None, True),
            ("Gift 3", 19.5, None, True, False),
        ]
        carts = [cart for (cart,) in stored("cart_url")]
        assert (carts[0], carts[2]) == ("https://shop.example/product/gift-1/?add-to-cart=1", "")

    @pytest.mark.parametrize("pretty", [True, False])
    @pytest.mark.parametrize("lists_variations", [True, False])
    def test_the_price_is_the_cheapest_variations_in_stock(self, pretty, lists_variations):
        span = {"price_range": {"min_amount": "1000", "max_amount": "3000"}}
        sizes = [{"id": number, "attributes": []} for number in (2, 3, 4, 5)]
        products = [
            woo_product(1, "1000", span, type="variable", has_options=True, variations=sizes),
            woo_product(2, "1000", type="variation", is_in_stock=False),
            woo_product(3, "2000", type="variation"),
            woo_product(4, "3000", type="variation"),
        ]
        with WooFront(*products) as shop:
            shop.pretty, shop.lists_variations = pretty, lists_variations
            connect(shop.url)
        assert stored("key", "title", "price", "cart_url") == [("1", "Gift 1", 20, "")]


class TestInTheAdmin:
    def give(self, client, address):
        fields = {"store": "Shop", "address": address}
        return client.post(f"{ADMIN}/import/add/", fields, follow=True).text

    def test_nothing_is_connected_until_the_preview_is_confirmed(self, staff, shop, live):
        assert "26 products ready" in self.give(staff, shop.url)
        assert (live(), Store.objects.get().feed_url) == ([], "")
        press(staff, "confirm")
        assert (len(live()), Store.objects.get().feed_url) == (26, shop.url)

    def test_a_stores_feed_address_may_be_a_shops(self, staff, shop, live):
        Store.objects.create(name="Shop")
        edit_store(staff, new_feed_url=shop.url)
        assert len(live()) == 26
        assert "shop at 127.0.0.1, every 6 h" in staff.get(f"{ADMIN}/store/").text

    def test_it_needs_an_address_or_a_file(self, staff):
        assert "either an address or a file" in self.give(staff, "")
        assert "like https://shop.example" in self.give(staff, "my shop")

    def test_an_address_beside_a_file_only_completes_its_links(self, staff):
        upload(staff, sheet({"link": "/mug", "price": "9 EUR"}), address="a.example")
        press(staff, "confirm")
        assert stored("purchase_url", "store__feed_url") == [("https://a.example/mug", "")]

    def test_only_those_who_may_change_stores_can_connect(self, staff, shop, django_user_model):
        clerk = django_user_model.objects.create(username="clerk", is_staff=True)
        clerk.user_permissions.set(Permission.objects.filter(codename__startswith="add_"))
        staff.force_login(clerk)
        self.give(staff, shop.url)
        assert (shop.requests, Import.objects.count()) == ([], 0)
