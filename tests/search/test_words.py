import numpy as np
import pytest

from agents.domain.ports import ProductQuery
from giftgenius.catalog.search import product_search
from giftgenius.catalog.search.scoring import best

SPANISH = ["Caja de lápices para niños", "Libro de los animales", "Ramo con flores", "Canción"]


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("MUGS", "Coffee mug"),
        ("gardening", "Garden trowel"),
        ("pokemon", "Pokémon cards"),
        ("lego", "LEGO™ castle"),
        ("500 ml", "Flask 500ml"),
        ("men", "Men's scarf"),
        ("cafe", "Ｃａｆé"),
        ("чайник", "Чайник"),
        ('mug" OR (title:*', "Coffee mug"),
    ],
)
def test_it_matches_however_the_word_is_written(publish, titles, query, title):
    publish(title, "Something else")
    assert titles(query) == [title]


@pytest.mark.parametrize(
    ("query", "place"),
    [("lapiz", 0), ("lápiz", 0), ("nino", 0), ("animal", 1), ("una flor", 2), ("canciones", 3)],
)
def test_it_knows_spanish_accents_and_plurals(publish, titles, query, place):
    publish(*SPANISH)
    assert titles(query) == [SPANISH[place]]


def test_each_product_of_a_bilingual_store_keeps_its_language(publish, titles):
    publish("Ramo de flores para la mesa", "Shoes for running in the rain", "Mug for the desk")
    assert titles("flor") == ["Ramo de flores para la mesa"]
    assert titles("run") == ["Shoes for running in the rain"]


def test_english_products_are_not_stemmed_as_spanish(publish, titles):
    publish("Win big", "Wine rack", "Eau de toilette for runs")
    assert titles("wine") == ["Wine rack"]
    assert titles("running") == ["Eau de toilette for runs"]


def test_a_title_counts_for_more_than_a_category_and_that_for_more_than_a_mention(publish, titles):
    publish(
        {"title": "Biscuits", "description": "Chess"},
        {"title": "Clock", "category": "Chess"},
        {"title": "Chess board"},
    )
    assert titles("chess") == ["Chess board", "Clock", "Biscuits"]


@pytest.mark.parametrize("query", ["bottle without straw", "bottle sin straw"])
def test_it_does_not_look_for_what_is_unwanted(publish, titles, query):
    publish("Bottle", "Straw")
    assert titles(query) == ["Bottle"]


@pytest.mark.parametrize("query", ["", "  ", "the of", "?!", "\x00", "beekeeping", "x" * 100_000])
def test_a_query_that_nothing_answers_finds_nothing(publish, titles, query):
    publish("The book of tea")
    assert titles(query) == []


def test_a_partial_match_scores_low_even_when_it_is_the_best(publish, find):
    publish("Yoga block", "Nap mat", "Tea towel")
    assert find("beekeeping mat")[0].relevance < 0.4 < 0.7 < find("nap mat")[0].relevance <= 1


def test_a_word_is_as_rare_in_one_store_as_in_another(publish, find):
    publish("Tea pot", "Tea cup", "Tea tin", store="Tea shop")
    publish("Tea pot", "Red hat", "Toy car", store="Bazaar")
    first, second = find("tea pot")[:2]
    assert {first.shop, second.shop} == {"Tea shop", "Bazaar"}
    assert first.relevance == second.relevance


def test_it_answers_each_query_in_order_and_within_its_limit(publish):
    publish("Red mug", "Blue mug", "Green mug", "Hat")
    queries = [ProductQuery("mug", "US", 2), ProductQuery("hat", "US"), ProductQuery("mug", "US")]
    answers = product_search.search([*queries, queries[0]])
    assert [[one.query for one in answer] for answer in answers] == [
        ["mug"] * 2,
        ["hat"],
        ["mug"] * 3,
        ["mug"] * 2,
    ]


def test_the_quick_choice_of_the_best_equals_a_full_sort():
    random = np.random.default_rng(0)
    for _ in range(200):
        size, limit = random.integers(0, 3000), random.integers(0, 60)
        scores = (random.random(size).round(2) * (random.random(size) < random.random())).astype(
            "f"
        )
        expected = [place for place in np.argsort(-scores, kind="stable") if scores[place]]
        assert best(scores, limit).tolist() == expected[:limit]
