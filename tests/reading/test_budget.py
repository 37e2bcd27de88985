from decimal import Decimal

import pytest
from babel.numbers import format_currency

from agents.domain.currencies import countries, currency_of
from agents.domain.profile import Profile


def budget(reading):
    return reading.profile.budget_min, reading.profile.budget_max, reading.profile.currency


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("fifty bucks for my brother", (None, 50, "USD")),
        ("dad, $20-30", (20, 30, "USD")),
        ("a tenner for the neighbour", (None, 10, "GBP")),
        ("unos 40 pavos", (None, 40, "EUR")),
        ("1.200 pesos para mi tía", (None, 1200, "MXN")),
        ("Máximo 29,90 €", (None, Decimal("29.90"), "EUR")),
        ("hasta 1 500 € para mi mujer", (None, 1500, "EUR")),
        ("up to 1.5k USD", (None, 1500, "USD")),
        ("budget of 2-3k", (2000, 3000, "USD")),
        ("Rs. 2,500 for my father", (None, 2500, "INR")),
        ("ciento cincuenta euros como mucho", (None, 150, "EUR")),
        ("twenty-odd euro for my aunt", (None, 20, "EUR")),
        ("at least $100 and no more than $150", (100, 150, "USD")),
        ("I don't want to spend less than $100 on my mom", (100, None, "USD")),
        ("no quiero gastar más de 45 euros", (None, 45, "EUR")),
        ("dad, 60, golf, 50", (None, 50, "USD")),
        ("Up to CA$50", (None, 50, "CAD")),
        ("half a grand for my wife", (None, 500, "USD")),
        ("medio millón de pesos para mi esposa", (None, 500000, "MXN")),
        ("10 year anniversary gift for my husband, 200", (None, 200, "USD")),
        ("She spent $120 on me last year; I can do 80", (None, 80, "USD")),
        ("three kids under 5, so $150ish for my wife", (None, 150, "USD")),
        ("my son wants a $600 PS5 but I only have 100", (None, 100, "USD")),
        ("mom, $50 including shipping of $10", (None, 50, "USD")),
        ("I make $12/hr so like 40 for my sister", (None, 40, "USD")),
        ("four of us are putting in $25 each", (None, 100, "USD")),
        ("somos 3 y ponemos 20 euros cada uno para mi madre", (None, 60, "EUR")),
        ("nine of us chipped in £12 each so £108 for our receptionist", (None, 108, "GBP")),
        ("four of us, $16 each, for our boss", (None, 64, "USD")),
        ("for my aunt, I have two twenty pound notes", (None, 40, "GBP")),
        ("para mi tía, tengo dos billetes de 50 euros", (None, 100, "EUR")),
        ("husband, under one fifty", (None, 150, "USD")),
        ("mi jefe, no más de 30€ ni menos de 15€", (15, 30, "EUR")),
    ],
)
def test_it_reads_a_budget_however_it_is_written(read, text, expected):
    assert budget(read(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "my dad is 60",
        "a gift for our 10th anniversary",
        "my wife, we have been married for 25 years",
        "my brother follows Formula 1",
        "I paid $60 for my boss's present last year",
        "para mi padre, mates ya tiene como cinco",
        "my aunt, by March 20",
        "for a girl aged 7-9, crafts",
        "99999999999999 dollars for my dad",
    ],
)
def test_other_numbers_are_not_a_budget(read, text):
    assert budget(read(text)) == (None, None, None)


@pytest.mark.parametrize(
    ("text", "country", "currency"),
    [
        ("$50 for mom", "CA", "CAD"),
        ("$50 for mom", "ES", "USD"),
        ("$500 para mamá", "MX", "MXN"),
        ("50 dólares para mamá", "MX", "USD"),
        ("5000 pesos para mamá", "AR", "ARS"),
        ("5000 pesos para mamá", "US", "MXN"),
        ("5000 pesos para mamá, estoy en Bogotá", "US", "COP"),
        ("mom, budget 50", "GB", "GBP"),
    ],
)
def test_a_shared_sign_or_a_bare_number_follows_the_country(read, text, country, currency):
    assert read(text, country=country).profile.currency == currency


def test_a_bare_number_keeps_the_currency_already_in_use(read):
    known = Profile(budget_max=40, currency="EUR")
    assert budget(read("make it 60", known=known, cards_shown=3)) == (None, 60, "EUR")


@pytest.mark.parametrize(("language", "up_to"), [("en", "Up to"), ("es", "Hasta")])
def test_a_suggested_budget_is_read_back_in_every_countrys_money(read, language, up_to):
    one_country_each = {currency_of(country): country for country in sorted(countries())}
    one_country_each.pop("XCG", None)  # written "Cg.", and a full stop ends a sentence
    for currency, country in one_country_each.items():
        text = (
            up_to + " " + format_currency(25000, currency, locale=language, currency_digits=False)
        )
        reading = read(text, country=country, language=language, awaiting=("budget",))
        assert budget(reading) == (None, 25000, currency), text
