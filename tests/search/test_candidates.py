from datetime import timedelta
from decimal import Decimal

import pytest
from django.utils import timezone

from agents.domain.candidate import Candidate, Shipping
from agents.domain.message import Money

DAY = timedelta(days=1)


def dollars(amount):
    return Money(amount=Decimal(amount), currency="USD")


def terms(country, cost=None, min_days=None, max_days=None):
    return {"country": country, "cost": cost, "min_days": min_days, "max_days": max_days}


def test_a_candidate_carries_its_products_facts(publish, find):
    facts = {
        "title": "Kite",
        "description": "Flies well.",
        "image_url": "https://shop.test/kite.jpg",
        "in_stock": True,
        "category": "Toys > Outdoors",
        "brand": "Gusty",
        "rating": 4.5,
        "review_count": 12,
        "gender": "female",
    }
    store = publish(facts | {"key": "k:1", "age_group": "kids"})
    [kite] = find("kites")
    assert kite == Candidate(
        id=f"store:{store.pk}:k:1",
        price=Decimal(20),
        currency="USD",
        purchase_url="https://shop.test/p",
        shop="Corner shop",
        min_age=5,
        max_age=13,
        query="kites",
        relevance=kite.relevance,
        **facts,
    )


def test_unisex_is_no_gender(publish, find):
    publish({"title": "Kite", "gender": "unisex"})
    assert find("kite")[0].gender is None


@pytest.mark.parametrize(
    ("currency", "shown"), [("USD", "12.00"), ("JPY", "12"), ("KWD", "12.000")]
)
def test_a_price_has_its_currencys_decimals(publish, find, currency, shown):
    publish({"title": "Kite", "price": 12, "currency": currency})
    assert str(find("kite")[0].price) == shown


def test_a_sale_starts_and_ends_without_an_import(publish, find, monkeypatch):
    today = timezone.now()
    sale = {"sale_price": 9, "sale_starts": today + DAY, "sale_ends": today + 2 * DAY}
    publish({"title": "Kite", **sale})
    for days, price, within_ten in [(0, 20, 0), (1, 9, 1), (2, 20, 0)]:
        monkeypatch.setattr(timezone, "now", lambda days=days: today + days * DAY)
        assert find("kite")[0].price == price
        assert len(find("kite", max_price=dollars(10))) == within_ten


def test_a_sale_without_dates_is_on(publish, find):
    publish({"title": "Kite", "sale_price": Decimal("9.99")})
    assert find("kite", max_price=dollars("9.99"))[0].price == Decimal("9.99")


def test_only_what_is_known_to_be_sold_out_is_left_out(publish, titles):
    publish({"title": "Red kite", "in_stock": False}, {"title": "Blue kite", "in_stock": None})
    assert titles("kite") == ["Blue kite"]


def test_the_price_cuts_before_the_limit(publish, titles):
    dear = [{"title": "Kite", "key": str(number), "price": 99} for number in range(200)]
    publish(*dear, {"title": "String", "description": "For a kite"})
    assert titles("kite", limit=1, max_price=dollars(20)) == ["String"]


def test_the_price_is_converted_and_a_product_without_a_rate_is_kept(publish, find):
    prices = [(1000, "JPY"), (19, "GBP"), (90_000, "CUP")]
    publish(*({"title": "Kite", "key": c, "price": p, "currency": c} for p, c in prices))
    assert {kite.currency for kite in find("kite", max_price=dollars(20))} == {"JPY", "CUP"}


@pytest.mark.parametrize(
    ("feed", "cost", "days"),
    [
        ([], "5", (None, 7)),
        ([terms("FR", "1", 1, 2)], "5", (None, 7)),
        ([terms("DE", "4.90", 1, 2), terms("", "1", 8, 9)], "4.90", (1, 2)),
        ([terms("FR", "1", 1, 2), terms("", "3", 8, 9)], "3", (8, 9)),
        ([terms("DE", "12", 1, 1), terms("DE", "0", 3, 4), terms("DE")], "0", (3, 4)),
        ([terms("DE", "2")], "2", (None, 7)),
        ([terms("DE", min_days=10)], "5", (10, None)),
    ],
)
def test_the_feeds_shipping_comes_before_the_stores(publish, find, feed, cost, days):
    store_terms = {"countries": ["DE", "FR"], "shipping_cost": 5, "delivery_days": 7}
    publish({"title": "Kite", "shipping": feed}, **store_terms)
    assert find("kite", "DE")[0].shipping.model_copy(update={"faster": ()}) == Shipping(
        cost=Decimal(cost), min_days=days[0], max_days=days[1], countries=("DE", "FR")
    )


@pytest.mark.parametrize(
    ("feed", "countries"),
    [([], ()), ([terms("FR"), terms("DE")], ("DE", "FR")), ([terms("FR"), terms("")], ())],
)
def test_the_feed_gives_the_countries_when_the_store_does_not(publish, find, feed, countries):
    publish({"title": "Kite", "shipping": feed})
    assert find("kite", "DE")[0].shipping == Shipping(countries=countries)


def test_the_stores_shipping_is_never_passed_off_as_another_currency(publish, find):
    kites = ({"title": "Kite", "key": code, "currency": code} for code in ("JPY", "CUP"))
    publish(*kites, currency="USD", shipping_cost=5)
    costs = {kite.currency: kite.shipping.cost for kite in find("kite")}
    assert costs["JPY"] > 100
    assert costs["CUP"] is None


def test_a_download_is_not_charged_for_shipping(publish, find):
    publish({"title": "Kite plans", "digital": True}, shipping_cost=5, delivery_days=7)
    [plans] = find("kite")
    assert (plans.form, plans.shipping) == ("digital", Shipping(cost=Decimal(0)))


def test_a_store_that_does_not_serve_the_country_crowds_out_none_that_does(publish, titles):
    publish("Kite", store="Abroad", countries=["DE"])
    publish("Kite string", store="Home", countries=["US"])
    assert titles("kite", "US", limit=1) == ["Kite string"]


def test_a_country_that_no_store_serves_is_left_to_the_hard_rules(publish, find):
    publish("Kite", countries=["DE"])
    assert find("kite", "US")[0].shipping.countries == ("DE",)


def test_faster_services_are_kept_beside_the_cheapest(publish, find):
    feed = [
        terms("US", *service) for service in [("20", 1, 1), ("0", 5, 8), ("25", 2, 2), ("9", 2, 3)]
    ]
    publish({"title": "Kite", "shipping": feed})
    shipping = find("kite")[0].shipping
    assert [(one.cost, one.max_days) for one in (shipping, *shipping.faster)] == [
        (0, 8),
        (9, 3),
        (20, 1),
    ]


@pytest.mark.parametrize(
    ("product", "cost", "days"),
    [
        ({"unclear": ["cost"]}, None, 3),
        ({"unclear": ["days"]}, 5, None),
        ({"unclear": ["stock"], "shipping": [terms("", "2", 1, 2)]}, 2, None),
        ({"handling_days": 1}, 5, 3),
        ({"handling_days": 10}, 5, 13),
    ],
)
def test_the_stores_terms_never_contradict_the_file(publish, find, product, cost, days):
    publish({"title": "Kite"} | product, shipping_cost=5, delivery_days=3)
    shipping = find("kite")[0].shipping
    assert (shipping.cost, shipping.max_days) == (cost, days)


def test_a_product_expires_without_an_import(publish, titles, monkeypatch):
    now = timezone.now()
    publish({"title": "Kite", "expires_at": now + timedelta(hours=1)}, "Kite string")
    assert len(titles("kite")) == 2
    monkeypatch.setattr(timezone, "now", lambda: now + timedelta(hours=2))
    assert titles("kite") == ["Kite string"]
