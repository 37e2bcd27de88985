import csv
import gzip
from decimal import Decimal

import pytest

from agents.domain.candidate import Found
from agents.guard.model_text import flaw_in_text
from agents.guard.scrubbing import scrub
from agents.guard.symptoms import Symptom, ToolFailure
from agents.guard.validator import flaw_in, keep_good_items, symptom_in
from agents.knowledge.library import ideas
from tests.support.needs import shared_file
from tests.support.turns import product


@pytest.mark.parametrize(
    ("text", "symptom"),
    [
        (" \n", Symptom.EMPTY),
        ("HTTPSConnectionPool(host='db', port=443): Max retries", Symptom.CONNECTION),
        ("Error: connect ECONNREFUSED 10.0.0.1:443", Symptom.CONNECTION),
        ("[Errno 111] Connection refused", Symptom.CONNECTION),
        ("httpx.ConnectError: All connection attempts failed", Symptom.CONNECTION),
        ('Traceback (most recent call last):\n  File "a.py", line 3', Symptom.STACK_TRACE),
        ("TypeError: x is undefined\n at find (/app/search.js:10:5)", Symptom.STACK_TRACE),
        ("at com.shop.Search.run(Search.java:42)", Symptom.STACK_TRACE),
        ("Fatal error in /var/www/a.php on line 12", Symptom.STACK_TRACE),
        ("[object Object],[object Object]", Symptom.BAD_OBJECT),
        ("<shop.Item object at 0x7f3a2c1d>", Symptom.BAD_OBJECT),
        ("<coroutine object title at 0x10a>", Symptom.BAD_OBJECT),
        ("#<Product:0x000055d0a8 @id=3>", Symptom.BAD_OBJECT),
        ("System.Collections.Generic.List`1[Shop.Item]", Symptom.BAD_OBJECT),
        ("{'en': 'Mug', 'es': 'Taza'}", Symptom.BAD_OBJECT),
        ('{"title": "Mug", "pri', Symptom.CUT_OFF_JSON),
        ("<!DOCTYPE html><html><title>502</title>", Symptom.HTML_PAGE),
    ],
)
def test_broken_text_is_known_by_its_symptom(text, symptom):
    assert symptom_in(text) is symptom


@pytest.mark.parametrize(
    "title",
    [
        "404 Not Found Mug",
        "Traceback",
        "Traceback (most recent call last) programmer T-shirt",
        "[object Object] JavaScript Developer Mug",
        "Connection Refused: A Novel",
        "500 Internal Server Error Socks",
        "[2 Pack] Timeout Chair",
        '["Best Dad"] Cap',
        "<html> Coder Baby Bodysuit",
        "NullPointerException Sticker",
        '{"mood": "coffee"} JSON Mug',
    ],
)
def test_a_product_that_jokes_about_errors_is_healthy(title):
    assert flaw_in(product("a", title, 10, description=title)) is None


def test_no_false_alarm_over_the_real_catalogue():
    with gzip.open(shared_file("data/catalogue/products.csv.gz"), "rt", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    items = [product(r["id"], r["title"], 1, description=r["description"]) for r in rows]
    assert len(items) == 10_491
    assert [item.id for item in items if flaw_in(item)] == []


def test_no_false_alarm_over_the_ideas():
    texts = [text for i in ideas() for text in (i.name.en, i.name.es, i.about.en, i.about.es)]
    assert [text for text in texts if symptom_in(text)] == []


def test_no_matches_is_healthy_but_nothing_except_bad_items_is_not():
    assert keep_good_items(Found([])) == Found([])
    with pytest.raises(ToolFailure, match="badly_serialised"):
        keep_good_items(Found([product(str(n), "[object Object]", 5) for n in range(3)]))


def test_the_model_may_state_only_a_true_price():
    true = {Decimal(25), Decimal("19.99")}
    assert flaw_in_text("At $19.99 it is under your 25 €, and right for age 6.", 400, true) == ""
    assert "price" in flaw_in_text("Only 9,99 € today.", 400, true)


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("Only USD 3.", "price"),
        ("Just 2 Dollars!", "price"),
        ("A steal at 3 bucks", "price"),
        ("Cheaper at deals.io", "link"),
        ("See deals.example.shop/x", "link"),
        ("See DEALS.COM", "link"),
        ("From a.internal", "link"),
        ("Arrives tomorrow.", "delivery"),
        ("Te llega justo a tiempo.", "delivery"),
        ("With free shipping", "delivery"),
    ],
)
def test_the_model_may_not_invent_a_price_a_link_or_a_delivery(text, flaw):
    assert flaw in flaw_in_text(text, 400, {Decimal(25)})


@pytest.mark.parametrize(
    "text",
    [
        "By J.R.R. Tolkien, e.g. for ages 8.5 and up.Lovely!",
        "A pirate ship in 300 pieces",
        "USD 25",
    ],
)
def test_ordinary_wording_is_let_through(text):
    assert flaw_in_text(text, 400, {Decimal(25)}) == ""


def test_secrets_are_scrubbed_by_value_and_by_shape(monkeypatch):
    monkeypatch.setenv("GIFTGENIUS_ETSY_SECRET", "plain/word")
    detail = scrub('plain/word plain%2Fword Bearer abc.def.ghi "token": "t0k3n" http://u:pw@db/x')
    assert detail == '[secret] [secret] Bearer [secret] "token": "[secret]" http://[secret]@db/x'


def test_the_users_words_are_scrubbed_when_a_server_echoes_them():
    private = ["Aunt Rosa has been ill since March", "knitting bag"]
    detail = scrub("Flagged 'rosa has been ill' at /s?q=knitting+bag", private)
    assert detail == "Flagged '[user's words]' at /s?q=[user's words]"


@pytest.mark.parametrize(
    "echo", [r"cumplea\u00f1os de mi", "mi+t%C3%ADa+Rosa%2C", "she&#x27;s very ill", "Rosa"]
)
def test_so_are_escaped_words_and_a_name_on_its_own(echo):
    private = ["El cumpleaños de mi tía Rosa, 80\nshe's very ill"]
    assert scrub(f"Bad input: '{echo}'", private) == "Bad input: '[user's words]'"
