"""Ideas are found and ordered by what the request tells of the person."""

import re

import pytest

from agents.ranking.detail import clauses_of
from agents.ranking.placing import place
from agents.ranking.rank import rank
from agents.sources.ideas import MOST_OF_A_TOPIC, IdeasSource


@pytest.fixture
def fits(brief):
    def find(model, text, **fields):
        wish = brief(said=clauses_of([text]), **fields)
        found = {card.id: card for card in IdeasSource(model).find((), wish)}
        return [(found[fit.id], fit) for fit in rank(list(found.values()), wish, model)[:5]]

    return find


@pytest.mark.parametrize(
    ("model", "text", "interests", "apt"),
    [
        ("base_model", "she can't see to thread her needles", ["quilting"], "threader|magnif"),
        ("base_model", "his boots are still wet every morning", ["hiking"], "dryer"),
        ("base_model", "the squirrels rob her feeder", ["birdwatching"], "squirrel"),
        ("no_model", "the squirrels rob her feeder", ["birdwatching"], "squirrel"),
        ("no_model", "he eats a cold sandwich in the van every lunchtime", [], "lunch|food oven"),
    ],
)
def test_one_of_the_first_three_cards_answers_the_detail(
    fits, request, model, text, interests, apt
):
    shown = fits(request.getfixturevalue(model), text, interests=interests)
    assert any(re.search(apt, card.title, re.IGNORECASE) for card, _ in shown[:3])


def test_the_reason_quotes_the_words_that_the_gift_answers(fits, base_model):
    text = "he eats a cold sandwich in the van every lunchtime"
    _, fit = fits(base_model, f"Hi, but {text}")[0]
    assert (fit.reasons[0].code, fit.reasons[0].text) == ("why_echo", text)


def test_a_clause_that_only_names_the_interest_is_not_quoted(fits, base_model):
    shown = fits(base_model, "my dad loves fishing", interests=["fishing"], relationship="father")
    assert len(shown) == 5
    assert "why_echo" not in {reason.code for _, fit in shown for reason in fit.reasons}


def test_a_pursuit_that_is_named_but_not_theirs_brings_no_gift(fits, base_model):
    text = "her husband is always losing his golf balls in the rough, she likes tea"
    shown = fits(base_model, text, interests=["tea"])
    assert len(shown) >= 3
    assert [card.title for card, _ in shown if "golf" in card.interests] == []


def test_what_is_ruled_out_is_not_offered_for_a_detail(fits, base_model):
    shown = fits(base_model, "his boots are still wet every morning", avoid=["electronics"])
    assert len(shown) >= 3
    assert [card.title for card, _ in shown if "electronics" in card.involves] == []


@pytest.mark.parametrize(("budget", "price"), [(100, 61), (55, 55), (45, 61)])
def test_an_idea_comes_plainer_only_for_a_budget_well_inside_its_range(
    brief, no_model, budget, price
):
    found = IdeasSource(no_model).gather((), brief(interests=["jigsaws"], budget_max=budget))
    board = next(card for card in found if card.title == "Tilting jigsaw board with drawers")
    assert board.price == price  # of 44 to 78


def test_another_way_to_say_a_niche_is_that_niche():
    assert place("rings handbells").own == "bell ringing"


def test_asking_for_others_again_and_again_reaches_past_the_likeliest_ideas(brief, base_model):
    seen = set()
    for _ in range(8):
        wish = brief(interests=["gardening"], excluded_ids=frozenset(seen))
        shown = rank(IdeasSource(base_model).find((), wish), wish, base_model)[:5]
        assert len(shown) >= 3
        seen |= {fit.id for fit in shown}
    assert len(seen) > MOST_OF_A_TOPIC


def test_a_large_budget_brings_dearer_gifts(fits, base_model):
    def spent(budget):
        shown = fits(base_model, "my dad loves golf", interests=["golf"], budget_max=budget)
        return sum(card.price for card, _ in shown[:3])

    assert spent(600) > 2 * spent(60)
