import re
from datetime import date
from decimal import Decimal

import pytest
from django.utils import translation

from agents.run.state import Notice
from giftgenius.runs import actions
from giftgenius.runs.agent import the_agent
from giftgenius.runs.results import as_text
from giftgenius.runs.wording import SENTENCES, Wording
from giftgenius.runs.wording.notices import notice_text
from tests.support.needs import ROOT
from tests.support.turns import Conversation, Shelf, product, unicorns


def test_an_impossible_request_gets_an_honest_answer(start, finish):
    result = finish(start("A laptop for $5 by tomorrow"))
    assert (result.status, result.gifts) == ("insufficient", [])
    assert "laptop" in result.message


def test_an_interest_that_is_wholly_ruled_out_gives_way_to_broad_appeal(start, finish):
    result = finish(start("dad loves whisky, but no alcohol please, $100"))
    assert result.status == "completed"
    assert "leaves nothing for whisky" in result.message
    assert not any("whisk" in gift.title.lower() for gift in result.gifts)


def test_no_idea_at_all_still_gets_gifts_and_the_assumptions(start, finish):
    result = finish(start("something for my aunt, no idea what she likes and no budget in mind"))
    assert result.status == "completed"
    assert "assumed a budget of up to $50" in result.message


@pytest.mark.parametrize(
    ("country", "language"),
    [
        ("US", "en"),
        ("ES", "es"),
        ("MX", "es"),
        ("JP", "en"),
        ("AR", "es"),
        ("CA", "en"),
        ("DE", "en"),
    ],
)
def test_tapped_suggestions_are_understood(start, finish, country, language):
    run = start(
        "para mi tía" if language == "es" else "for my aunt", country=country, language=language
    )
    asked = finish(run).suggestions
    offered = run.load_state().outcome.suggestions
    actions.say(run, f"{asked[2].text}, {asked[3].text}")
    profile = finish(run).profile
    money = offered[2].label.money
    assert (profile.budget_max, profile.currency) == (money.amount, money.currency)
    assert profile.interests == list(offered[3].label.topics)


def test_a_foreign_price_stays_the_shops_own_beside_an_approximate_one(start, finish):
    stock = [item.model_copy(update={"currency": "EUR"}) for item in unicorns([12, 13, 14])]
    gift = finish(start(), Conversation(Shelf(stock)).agent).gifts[0]
    assert (gift.currency, gift.price in (12, 13, 14)) == ("EUR", True)
    assert gift.approx_price != gift.price
    assert gift.approx_price_text.startswith("about $")


def test_a_title_cannot_control_the_terminal(start, finish):
    stock = [product("a", "Unicorn Plush \x1b[2J\n9. Toy", 20)]
    text = as_text(finish(start(), Conversation(Shelf(stock)).agent))
    assert "1. Unicorn Plush [2J 9. Toy\n" in text


def test_money_and_dates_follow_the_language_and_country():
    with translation.override("es"):
        spain = Wording("ES")
        assert spain.money(Decimal("1200.5"), "EUR") == "1.200,50\xa0€"
        assert Wording("MX").money(Decimal("48.95"), "USD") == "USD\xa048.95"
        assert spain.day(date(2027, 1, 6)) == "mié, 6 ene"
    assert Wording("US").money(Decimal("25.00"), "USD") == "$25"


def test_every_code_that_the_agent_emits_has_a_sentence():
    source = " ".join(path.read_text() for path in (ROOT / "agents").rglob("*.py"))
    codes = set(re.findall(r'code="(\w*[a-z])"', source))
    assert len(codes) > 20
    assert codes - SENTENCES.keys() == set()


def test_every_tool_has_a_notice_of_its_own():
    names = [*the_agent().tools, "model"]
    assert len({notice_text(Notice(tool=name), has_gifts=True) for name in names}) == len(names)
