from datetime import date, timedelta
from decimal import Decimal
from typing import get_args

import pytest
from currency_converter import SINGLE_DAY_CURRENCY_FILE, CurrencyConverter
from hypothesis import given, settings
from hypothesis import strategies as st

from agents.domain.candidate import Shipping
from agents.domain.money import convert, round_amount
from agents.knowledge.library import Trait, ideas, interests
from agents.ranking.delivery import delivery_of
from agents.ranking.queries import queries_for
from agents.ranking.rank import rank
from agents.ranking.rules import allows, screen
from agents.sources.ideas import IdeasSource

seeded = settings(derandomize=True, max_examples=120, deadline=None, database=None)
amounts = st.decimals(0, 120, places=2)
THINGS = ["Coffee Grinder", "French Press", "Espresso Maker", "Milk Frother", "Coffee Sampler"]
WITH_DRINK = "Comes with a small bottle of rum."
RATES = CurrencyConverter(SINGLE_DAY_CURRENCY_FILE, decimal=True)
offers = st.fixed_dictionaries(
    {
        "price": amounts,
        "currency": st.sampled_from(["USD", "USD", "EUR", "GBP", "CUP"]),
        "description": st.sampled_from(["", "", "", WITH_DRINK]),
        "in_stock": st.sampled_from([True, None, None, False]),
        "shipping": st.builds(
            Shipping,
            cost=st.none() | st.decimals(0, 20, places=2),
            max_days=st.none() | st.integers(0, 4),
            countries=st.sampled_from([(), (), ("US", "CA"), ("GB",)]),
        ),
    }
)


def cost_in(currency, offer):
    total = offer.price + (offer.shipping.cost or 0)
    if offer.currency == currency:
        return total
    if "CUP" in (offer.currency, currency):
        return Decimal("Infinity")
    return round(RATES.convert(total, offer.currency, currency), 2)


@seeded
@given(
    st.lists(offers, min_size=5, max_size=5),
    amounts,
    st.sampled_from(["USD", "EUR", "CUP"]),
    st.none() | st.integers(0, 4),
)
def test_no_offer_gets_past_a_hard_rule(brief, product, no_model, terms, budget, currency, days):
    today = brief().today  # a Monday, so four working days are four days
    wish = brief(
        interests=["coffee"],
        avoid=["alcohol"],
        currency=currency,
        budget_min=budget / 10,
        budget_max=budget,
        deliver_by=None if days is None else today + timedelta(days),
    )
    found = [product(title, **offer) for title, offer in zip(THINGS, terms, strict=True)]
    lawful = {
        offer.id
        for offer in found
        if budget / 10 <= cost_in(currency, offer) <= budget
        and offer.description != WITH_DRINK
        and offer.in_stock is not False
        and offer.shipping.countries != ("GB",)
        and (days is None or (offer.shipping.max_days or 0) <= days)
    }
    assert {fit.id for fit in screen(found, wish)} == lawful
    assert {fit.id for fit in rank(found, wish, no_model)} <= lawful


@seeded
@given(
    st.lists(st.sampled_from(sorted(interests())), max_size=2),
    st.lists(st.sampled_from(get_args(Trait)), max_size=4),
    st.integers(0, 100),
    st.integers(5, 200),
)
def test_no_idea_gets_past_an_exclusion_an_age_or_a_budget(
    brief, no_model, likes, avoid, age, budget
):
    wish = brief(interests=likes, avoid=avoid, age=age, budget_max=budget)
    found = IdeasSource(no_model).find(queries_for(wish, 1), wish)
    library = {f"idea:{idea.id}": idea for idea in ideas()}
    prices = {card.id: card.price for card in found}
    for fit in rank(found, wish, no_model):
        idea = library[fit.id]
        assert set(idea.involves).isdisjoint(avoid)
        assert idea.ages[0] <= age
        assert age >= 21 or "alcohol" not in idea.involves
        assert idea.price[0] <= prices[fit.id] <= budget


@pytest.mark.parametrize(
    ("avoid", "title", "description"),
    [
        ("alcohol", "Granite Chilling Stones", "Keeps whisky cold without watering it down."),
        ("alcohol", "Soapstone Cubes", "Chill a dram without diluting it."),
        ("alcohol", "Cesta gourmet", "Con jamón y una botella de vino tinto."),
        ("meat", "Breakfast Hamper", "With bacon, sausages and jam."),
        ("caffeine", "Morning Ritual Box", "Two bags of single-origin coffee."),
        ("sports", "Indoor Putting Mat", ""),
        ("plastic", "LEGO Classic Bricks", ""),
        ("plastic", "Tree House Building Toy", "With 52 pieces."),
        ("mess", "Test Tube Chemistry Lab", ""),
        ("weapons", "Web Launcher", "Fires soft darts."),
        ("booze", "Engraved Pint Glass", ""),
        ("no alcohol", "Sacacorchos de madera", ""),
        ("animal products", "Slim Wallet", "Cut from full-grain leather."),
        ("animal products", "Chocolate Truffles", ""),
        ("gluten", "Holiday Gift Basket", ""),
        ("nuts", "Toffee Tin", "With roasted almonds."),
        ("clothes", "Merino Beanie", ""),
        ("technology", "Sunrise Lamp", "Charges by USB."),
        ("scent", "Soy Candle", ""),
        ("scent", "Hemp Hand Cream", ""),
        ("noise", "T. Rex Figure", "With lights, sounds and chomping action."),
        ("kindle", "Kobo Clara E-Reader", ""),
        ("glitter", "Unicorn Art Set", "Comes with glitter glue."),
        ("golf", "Indoor Putting Mat", ""),
        ("headphones", "Wireless Earbuds", ""),
        ("gift cards", "Bookshop Voucher", ""),
        ("plastic toys", "Stacking Toy", "Made of sturdy plastic."),
        ("scented candles", "Lavender Candle", "A calming scent."),
        ("cooking stuff", "Cast Iron Skillet", ""),
    ],
)
def test_exclusions_go_by_meaning(brief, product, avoid, title, description):
    gift = product(title, description=description)
    assert allows(gift, brief())
    assert not allows(gift, brief(avoid=[avoid]))


@pytest.mark.parametrize(
    ("avoid", "title"),
    [
        ("alcohol", "Root Beer Float Kit"),
        ("leather", "Faux Leather Journal"),
        ("animal products", "Vegan Chocolate Truffles"),
        ("gluten", "Gluten Free Cookies"),
        ("scent", "Unscented Hand Cream"),
        ("caffeine", "Oak Coffee Table"),
        ("plastic toys", "Wooden Stacking Toy"),
    ],
)
def test_a_false_friend_is_not_excluded(brief, product, avoid, title):
    assert allows(product(title), brief(avoid=[avoid]))


@pytest.mark.parametrize(
    ("age", "title", "description"),
    [
        (19, "Craft Beer Sampler", ""),
        (16, "Party Card Game", "NSFW, for adults only."),
        (9, "Folding Pocket Knife", ""),
        (6, "Chemistry Set", "Ages 10 and up."),
        (2, "Wooden Bead Set", ""),
        (1, "Farm Playset", "Choking hazard: small parts."),
    ],
)
def test_nothing_adult_or_unsafe_reaches_the_young(brief, product, age, title, description):
    gift = product(title, description=description)
    assert not allows(gift, brief(age=age))
    assert allows(gift, brief(relationship="father"))


def test_screening_keeps_the_order_and_drops_repeats_and_rejects(brief, product):
    titles = ["Teapot", "Acme Steel Burr Coffee Grinder Red", "Acme Steel Burr Coffee Grinder Blue"]
    found = [product(title) for title in [*titles, "Kite", "Globe"]]
    fits = screen(found, brief(excluded_ids={"Kite"}))
    assert [fit.id for fit in fits] == [*titles[:2], "Globe"]


def test_arrival_skips_weekends_and_holidays(brief, product):
    gift = product("Teapot", shipping=Shipping(max_days=2))
    assert delivery_of(gift, brief(today=date(2026, 12, 23))).arrives_by == date(2026, 12, 28)


def test_a_minimum_alone_can_only_prove_lateness(brief, product):
    gift = product("Teapot", shipping=Shipping(min_days=3))
    assert delivery_of(gift, brief()).kind == "unknown"
    assert not allows(gift, brief(deliver_by=date(2026, 3, 4)))
    assert allows(gift, brief(deliver_by=date(2026, 3, 5)))


def test_an_absurd_delivery_time_is_just_late(brief, product):
    gift = product("Teapot", shipping=Shipping(max_days=10**9))
    assert not allows(gift, brief(deliver_by=date(2027, 1, 1), country="AQ"))


def test_equal_currencies_need_no_rate():
    assert convert(Decimal(900), "CUP", "CUP") == 900
    assert convert(Decimal(900), "CUP", "USD") is None
    assert round_amount(50, "CUP") is None


@pytest.mark.parametrize("currency", ["EUR", "GBP", "MXN", "JPY"])
def test_a_round_amount_is_round_and_near(currency):
    amount = round_amount(50, currency)
    assert len(str(amount).rstrip("0")) <= 2
    assert 42 <= convert(amount, currency, "USD") <= 58
