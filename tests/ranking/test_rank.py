from datetime import date

import numpy as np
import pytest

from agents.domain.candidate import Shipping
from agents.ranking.ages import stated_ages
from agents.ranking.particulars import Match
from agents.ranking.rank import rank
from agents.ranking.recipient import recipient_of
from agents.ranking.topics import topics_of

TOYS = "Toys & Games > Pretend Play"


@pytest.fixture
def ranked(brief, no_model):
    return lambda found, **fields: [fit.id for fit in rank(found, brief(**fields), no_model)]


@pytest.mark.parametrize(
    ("interest", "title", "fields"),
    [
        ("gardening", "Gardening Tool Set", {"category": TOYS}),
        ("gardening", "Gardening Tool Set", {"description": "For ages 3 and up."}),
        ("gardening", "Steel Trowel", {"description": "Spreads drywall compound."}),
        ("gardening", "Women's Gardening Blouse", {}),
        ("coffee", "Paper Coffee Filters, 200 Count", {}),
        ("coffee", "Replacement Carafe for Coffee Maker", {}),
        ("coffee", "Coffee Grinder", {"rating": 2.9}),
        ("coffee", "Oak Coffee Table", {}),
        ("coffee", "But First Coffee T-Shirt", {}),
        ("rugby", "Pelota de rugby", {"description": "Pelota para perros, con chifle."}),
        ("coffee", "World's Best Mom Coffee Tumbler", {}),
        ("jewelry", "Gold Choker Necklace", {"category": "Necklaces"}),
        ("fashion", "Silk Wrap Blouse", {"category": "Clothing"}),
        ("fashion", "Floral Midi Dress", {"category": "Clothing"}),
        ("football", "NFL Houston Texans 1000 Piece Puzzle", {}),
        ("baking", "Minions Cake Pan", {}),
        ("painting", "Refill Pans for Watercolor Paint Set", {}),
        ("unicorns", "Unicorn Backpack", {"description": "For kids."}),
        ("running", "Running Horse Canvas Print", {}),
        ("beekeeping", "Cordless Drill", {"query": "beekeeping gift", "relevance": 0.9}),
    ],
)
def test_a_father_gets_no_filler(ranked, product, interest, title, fields):
    assert ranked([product(title, **fields)], relationship="father", interests=[interest]) == []


@pytest.mark.parametrize(
    ("interest", "title"),
    [
        ("gardening", "Heavy Duty Garden Tool Set with Canvas Bag"),
        ("coffee", "Hario V60 Pour Over Coffee Starter Set"),
        ("coffee", "Molinillo de café manual con muelas de acero"),
        ("beekeeping", "Personalized Beekeeper Journal, Gift for Bee Lovers"),
        ("kintsugi", "Kintsugi Repair Kit with Gold Powder"),
    ],
)
def test_a_title_alone_can_make_the_case(ranked, product, interest, title):
    assert ranked([product(title)], relationship="father", interests=[interest]) == [title]


@pytest.mark.parametrize(
    ("interest", "title"),
    [
        ("gardening", "Garden Kneeler and Seat with 2 Tool Pouches"),
        ("golf", "Titleist Pro V1 Golf Balls (One Dozen)"),
        ("yoga", "Handmade Linen Yoga Bolster, Christmas Gift for Yogis"),
    ],
)
def test_a_live_shops_find_needs_no_category(ranked, product, interest, title):
    assert ranked([product(title, query=f"{interest} gift")], interests=[interest]) == [title]


@pytest.mark.parametrize(
    ("interest", "title", "category", "description"),
    [
        ("cycling", "Echo", "Fixed Gear Bicycle", "A light city bike."),
        ("coffee", "Ethiopia Yirgacheffe", "Coffee", "Floral and bright."),
        ("coffee", "Cold Brew Maker", "", "One litre."),
        ("gardening", "Copper Sprinkler", "Garden", ""),
        ("baking", "Linen Apron", "Kitchen", "For cooks and bakers."),
        ("jewelry", "Anchor Bracelet Mens", "Bracelet", ""),
        ("coffee", "World's Best Dad Coffee Tumbler", "", ""),
    ],
)
def test_a_small_shops_terse_title_is_read_with_the_rest(
    ranked, product, interest, title, category, description
):
    gift = product(title, category=category, description=description)
    assert ranked([gift], relationship="father", interests=[interest]) == [title]


def test_with_no_interest_a_small_shop_offers_what_most_people_like(ranked, product):
    found = [product("Vanilla candle"), product("Wooden Fence")]
    assert ranked(found, relationship="mother") == ["Vanilla candle"]


def test_trifles_and_repeats_make_up_a_set_but_never_pad_one(ranked, product):
    good = [product(title) for title in ("Coffee Grinder", "French Press", "Coffee Sampler")]
    spare = [product("Milk Frother", 4), product("Acme Italian Moka Pot", 25)]
    assert len(ranked([*good, *spare], interests=["coffee"])) == 3
    assert len(ranked([good[0], *spare], interests=["coffee"])) == 3


def test_cards_that_stay_count_towards_the_set(ranked, product):
    trifles = [product(title, 4) for title in ("Coffee Scoop", "Espresso Cup", "Coffee Grinder")]
    staying = (product("French Press"), product("Espresso Machine"))
    assert len(ranked(trifles, interests=["coffee"])) == 3
    assert len(ranked(trifles, interests=["coffee"], staying=staying)) == 1


def test_a_narrow_interest_comes_before_the_one_it_is_filed_under(ranked, product):
    found = [product("Disney Mickey Plush"), product("Disney Frozen Olaf Puppet")]
    assert ranked(found, age=5, interests=["frozen"])[0] == "Disney Frozen Olaf Puppet"


def test_a_models_own_search_is_trusted_when_the_product_is_what_it_asked_for(ranked, product):
    found = [product(title, query="urushi lacquer") for title in ("Urushi Lacquer Kit", "Teapot")]
    assert ranked(found, interests=["kintsugi"]) == ["Urushi Lacquer Kit"]


def test_a_search_for_a_dropped_interest_is_not(ranked, product):
    assert ranked([product("Coffee Grinder", query="coffee grinder")], interests=["golf"]) == []


def test_a_child_gets_what_is_made_for_that_age(ranked, product):
    titles = ["Unicorn Plush", "Unicorn Baby Rattle", "Unicorn 1000 Piece Puzzle"]
    assert ranked([product(title) for title in titles], age=6, interests=["unicorns"]) == titles[:1]


@pytest.mark.parametrize(
    ("person", "age"),
    [
        ({"relationship": "father", "interests": ["dinosaurs"]}, 55),
        ({"relationship": "son", "interests": ["lego"]}, 10),
        ({"relationship": "son", "interests": ["whisky"]}, 30),
        ({"relationship": "son-in-law", "interests": ["lego"]}, 35),
        ({"relationship": "friend", "occasion": "new baby"}, 0),
        ({"relationship": "friend", "occasion": "new baby", "interests": ["coffee"]}, 30),
        ({"relationship": "niece", "occasion": "communion"}, 9),
    ],
)
def test_an_unsaid_age_is_inferred(brief, person, age):
    assert recipient_of(brief(**person)).age == age


def test_gender_has_no_say_in_toys(ranked, product):
    toy = product("Dinosaur Playset for Boys")
    assert ranked([toy], relationship="niece", age=6, interests=["dinosaurs"]) == [toy.id]


def test_the_set_covers_the_interests_with_different_things(ranked, product):
    titles = ["Acme Burr Coffee Grinder", "Zenith Electric Coffee Mill", "Cork Yoga Block"]
    order = ranked([product(title) for title in titles], interests=["coffee", "yoga"])
    assert "Cork Yoga Block" in order[:2]


def test_a_sensible_share_of_the_budget_beats_a_trifle(ranked, product):
    found = [product("Coffee Grinder", 9), product("Espresso Maker", 120)]
    assert ranked(found, interests=["coffee"], budget_max=150)[0] == "Espresso Maker"


def test_a_known_arrival_comes_first_when_there_is_a_date(ranked, product):
    found = [product("Coffee Grinder"), product("Espresso Maker", shipping=Shipping(max_days=3))]
    assert ranked(found, interests=["coffee"], deliver_by=date(2026, 3, 20))[0] == "Espresso Maker"


def test_owning_one_rules_out_its_kind(ranked, product):
    found = [product("Burr Coffee Mill"), product("Espresso Maker")]
    assert ranked(found, interests=["coffee"], owned=["Acme Coffee Grinder"]) == ["Espresso Maker"]


def test_owning_a_game_leaves_the_other_games(ranked, product):
    found = [product("Pandemic Board Game"), product("Ticket to Ride Family Board Game")]
    owned = ["Ticket to Ride Board Game"]
    assert ranked(found, interests=["board games"], owned=owned) == ["Pandemic Board Game"]


def test_liking_one_brings_its_kind_forward(ranked, product):
    found = [product("Espresso Maker"), product("Burr Coffee Mill")]
    liked = [product("Acme Hand Coffee Grinder")]
    assert ranked(found, interests=["coffee"], liked=liked, staying=liked)[0] == "Burr Coffee Mill"
    assert ranked(found, interests=["coffee"], staying=liked)[0] == "Espresso Maker"


def test_a_wanted_thing_is_the_thing_itself(ranked, product):
    titles = ["Laptop Sleeve", "Stickers for Laptop", "Kids Toy Laptop", "Acme 14 inch Laptop, 8GB"]
    found = [product(title) for title in titles]
    found.append(product("Pro DJ Laptop, Projector Stand", category="Electronics > Stands"))
    assert ranked(found, interests=["laptop"], wanted=["laptop"]) == titles[-1:]


def test_reasons_name_the_interest_and_claim_only_what_is_known(brief, product, no_model):
    found = [product("Coffee Grinder", rating=4.8, review_count=900), product("Espresso Maker")]
    rated, plain = rank(found, brief(interests=["yoga", "coffee"]), no_model)
    assert [reason.topics for reason in rated.reasons] == [("coffee",), ()]
    assert rated.reasons[1].code == "why_rated"
    assert [reason.topics for reason in plain.reasons] == [("coffee",)]
    assert plain.reasons[0].code != rated.reasons[0].code


class Meanings:
    """Every text means nothing, but for a few pairs that mean the same."""

    AXES = {"husbandry": 0, "gardening": 0, "knattleikr": 1, "rugby": 1}

    def embed(self, texts):
        return np.array([[self.AXES.get(text) == axis for axis in (0, 1)] for text in texts], "f4")


def test_an_unknown_interest_is_matched_by_meaning_or_not_at_all(brief):
    topics = topics_of(
        brief(interests=["husbandry", "knattleikr", "xyzzy", "kintsugi"]), Meanings()
    )
    assert [topic.near for topic in topics] == [("gardening",), ("sports",), (), ("crafts",)]


@pytest.mark.parametrize(
    ("text", "ages"),
    [
        ("Ages 4-8", (4, 8)),
        ("for 6 to 36 months", (0, 3)),
        ("18 months - 5 years", (1, 5)),
        ("Toys for 3 4 5 Year Old", (3, 5)),
        ("Recommended for age 5 years and up", (5, 120)),
        ("a partir de 3 años", (3, 120)),
        ("2-4 players, 1-2 year warranty", None),
        ("Pages 10-20", None),
    ],
)
def test_stated_ages(text, ages):
    assert stated_ages(text) == ages


def test_odd_text_after_a_name_does_not_hide_it(ranked, product):
    title = 'Wooden chess set "><img src=x onerror=alert(1)> {{ 7|add:7 }}'
    assert ranked([product(title)], interests=["chess"]) == [title]


@pytest.mark.parametrize("interests", [["art"], []])
def test_a_gallery_may_say_what_it_sells_only_in_its_links(ranked, product, interests):
    painting = product("Goodnight", category="FA", purchase_url="https://shop.test/art/goodnight")
    assert ranked([painting, product("Sunrise")], interests=interests) == ["Goodnight"]


def test_a_gift_card_must_be_in_their_currency(ranked, product):
    card = product("$20 Nintendo eShop Gift Card", 20, category="Video Games")
    assert ranked([card], interests=["gaming"]) == [card.id]
    assert ranked([card], interests=["gaming"], currency="GBP") == []


def test_one_sport_is_not_near_another(brief):
    assert "tennis" not in topics_of(brief(interests=["golf"]))[0].near


def test_a_baby_shower_is_for_the_baby_unless_it_is_their_own(brief):
    assert recipient_of(brief(relationship="coworker", occasion="new baby")).age == 0
    assert "new parent" in recipient_of(brief(relationship="wife", occasion="new baby")).situations


@pytest.mark.parametrize(
    "clause",
    ["about fifty bucks", "up to twenty pounds", "no more than a tenner", "unos cuarenta euros"],
)
def test_a_budget_in_words_is_never_quoted_as_a_reason(clause):
    assert Match(clause=clause).quote == ""
    assert Match(clause="he fishes every weekend").quote
