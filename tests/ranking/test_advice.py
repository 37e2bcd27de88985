import re
from datetime import date
from pathlib import Path
from typing import get_args

from agents import ranking
from agents.domain.candidate import Shipping
from agents.knowledge.library import KindKey, Situation, Use, interests, read_data
from agents.ranking.advice import advise, caveats, unconvertible
from agents.ranking.rank import rank
from agents.ranking.reasons import _AS_PURPOSE
from agents.ranking.shortlist import shortlist
from agents.ranking.word_lists import Purpose, people
from giftgenius.runs.wording.gifts import SENTENCES


def test_the_budget_it_suggests_really_buys_that_many(brief, product, no_model):
    prices = {"Coffee Grinder": 18, "Espresso Maker": 31, "Milk Frother": 34, "Moka Pot": 90}
    found = [product(title, price) for title, price in prices.items()]
    found.append(product("Coffee Filters", 21))
    [advice] = advise(found, brief(interests=["coffee"], budget_max=20), no_model)
    assert (advice.code, advice.count, advice.money.amount) == ("advice_more_at", 2, 35)
    assert len(rank(found, brief(interests=["coffee"], budget_max=35), no_model)) == 3


def test_it_says_what_a_later_date_would_bring(brief, product, no_model):
    found = [product("Coffee Grinder", shipping=Shipping(max_days=4))]
    [advice] = advise(found, brief(interests=["coffee"], deliver_by=date(2026, 3, 3)), no_model)
    assert (advice.code, advice.count, advice.day) == ("advice_later", 1, date(2026, 3, 6))


def test_a_laptop_for_five_dollars_gets_the_real_price(brief, product, no_model):
    found = [
        product("Laptop Sticker", 3),
        product("Acme Laptop", 189, shipping=Shipping(max_days=5)),
    ]
    wish = brief(interests=["laptop"], wanted=["laptop"], budget_max=5, deliver_by=date(2026, 3, 3))
    assert rank(found, wish, no_model) == []
    [advice] = advise(found, wish, no_model)
    assert (advice.code, advice.money.amount) == ("advice_starts_at", 190)


def test_without_a_rate_it_asks_for_dollars(brief, product, no_model):
    found, wish = [product("Coffee Grinder")], brief(interests=["coffee"], currency="CUP")
    assert unconvertible(found, wish) == found
    assert [advice.code for advice in advise(found, wish, no_model)] == ["advice_dollars"]


def test_a_shop_that_does_not_ship_there_is_named_as_the_cause(brief, product, no_model):
    stock = [product("Coffee Grinder", shipping=Shipping(countries=("PH",)))]
    wish = brief(interests=["coffee"])
    found = shortlist(stock, wish, no_model)
    assert rank(found, wish, no_model) == []
    assert [advice.code for advice in advise(found, wish, no_model)] == ["advice_not_shipped"]


def test_with_nothing_seen_it_asks_for_another_interest(brief, no_model):
    [advice] = advise([], brief(interests=["xyzzy"]), no_model)
    assert advice.code == "advice_another_interest"


def test_the_summary_owns_up_to_its_gaps(brief, product):
    cards = [product("Coffee Grinder", currency="EUR")]
    wish = brief(interests=["coffee", "golf"], deliver_by=date(2026, 3, 9))
    missed, arrival, converted = caveats(cards, cards, wish)
    assert missed.topics == ("golf",)
    assert (arrival.code, arrival.count) == ("caveat_arrival", 1)
    assert converted.code == "caveat_converted"
    assert caveats(cards, cards, brief(interests=["coffee"], currency="EUR")) == []


def test_it_does_not_apologise_for_an_interest_that_was_ruled_out(brief, product):
    cards = [product("Coffee Grinder")]
    assert caveats(cards, cards, brief(interests=["coffee", "whisky"], avoid=["alcohol"])) == []


def test_every_code_has_a_sentence_and_every_sentence_a_code():
    source = "".join(path.read_text("utf-8") for path in Path(ranking.__file__).parent.glob("*.py"))
    codes = set(re.findall(r'"((?:why|advice|caveat)_\w+)"', source))
    codes |= {f"why_{situation.replace(' ', '_')}" for situation in get_args(Situation)}
    codes |= {f"why_to_{purpose}" for purpose in (*get_args(Purpose), "experience")}
    codes |= {f"why_to_{_AS_PURPOSE.get(role, role)}" for role in get_args(Use)}
    codes |= {code.replace("why_to_", "why_for_") for code in codes}
    codes |= {f"why_is_{kind.replace(' ', '_')}" for kind in get_args(KindKey)}
    assert set(SENTENCES) - codes == {"why_room_left"}  # stored runs may have it
    assert codes <= set(SENTENCES)


def test_the_word_lists_name_only_real_interests():
    lists = people()
    named = {
        *lists.themes,
        *lists.pets,
        *lists.youthful_interests,
        *lists.fandoms,
        *lists.childrens_interests,
        *lists.families,
        *lists.everyday,
        *lists.kin,
    }
    named.update(*lists.families.values(), *lists.suggestions.values())
    named.update(read_data("ranking", "interests.yaml"))
    for exclusion in read_data("ranking", "exclusions.yaml").values():
        named.update(exclusion.get("interests", ()))
    assert named <= set(interests())


def test_no_delivery_date_for_any_card_is_said_plainly(brief, product):
    cards = [product("Chess Set"), product("Chess Clock")]
    wish = brief(deliver_by=date(2026, 3, 9))
    assert [message.code for message in caveats(cards, cards, wish)] == ["caveat_no_arrival"]


def test_a_price_in_advice_belongs_to_the_thing_that_it_names(brief, product, no_model):
    stock = [product("Acme Laptop", 189), *(product(f"Chess Set {n}", 20 + n) for n in range(8))]
    wish = brief(interests=["laptop", "chess"], wanted=["laptop"], budget_max=5)
    laptop, chess = advise(shortlist(stock, wish, no_model), wish, no_model)
    assert (laptop.code, laptop.topics, laptop.money.amount) == (
        "advice_starts_at",
        ("laptop",),
        190,
    )
    assert (chess.code, chess.topics, chess.money.amount) == ("advice_some_at", (), 25)


def test_with_no_such_thing_seen_no_price_is_put_on_it(brief, product, no_model):
    wish = brief(interests=["laptop", "chess"], wanted=["laptop"], budget_max=5)
    assert [one.code for one in advise([product("Chess Set", 20)], wish, no_model)] == [
        "advice_some_at"
    ]
