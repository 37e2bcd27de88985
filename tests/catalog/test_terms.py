"""Shipping, days, stock and restrictions, as shops write them."""

from datetime import date

import pytest

from tests.catalog.files import only, read, reasons, sample, sheet


def rules(cells):
    return [tuple(rule.values()) for rule in only(cells).shipping]


def item(inside):
    return (
        '<rss xmlns:g="http://base.google.com/ns/1.0"><channel><item><title>Kite</title>'
        f"<link>https://shop.example/1</link><g:price>10 EUR</g:price>{inside}</item>"
        "<item><title>Mug</title><link>https://shop.example/2</link><g:price>9 EUR</g:price></item>"
        "</channel></rss>"
    )


@pytest.mark.parametrize(
    ("cost", "texts"),
    [
        ("0", ["Free shipping", "FREE delivery!", "Envío gratis", "included", "0", "Free over €5"]),
        ("4.99", ["4,99", "€4.99 flat rate", "4.99 shipping", "€4.99 (free over €50)"]),
        ("4.99", ["Standard: 4.99", "4.99 EUR", "+€4.99 per item"]),
    ],
)
def test_shipping_costs(cost, texts):
    for text in texts:
        assert rules({"shipping": text}) == [("", cost, None, None)], text


@pytest.mark.parametrize(
    ("days", "texts"),
    [
        ((10, 15), ["10-15 business days", "10 to 15 working days", "2–3 weeks", "10 - 15"]),
        ((10, 15), ["de 10 a 15 días hábiles", "10-15 Werktage", "10 days - 3 weeks"]),
        ((10, 10), ["2 weeks", "Two weeks", "within 10 days", "10.0", "2 semanas"]),
        ((1, 2), ["24/48h", "24-48 hours"]),
        ((1, 1), ["Next day", "1 business day"]),
        ((5, 5), ["about a week", "5-day shipping", "Please allow five days"]),
        ((10, None), ["10+ days", "at least 2 weeks"]),
    ],
)
def test_days(days, texts):
    for text in texts:
        assert rules({"delivery days": text}) == [("", None, *days)], text


def test_one_cell_may_hold_several_services_or_a_time():
    assert rules({"shipping": "Standard: Free (5-7 days), Express: €12 (1-2 days)"}) == [
        ("", "0", 5, 7),
        ("", "12", 1, 2),
    ]
    assert rules({"shipping": "DE: 4.90; UK: 9"}) == [
        ("DE", "4.90", None, None),
        ("GB", "9", None, None),
    ]


def test_the_time_to_dispatch_is_not_the_time_to_arrive():
    offer = only({"delivery days": "Ships in 2 weeks"})
    assert (offer.shipping, offer.handling_days) == ([], 10)
    assert rules({"processing time": "1-2 weeks", "shipping time": "3-5 days"}) == [
        ("", None, 8, 15)
    ]


@pytest.mark.parametrize(
    ("heading", "what", "texts"),
    [
        ("shipping", "cost", ["Calculated at checkout", "Free over €50", "5-10", "-3", "none"]),
        ("shipping", "cost", ["Free (Berlin only)", "5 USD"]),
        (
            "delivery days",
            "days",
            ["soon", "2026-03-05", "3/5", "05-Mar", "900", "-2", "1.5 weeks"],
        ),
        ("stock", "stock", ["ask us", "In stock - ships in March"]),
        ("availability date", "stock", ["June", "01/02/2097"]),
        ("adult", "adult", ["18+"]),
        ("condition", "condition", ["B grade"]),
        ("expiration date", "expiry", ["whenever"]),
    ],
)
def test_a_cell_that_cannot_be_read_is_listed(heading, what, texts):
    for text in texts:
        catalogue = read(sheet({heading: text}))
        [offer], [cell] = catalogue.offers, catalogue.unread
        assert (offer.unclear, offer.shipping, cell["row"]) == ((what,), [], 2), text
        assert f"“{text}”" in cell["reason"]


def test_an_empty_cell_is_not_listed():
    blanks = {
        "shipping": "n/a",
        "delivery days": "-",
        "stock": "N/A",
        "adult": "",
        "condition": "-",
    }
    assert read(sheet(blanks)).unread == []


@pytest.mark.parametrize(
    "cells",
    [
        {"shipping(country:postal_code:price:max_transit_time)": "DE:10115:0 EUR:1, DE::6 EUR:5"},
        {"shipping": "DE:BE:Courier:0 EUR::::1,DE::Post:6 EUR::::5"},
        {"shipping": "DE::10115:::Courier:0 EUR::::1,DE:::::Post:6 EUR::::5"},
        {"shipping": "DE::Local pickup:0 EUR::::1,DE::Post:6 EUR::::5"},
    ],
)
def test_only_the_national_rate_is_a_rate(cells):
    assert rules(cells) == [("DE", None, None, None), ("DE", "6", None, 5)]


def test_an_areas_rate_in_xml():
    area = "<g:country>DE</g:country><g:postal_code>101*</g:postal_code><g:price>0 EUR</g:price>"
    [rule] = read(item(f"<g:shipping>{area}</g:shipping>")).offers[0].shipping
    assert (rule["country"], rule["cost"]) == ("DE", None)


@pytest.mark.parametrize(
    ("in_stock", "back_order", "texts"),
    [
        (False, False, ["Out of stock - back in March", "none", "Sold out until May", "None left"]),
        (False, False, ["Back in stock in March", "Agotado hasta marzo", "0 (more on the way)"]),
        (False, False, ["None until March", "Available from 1 June"]),
        (True, False, ["In stock (5)", "Only 2 left in stock", "Back in stock!", "unlimited"]),
        (None, True, ["backorder", "On back order", "Out of stock - available on backorder"]),
        (None, True, ["https://schema.org/BackOrder", "Made to order"]),
    ],
)
@pytest.mark.parametrize("heading", ["availability", "stock"])
def test_stock(heading, in_stock, back_order, texts):
    for text in texts:
        offer = only({heading: text})
        assert (offer.in_stock, offer.back_order, offer.unclear) == (in_stock, back_order, None), (
            text
        )


def test_a_back_order_keeps_its_date():
    offer = only({"availability": "backorder", "availability_date": "2097-06-01T13:00-0800"})
    assert (offer.back_order, offer.available_on) == (True, date(2097, 6, 1))


def test_what_is_sold_past_zero_is_a_back_order():
    scarf = read(sample("shopify.csv").replace("deny", "continue")).offers[0]
    assert (scarf.in_stock, scarf.back_order) == (None, True)
    woo = {"In stock?": "1", "Backorders allowed?": "notify"}
    assert only(woo | {"Stock": "0"}).back_order
    assert not only(woo | {"Stock": "3"}).back_order


def test_adult_and_used_products_are_marked():
    kite = read(item("<g:adult>yes</g:adult><g:condition>used</g:condition>")).offers[0]
    assert (kite.adult, kite.condition) == (True, "used")
    plain = only({"adult": "FALSE", "condition": "New"})
    assert (plain.adult, plain.condition) == (False, "")


def test_a_used_variant_does_not_set_the_price_and_an_adult_one_marks_them_all():
    same = {"item_group_id": "g", "title": "Game", "link": "https://shop.example/game"}
    used = same | {"price": "4", "condition": "used", "adult": "yes"}
    [game] = read(sheet(used, same)).offers
    assert (game.price, game.condition, game.adult) == (10, "", True)


@pytest.mark.parametrize(
    ("inside", "reason"),
    [
        ("<g:expiration_date>2020-01-31</g:expiration_date>", "expiration date has passed"),
        (
            "<g:subscription_cost><g:period>month</g:period><g:amount>35 EUR</g:amount>"
            "</g:subscription_cost>",
            "subscription",
        ),
        (
            "<g:installment><g:months>24</g:months><g:amount>30 EUR</g:amount></g:installment>",
            "instalments",
        ),
    ],
)
def test_what_cannot_be_had_for_its_price_is_skipped(inside, reason):
    assert reason in reasons(read(item(inside)))[1]


def test_subscriptions_in_tables_are_skipped_and_a_choice_of_instalments_is_not():
    heading = "subscription_cost(period:period_length:amount)"
    catalogue = read(sheet({heading: "month:12:35 EUR"}, {"installment": "4:2.60 EUR"}))
    assert list(reasons(catalogue)) == [2]
    woo = read(sample("woocommerce.csv").replace("simple", "subscription", 1))
    assert any("subscription" in reason for reason in reasons(woo).values())
