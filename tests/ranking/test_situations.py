"""What someone is going through brings its own gifts, rules others out and sets the tone."""

import pytest

from agents.domain.profile import Profile
from agents.knowledge.gift_kinds import gift_kinds
from agents.knowledge.situations import everyday_needs_in, situations, situations_named
from agents.ranking import warm_up
from agents.ranking.features import idea_of
from agents.ranking.rank import rank
from agents.ranking.rules import allows
from agents.ranking.steering import kinds_of
from agents.run.briefing import lacks_interests
from agents.sources.ideas import IdeasSource
from tests.support.turns import Conversation


def test_every_situation_is_enough_to_fill_a_set(cards):
    assert len(situations()) >= 60
    assert [key for key in situations() if len(cards(situations=[key], age=40)) < 3] == []


def test_the_bereaved_get_nothing_of_broad_appeal(cards):
    shown = cards(situations=["grief"], relationship="friend")
    assert {idea_of(card).id for card in shown} <= situations()["grief"].gifts.keys()


@pytest.mark.parametrize("loved", ["dogs", "rabbits"])
def test_a_lost_pet_is_remembered_and_not_shopped_for(cards, loved):
    shown = cards(situations=["pet loss"], interests=[loved])
    assert {idea_of(card).id for card in shown} <= situations()["pet loss"].gifts.keys()


@pytest.mark.parametrize("interest", ["history", "birdwatching", "miles davis"])
def test_a_blind_man_gets_nothing_to_look_at(cards, interest):
    shown = cards(situations=["blind"], interests=[interest], relationship="uncle")
    assert len(shown) >= 3
    assert [card.title for card in shown if "sight" in idea_of(card).needs] == []


@pytest.mark.parametrize(
    ("situation", "hurtful", "kind"),
    [
        ("pet loss", "Squeaky Dog Toy", "Dog Collar Memorial Frame"),
        ("her dog died", "Padded Leash", "Custom Dog Portrait"),
        ("blind", "Alpine Lakes Jigsaw", "Braille Playing Cards"),
        ("pregnancy loss", "Baby Blanket", "Baby Loss Remembrance Necklace"),
        ("care home", "Vanilla Candle", "Flameless Candle"),
        ("widowed", "Couples Date Night Box", "Family Photo Book"),
        ("sober", "Whisky Tasting Set", "Loose Leaf Tea Sampler"),
    ],
)
def test_what_would_hurt_is_vetoed_whoever_chose_it(brief, product, situation, hurtful, kind):
    person = brief(situations=[situation])
    assert not allows(product(hurtful), person)
    assert allows(product(kind), person)


def test_what_is_only_useless_is_left_to_the_planner(brief, product, no_model):
    person, grinder = brief(situations=["sore hands"], interests=["coffee"]), "Hand Coffee Grinder"
    assert allows(product(grinder), person)
    assert rank([product(grinder)], person, no_model) == []


def test_a_product_made_for_the_need_is_offered(brief, product, no_model):
    found = [product("Memorial Wind Chime"), product("Golf Umbrella")]
    [fit] = rank(found, brief(situations=["grief"]), no_model)
    assert fit.id == "Memorial Wind Chime"


@pytest.mark.parametrize(
    ("phrase", "keys"),
    [
        ("recently widowed", ("widowed",)),
        ("her cat died last week", ("pet loss",)),
        ("arthritis", ("sore hands",)),
        ("is left-handed", ("left-handed",)),
        ("not pregnant", ()),
        ("wears a lot of green", ()),
    ],
)
def test_a_models_own_words_find_the_situation(phrase, keys):
    assert situations_named(phrase) == keys


def test_an_everyday_need_is_found_within_one_sentence():
    assert everyday_needs_in("Her tea always goes cold.") == ("cold coffee",)
    assert everyday_needs_in("She loves tea. It is cold in March.") == ()


@pytest.mark.parametrize(
    ("fields", "lacking"),
    [
        ({"situations": ["grief"]}, False),
        ({"kinds": ["quirky"]}, False),
        ({"situations": ["vegan"]}, True),
    ],
)
def test_interests_are_asked_for_only_when_nothing_else_guides(fields, lacking):
    assert lacks_interests(Profile(**fields)) == lacking


async def test_a_mourners_friend_is_asked_one_gentle_question():
    talk = Conversation()
    await talk.say("a gift for my friend", situations=("grief",))
    assert talk.codes == ["ask_budget_gently"]


def test_every_kind_fills_a_set_with_gifts_of_that_kind(cards):
    for key in gift_kinds():
        shown = cards(kinds=[key], age=35, budget_max=60)
        assert len(shown) >= 3
        assert all(key in kinds_of(card) for card in shown), key


@pytest.mark.parametrize("interest", ["comedy", "flamenco", "korfball"])
def test_experiences_not_things(cards, interest):
    shown = cards(kinds=["experience"], interests=[interest], budget_max=100)
    assert "thing" not in {card.form for card in shown}
    assert shown[0].interests


def test_a_kind_that_is_ruled_out_is_not_shown(cards):
    shown = cards(avoid_kinds=["experience", "practical"], interests=["cooking"], budget_max=100)
    assert len(shown) >= 3
    assert all(kinds_of(card).isdisjoint({"experience", "practical"}) for card in shown)


async def test_an_everyday_need_is_enough_to_search_on(no_model):
    warm_up()
    talk = Conversation(IdeasSource(no_model))
    await talk.say("For my dad, $50. His coffee always goes cold on his desk.")
    assert "cold coffee" in talk.state.profile.situations
    assert {f"idea:{key}" for key in situations()["cold coffee"].gifts}.intersection(talk.ids[:3])
