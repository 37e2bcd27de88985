"""The user's own phrase, their skill and their story decide among gifts on the same subject."""

from urllib.parse import unquote_plus

import pytest

from agents.ranking.detail import clauses_of
from agents.ranking.features import idea_of
from agents.ranking.placing import place
from agents.ranking.rank import rank
from agents.ranking.topics import topics_of
from agents.sources.ideas import IdeasSource

TOYS = "Toys & Games > Dress Up & Pretend Play"


@pytest.mark.parametrize(
    ("phrase", "commoner"),
    [
        ("magnet fishing", "fishing"),
        ("hobby horsing", "horses"),
        ("underwater hockey", "hockey"),
        ("swamp soccer", "soccer"),
        ("disc golf", "golf"),
    ],
)
def test_a_pursuit_is_never_swapped_for_one_with_a_like_name(cards, phrase, commoner):
    shown = cards(interests=[phrase], age=14, budget_max=60)
    assert len(shown) >= 3
    assert [card.title for card in shown if commoner in card.interests] == []


@pytest.mark.parametrize(
    ("phrase", "key"),
    [
        ("bakes", "baking"),
        ("dinosaur facts", "dinosaurs"),
        ("playing chess", "chess"),
        ("la jardinería", "gardening"),
    ],
)
def test_a_way_of_saying_an_interest_is_that_interest(phrase, key):
    assert (place(phrase).key, place(phrase).name) == (key, "")


@pytest.mark.parametrize(
    ("text", "name", "sort"),
    [
        ("he supports Tadcaster Albion", "tadcaster albion", "team"),
        ("she listens to Vashti Bunyan all day", "vashti bunyan", "musician"),
        ("he collects barbed wire", "barbed wire", "collecting"),
        ("mi tía toca el txistu", "txistu", "instrument"),
        ("she does fierljeppen", "fierljeppen", "pursuit"),
    ],
)
def test_the_words_around_a_name_tell_what_sort_of_thing_it_is(brief, text, name, sort):
    [topic] = topics_of(brief(interests=[name], said=[text]))
    assert topic.sort == sort


def test_an_idea_built_on_a_name_keeps_its_spelling_in_title_and_link(cards):
    shown = cards(interests=["vashti bunyan"], said=["she listens to Vashti Bunyan"])
    assert len(shown) >= 3
    assert all(card.title.startswith("Vashti Bunyan") for card in shown)
    assert all("Vashti Bunyan" in unquote_plus(card.purchase_url) for card in shown)


def test_ruling_out_the_commoner_pursuit_leaves_theirs(cards):
    assert len(cards(interests=["magnet fishing"], avoid=["fishing"])) >= 3


def test_a_liking_never_waives_an_allergy(cards, product):
    brittle = product("Macadamia Nuts Gift Box")
    assert brittle not in cards(brittle, interests=["macadamia nuts"], avoid=["nuts"])


@pytest.mark.parametrize("interest", ["sewing", "beekeeping", "cocktails", "guitar"])
def test_an_expert_gets_no_basics(cards, product, interest):
    kit = product(f"{interest} Starter Kit")
    shown = cards(kit, interests=[interest], expert=[interest], budget_max=80)
    assert len(shown) >= 3
    assert kit not in shown
    assert all(idea_of(card).level != "basic" for card in shown)
    assert idea_of(shown[0]).level == "expert"


def test_a_telling_word_lifts_the_gift_that_takes_it_up(brief, product, no_model):
    found = [product("Coffee Grinder"), product("Espresso Maker")]
    wish = brief(interests=["coffee"], said=clauses_of(["Loves coffee, an espresso after lunch"]))
    first, _ = rank(found, wish, no_model)
    assert (first.id, first.reasons[1].text) == ("Espresso Maker", "espresso")


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Likes jewelry. Lives on a boat", "Anchor Bracelet"),
        ("Likes jewelry and the night sky, but hates boats", "Moon Necklace"),
    ],
)
def test_meaning_orders_products_but_not_by_a_dislike(brief, product, base_model, text, first):
    found = [product(title, category="Jewelry") for title in ("Moon Necklace", "Anchor Bracelet")]
    wish = brief(interests=["jewelry"], said=clauses_of([text]))
    assert rank(found, wish, base_model)[0].id == first


@pytest.mark.parametrize(("said", "fits"), [("", 0), ("his layout is OO gauge", 0), ("N gauge", 1)])
def test_a_model_railway_takes_only_its_own_scale(brief, product, no_model, said, fits):
    engine = product("N Scale Steam Locomotive", category="Trains")
    assert len(rank([engine], brief(interests=["trains"], said=[said], age=60), no_model)) == fits


@pytest.mark.parametrize(
    ("person", "title", "category"),
    [
        ({"age": 7, "interests": ["dinosaurs"]}, "Dinosaur Costume, Size 3T", TOYS),
        ({"age": 7, "interests": ["sharks"]}, "Kids Shark Twin Quilt Set", "Home > Bedding"),
        ({"age": 40, "interests": ["reading"]}, "The Long Field: A Novel", "Books > Fiction"),
        ({"age": 40, "interests": ["ac/dc"]}, "Sidewinder AC/DC Air Pump", "Camping > Pumps"),
        ({"age": 40, "interests": ["sushi"]}, "Sushi Roll Dice Game", "Toys & Games > Games"),
        ({"age": 40, "interests": ["fitness"]}, "Twist Jump Rope", "Toys & Games > Outdoor Play"),
    ],
)
def test_a_product_that_is_right_only_by_luck_is_out(
    brief, product, no_model, person, title, category
):
    assert rank([product(title, category=category)], brief(**person), no_model) == []


def test_a_marketplaces_plain_product_comes_after_a_good_idea(cards, product):
    pan = product("Acme Nonstick Frying Pan Skillet", category="Kitchen > Cookware", relevance=0.9)
    assert cards(pan, interests=["cooking"])[0].kind == "idea"


def test_a_product_that_only_shares_a_word_is_not_shown(brief, product, base_model):
    knife = product("Acme Blue Italian Cake Knife and Server", category="Kitchen > Cutlery")
    knife = knife.model_copy(update={"relevance": 0.9})
    wish = brief(interests=["horror", "italian"], said=["she loves old italian horror films"])
    found = [*IdeasSource(base_model).find((), wish), knife]
    assert knife.id not in [fit.id for fit in rank(found, wish, base_model)[:3]]


def test_no_two_cards_give_the_same_reason(brief, no_model):
    for fields in ({"interests": ["coffee"]}, {"situations": ["grief"]}):
        wish = brief(**fields)
        fits = rank(IdeasSource(no_model).find([], wish), wish, no_model)[:5]
        assert len({fit.reasons for fit in fits}) == len(fits)


@pytest.mark.parametrize("name", ["west ham", "kate bush", "badgers"])
def test_a_small_budget_still_buys_something_with_the_name_on_it(cards, name):
    shown = cards(interests=[name], budget_max=15)
    assert len(shown) >= 3
    assert name.removesuffix("s") in shown[0].title.lower()


def test_a_stray_noun_in_a_long_story_gets_no_gifts(brief):
    story = "He drove me all the way to the station and back through the worst of the rain " * 2
    said = [story, "and left his dongle in the glovebox", "he loves zorblax"]
    wish = brief(interests=["dongle", "zorblax"], said=said)
    assert [topic.label for topic in topics_of(wish)] == ["zorblax"]


def test_a_joke_is_about_what_they_love(cards):
    assert "Possum" in cards(interests=["possums"], kinds=["funny"])[0].title
