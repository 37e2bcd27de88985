from datetime import date
from urllib.parse import urlsplit

import pytest

from agents.domain.profile import Profile
from agents.knowledge.library import ideas
from agents.knowledge.situations import situations
from agents.ranking.features import idea_of
from agents.ranking.queries import queries_for, suggested_interests
from agents.sources.ideas import IdeasSource, as_candidate
from agents.sources.local_store import LocalStoreSource


def test_a_niece_who_loves_unicorns_gets_unicorns(cards):
    shown = cards(age=6, interests=["unicorns"], budget_max=25)
    assert len(shown) >= 3
    assert all("unicorns" in card.interests and card.price <= 25 for card in shown)


def test_a_real_product_comes_before_an_idea_that_fits_as_well(cards, product):
    toy = product("Unicorn Plush", 20)
    assert cards(toy, age=6, interests=["unicorns"], budget_max=25)[0] == toy


@pytest.mark.parametrize(
    "person",
    [
        {},
        {"interests": ["has everything"]},
        {"relationship": "colleague", "budget_max": 15},
        {"age": 0},
        {"age": 9},
        {"age": 105},
    ],
)
def test_there_are_answers_without_an_interest(cards, person):
    assert len(cards(**person)) >= 3


def test_someone_who_has_everything_gets_ideas_meant_for_that(cards):
    meant = {f"idea:{idea.id}" for idea in ideas() if "has everything" in idea.suits}
    meant |= {f"idea:{key}" for key in situations()["has everything"].gifts}
    assert {card.id for card in cards(interests=["has everything"], budget_max=80)} <= meant


def test_a_toddlers_unusual_interest_is_made_up_with_toys_for_the_age(cards):
    assert len(cards(age=3, interests=["skiing"], budget_max=30)) >= 3


def test_a_thing_asked_for_is_not_some_hobbys_version_of_it(cards):
    shown = cards(interests=["backpack"], wanted=["backpack"], budget_max=150)
    assert shown
    assert not any("drones" in card.interests for card in shown)


def test_an_interest_near_nothing_gets_only_ideas_built_on_its_name(cards):
    shown = cards(interests=["xyzzy"])
    assert len(shown) >= 3
    assert all("Xyzzy" in card.title and "xyzzy" in card.purchase_url for card in shown)


def test_short_of_time_what_needs_no_shipping_leads(cards):
    assert (
        cards(interests=["hiking"], budget_max=80, deliver_by=date(2026, 3, 3))[0].form != "thing"
    )


def test_rejected_ideas_make_way_for_others(cards):
    first = {card.id for card in cards(interests=["coffee"], budget_max=60)}
    others = {card.id for card in cards(interests=["coffee"], budget_max=60, excluded_ids=first)}
    assert len(others) >= 3
    assert first.isdisjoint(others)


@pytest.mark.parametrize(
    ("country", "currency", "host", "priced_in"),
    [("ES", "EUR", "www.amazon.es", "EUR"), ("AR", "ARS", "listado.mercadolibre.com.ar", "ARS")],
)
def test_an_idea_is_local_where_it_can_be(brief, country, currency, host, priced_in):
    idea = next(idea for idea in ideas() if idea.form == "thing")
    card = as_candidate(idea, brief(country=country, currency=currency, language="es"))
    assert urlsplit(card.purchase_url).netloc == host
    assert (card.title, card.currency) == (idea.name.es, priced_in)


async def test_the_canary_query_finds_an_idea(brief, no_model):
    source = IdeasSource(no_model)
    found = await source.search([source.canary_query], brief(interests=[source.canary_query]))
    assert found.candidates


class Shelf:
    def __init__(self, products):
        self.products = products

    def has_products(self):
        return bool(self.products)

    def search(self, queries):
        return [
            [
                product
                for product in self.products
                if query.text.split()[-1] in product.title.lower()
                and (not query.max_price or product.price <= query.max_price.amount)
            ]
            for query in queries
        ]


async def test_the_store_hands_over_the_promising_and_a_near_miss(brief, product, no_model):
    prices = {"Coffee Grinder": 30, "Espresso Coffee Maker": 70, "Coffee Filters": 5}
    source = LocalStoreSource(Shelf([product(*entry) for entry in prices.items()]), no_model)
    found = await source.search(["coffee", "grinder"], brief(interests=["coffee"]))
    assert [candidate.id for candidate in found.candidates] == list(prices)[:2]
    assert await source.is_set_up()
    assert not await LocalStoreSource(Shelf([]), no_model).is_set_up()


def test_a_spanish_request_finds_english_products(brief, product, no_model):
    wish = brief(interests=["coffee"], language="es")
    source = LocalStoreSource(Shelf([product("Coffee Grinder")]), no_model)
    assert source.find(queries_for(wish, 1), wish)


def test_queries_cover_the_interests_first_then_widen_then_run_out(brief):
    wish = brief(interests=["coffee", "yoga"])
    first, second = queries_for(wish, 1), queries_for(wish, 2)
    assert "coffee" in first[0]
    assert "yoga" in first[1]
    assert len(first) == len(second) == 6
    assert set(first).isdisjoint(second)
    assert queries_for(brief(interests=["laptop"], wanted=["laptop"]), 2) == []


def test_no_query_asks_for_what_is_excluded(brief):
    assert not any("candle" in query for query in queries_for(brief(avoid=["scent"]), 1))


def test_suggestions_follow_age_and_exclusions():
    assert "lego" in suggested_interests(Profile(age=7))
    offered = suggested_interests(Profile(relationship="colleague", avoid=("caffeine",)))
    assert len(offered) == 6
    assert "coffee" not in offered


@pytest.mark.parametrize(
    ("interest", "least", "most"), [("yoga", 100, 150), ("gardening", 200, 300)]
)
def test_ideas_meet_a_minimum_within_their_own_range(brief, no_model, interest, least, most):
    wish = brief(interests=[interest], budget_min=least, budget_max=most)
    found = [idea for idea in IdeasSource(no_model).find([], wish) if least <= idea.price <= most]
    assert any(interest in idea.interests for idea in found)
    assert all(idea.price <= idea_of(idea).price[1] for idea in found)


@pytest.mark.parametrize(("thing", "least"), [("laptop", 200), ("phone", 100), ("guitar", 80)])
def test_no_toy_or_ornament_passes_for_the_thing_asked_for(cards, thing, least):
    assert cards(interests=[thing], wanted=[thing], budget_max=least) == []
