from decimal import Decimal

import pytest

from agents.domain.currencies import currency_of
from agents.domain.money import convert, rates, use_own_rates
from agents.knowledge.library import read_data
from giftgenius.catalog.models import ExchangeRate

PAGE = "/admin/catalog/exchangerate/"


@pytest.fixture(autouse=True)
def built_in_rates_afterwards():
    yield
    use_own_rates({})


def test_every_country_with_a_shop_has_a_rate():
    shops = read_data("ranking", "shops.yaml")["local"]
    assert {currency_of(country) for shop in shops for country in shop["countries"]} <= set(rates())


def test_staff_override_a_rate_until_they_delete_it(admin_client):
    usual = convert(Decimal(10), "USD", "ARS")
    admin_client.post(f"{PAGE}add/", {"currency": "ars", "per_dollar": "2000"})
    assert convert(Decimal(10), "USD", "ARS") == 20_000
    assert "(rough, 20" in admin_client.get(PAGE).text
    admin_client.post(f"{PAGE}{ExchangeRate.objects.get().pk}/delete/", {"post": "yes"})
    assert convert(Decimal(10), "USD", "ARS") == usual != 20_000


@pytest.mark.parametrize(("currency", "rate"), [("USD", "2"), ("ZZZ", "2"), ("ARS", "0")])
def test_a_rate_that_makes_no_sense_is_refused(admin_client, currency, rate):
    page = admin_client.post(f"{PAGE}add/", {"currency": currency, "per_dollar": rate})
    assert "errorlist" in page.text
    assert not ExchangeRate.objects.exists()
