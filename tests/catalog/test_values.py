from datetime import UTC, datetime
from decimal import Decimal

import pytest
from babel.numbers import format_decimal
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.catalog.files import only, prices, read, reasons, refusal, sheet


@pytest.mark.parametrize(
    ("text", "amount", "currency"),
    [
        *((text, "1200.5", "EUR") for text in ("1.200,50", "1,200.50", "1 200,50 €", "1200.5")),
        ("CHF 1'200.50", "1200.5", "CHF"),
        ("₹1,20,000.00", "120000", "INR"),
        ("Rs. 499 INR", "499", "INR"),
        ("19,- €", "19", "EUR"),
        ("9,50 € TTC", "9.5", "EUR"),
        ("\u200e£9.50   each", "9.5", "GBP"),
        ("£.99", "0.99", "GBP"),
        ("R$ 19,90", "19.9", "BRL"),
        ("$19.90 usd", "19.9", "USD"),
        ("15100.0000 PHP", "15100", "PHP"),
        ("19.989999999", "19.99", "EUR"),
        ("１９.９０", "19.9", "EUR"),
        ("1,200 USD", "1200", "USD"),
        ("59.500 ARS", "59500", "ARS"),
        ("19.990 CLP", "19990", "CLP"),
        ("1.250 KWD", "1.25", "KWD"),
        ("1.200.000", "1200000", "EUR"),
    ],
)
def test_prices_are_read_as_people_write_them(text, amount, currency):
    offer = only({"price": text})
    assert (offer.price, offer.currency) == (Decimal(amount), currency)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.integers(1, 10**9), st.sampled_from(["en", "de", "fr", "de_CH", "en_IN", "es"]))
def test_a_price_with_cents_is_the_same_in_every_locale(cents, locale):
    amount = Decimal(cents) / 100
    pattern = "#,##,##0.00" if locale == "en_IN" else "#,##0.00"
    assert only({"price": format_decimal(amount, pattern, locale)}).price == amount


@pytest.mark.parametrize(
    "text",
    [
        *("", "0", "-5", "(5.00)", "10-20", "from 10", "2 for 10", "12 kg", "1.2k", "15%", "NaN"),
        *("1,2,3", "1.20E+03", "12 50", "#DIV/0!", "9" * 20, "$5", "€5 USD", "1.200", "1,200"),
    ],
)
def test_a_price_that_is_not_certain_skips_its_row(text):
    catalogue = read(sheet({"price": text}, {}))
    assert prices(catalogue) == {"Gift 2": 10}
    assert text.split(" USD")[0] in reasons(catalogue)[2]


@pytest.mark.parametrize(
    ("unclear", "other", "amount"),
    [("1.200", "19,90", 1200), ("1,200", "19.90", 1200), ("1.200", "0.125", 1.2)],
)
def test_other_prices_in_the_file_settle_an_unclear_one(unclear, other, amount):
    assert prices(read(sheet({"price": unclear}, {"price": other})))["Gift 1"] == amount


def test_an_ambiguous_price_comes_with_both_ways_to_fix_it():
    assert "Write 1200 or 1.20." in refusal(sheet({"price": "1.200"}))


def test_the_currency_comes_from_the_cell_its_row_its_heading_or_the_store():
    assert only({"currency": "gbp"}).currency == "GBP"
    assert only({"price": "$5"}, currency="MXN").currency == "MXN"
    for heading in ("Price (£)", "Price£", "GBP price", "price_gbp", "Price (in GBP)"):
        assert read(f"title,{heading},link\nMug,9,/mug\n").offers[0].currency == "GBP"
    assert "--currency" in refusal(sheet({"price": "$5"}), currency="")
    assert read(sheet({"price": "5 USD"}, {}), currency="").offers[1].currency == "USD"


@pytest.mark.parametrize("sale", ["0", "10", "12", "n/a"])
def test_a_sale_price_that_saves_nothing_is_no_sale(sale):
    assert only({"sale price": sale}).sale_price is None


@pytest.mark.parametrize(
    "day", ["2097-01-31", "31/01/2097", "1/31/2097", "31.01.2097", "31 Jan 2097", "71986"]
)
def test_a_sale_runs_to_the_end_of_its_last_day(day):
    ends = only({"sale price": "5", "sale ends": day}).sale_ends
    assert ends == datetime(2097, 1, 31, 23, 59, 59, 999_999, tzinfo=UTC)


def test_dates_without_a_zone_are_in_the_sites(settings):
    settings.TIME_ZONE = "Europe/Madrid"
    starts = only({"sale price": "5", "sale starts": "2030-01-31 0:00:00"}).sale_starts
    assert starts == datetime(2030, 1, 30, 23, tzinfo=UTC)


def test_day_and_month_are_never_guessed():
    unclear = {"sale price": "5", "sale ends": "01/02/2097"}
    assert "ambiguous" in refusal(sheet(unclear))
    assert "isn't a date" in refusal(sheet(unclear | {"sale ends": "May 2097"}))
    assert only(unclear | {"sale starts": "25/01/2097"}).sale_ends.month == 2


@pytest.mark.parametrize(
    ("expected", "texts"),
    [
        (True, ["In Stock", "in_stock", "yes", "Sí", "1,500", "https://schema.org/InStock"]),
        (True, ["5 left", "10+", "3 unidades"]),
        (False, ["0 in stock", "Temporarily out of stock", "OOS"]),
        (False, ["OUT OF STOCK", "agotado", "no", "0", "-2", "preorder"]),
        (None, ["", "backorder", "ask us"]),
    ],
)
def test_stock(expected, texts):
    assert {only({"availability": text}).in_stock for text in texts} == {expected}


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("<p>One</p><p>T<b>w</b>o<br>three</p>", "One Two three"),
        ("<style>p{}</style><script>alert(1)</script>Mug", "Mug"),
        ("Salt &amp; pepper&nbsp;mill", "Salt & pepper mill"),
        ("&lt;p&gt;Salt &amp;amp; pepper&lt;/p&gt;", "Salt & pepper"),
        ("I <3 size <M> R&D a<b", "I <3 size <M> R&D a<b"),
        ("Cafe\u0301\u200b\n cup", "Café cup"),
        (f'<img src="data:image/png;base64,{"A" * 200_000}">Mug', "Mug"),
    ],
    ids=range(7),
)
def test_html_becomes_text_and_text_stays(written, text):
    offer = only({"title": written, "description": written})
    assert offer.title == offer.description == text


@pytest.mark.parametrize(
    "link",
    ["javascript:alert(1)", "data:text/html,x", "ftp://a.example/b", "N/A", "http://[", "Buy"],
)
def test_links_and_pictures_are_http_or_https_only(link):
    catalogue = read(sheet({"link": link}, {"image": link}))
    assert "isn't a full http or https address" in reasons(catalogue)[2]
    assert catalogue.offers[0].image_url == ""


@pytest.mark.parametrize("link", ["www.a.example/x y", "//www.a.example/x%20y"])
def test_links_are_completed_as_a_browser_would(link):
    assert only({"link": link}).purchase_url == "https://www.a.example/x%20y"
