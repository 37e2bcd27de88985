from datetime import date
from decimal import Decimal

import pytest

from agents.domain.candidate import Shipping, ShippingService
from agents.ranking.delivery import delivery_of, late_until
from agents.ranking.rules import allows, cost_of

JUNE = date(2026, 6, 1)  # a Monday, as the briefs' own day is
EXPRESS = Shipping(
    cost=Decimal(0),
    max_days=8,
    faster=(ShippingService(cost=9, max_days=3), ShippingService(cost=30, max_days=1)),
)


@pytest.mark.parametrize(
    ("country", "today", "arrival"),
    [
        ("GB", date(2027, 3, 25), date(2027, 3, 30)),
        ("GB", date(2027, 8, 27), date(2027, 8, 31)),
        ("CA", date(2025, 12, 24), date(2025, 12, 29)),
        ("CA", date(2026, 12, 24), date(2026, 12, 29)),
        ("AU", date(2026, 12, 24), date(2026, 12, 29)),
        ("CH", date(2027, 3, 25), date(2027, 3, 30)),
        ("US", date(2027, 3, 25), date(2027, 3, 26)),
        ("SA", date(2027, 1, 7), date(2027, 1, 10)),
    ],
)
def test_holidays_that_most_of_a_country_keeps(brief, product, country, today, arrival):
    gift = product("Teapot", shipping=Shipping(max_days=1))
    assert delivery_of(gift, brief(country=country, today=today)).arrives_by == arrival


def test_a_back_order_counts_from_its_date(brief, product):
    gift = product("Teapot", shipping=Shipping(max_days=2, back_order=True, available_on=JUNE))
    assert delivery_of(gift, brief()).arrives_by == date(2026, 6, 3)
    assert not allows(gift, brief(deliver_by=date(2026, 6, 2)))


@pytest.mark.parametrize("due", [None, date(2026, 1, 5)])
def test_a_back_order_with_no_date_to_come_promises_none(brief, product, due):
    gift = product("Teapot", shipping=Shipping(max_days=2, back_order=True, available_on=due))
    assert delivery_of(gift, brief()).kind == "unknown"


@pytest.mark.parametrize("form", ["thing", "digital"])
def test_a_back_orders_date_alone_can_prove_lateness(brief, product, form):
    gift = product("Teapot", form=form, shipping=Shipping(back_order=True, available_on=JUNE))
    assert delivery_of(gift, brief()).kind == "unknown"
    assert late_until(gift, brief(deliver_by=date(2026, 5, 1))) == JUNE


@pytest.mark.parametrize(
    ("day", "budget", "cost", "is_allowed"),
    [
        (None, 50, 30, True),
        (12, 50, 30, True),
        (6, 50, 39, True),
        (3, 60, 60, True),
        (3, 50, 39, False),
        (6, 35, 30, False),
    ],
)
def test_the_cheapest_service_that_is_in_time(brief, product, day, budget, cost, is_allowed):
    gift = product("Teapot", shipping=EXPRESS)
    wish = brief(deliver_by=day and date(2026, 3, day), budget_max=budget)
    assert (cost_of(gift, wish), allows(gift, wish)) == (cost, is_allowed)


@pytest.mark.parametrize(
    ("person", "is_allowed"),
    [
        ({"age": 9}, False),
        ({"age": 17, "relationship": "boyfriend"}, False),
        ({"relationship": "son"}, False),
        ({}, False),
        ({"age": 30}, True),
        ({"relationship": "wife"}, True),
    ],
)
def test_what_a_shop_flags_as_adult_needs_a_known_adult(brief, product, person, is_allowed):
    assert allows(product("Party Game", adult=True), brief(**person)) == is_allowed


def test_a_back_order_that_express_might_still_bring_is_not_known_to_be_late(brief, product):
    gift = product("Teapot", shipping=EXPRESS.model_copy(update={"back_order": True}))
    wish = brief(deliver_by=date(2026, 3, 6))
    assert (allows(gift, wish), delivery_of(gift, wish).kind) == (True, "unknown")
