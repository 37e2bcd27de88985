"""Characters, teams and animals: welcome when named, and never swapped for a rival."""

import pytest

from agents.ranking.advice import caveats
from agents.ranking.rank import rank
from agents.sources.ideas import IdeasSource

PLUSH = "Toys & Games > Stuffed Animals"


@pytest.mark.parametrize(
    ("favourite", "theirs", "other"),
    [
        ("frozen", "Disney Olaf Plush", "Disney Mickey Mouse Plush"),
        ("sloths", "Three Toed Sloth Plush", "Safari Lion Plush"),
        ("lions", "Safari Lion Plush", "Lion King Plush"),
        ("paw patrol", "Peluche de la Patrulla Canina", "Hot Wheels Monster Truck Plush"),
    ],
)
def test_a_fan_gets_their_favourite_and_no_rival(
    brief, product, no_model, favourite, theirs, other
):
    found = [product(title, category=PLUSH) for title in (other, theirs)]
    fits = rank(found, brief(age=5, interests=[favourite]), no_model)
    assert [fit.id for fit in fits] == [theirs]


def test_merchandise_of_a_show_must_be_asked_for(brief, product, no_model):
    found = [product("Stranger Things Card Game", description="From the Netflix TV series.")]
    assert rank(found, brief(interests=["tv series"]), no_model) == []
    assert len(rank(found, brief(interests=["stranger things"]), no_model)) == 1


def test_a_disliked_favourite_is_out_under_any_name(brief, product, no_model):
    found = [product("Disney Olaf Plush", category=PLUSH)]
    assert len(rank(found, brief(age=5, interests=["disney"]), no_model)) == 1
    assert rank(found, brief(age=5, interests=["disney"], avoid=["frozen"]), no_model) == []


def test_a_favourite_with_no_ideas_of_its_own_gets_some_built_on_its_name(brief, no_model):
    fan = brief(relationship="father", interests=["packers"])
    found = IdeasSource(no_model).find([], fan)
    fits = rank(found, fan, no_model)
    assert len(fits) >= 3
    first = next(idea for idea in found if idea.id == fits[0].id)
    assert "Packers" in first.title
    assert "Packers" in first.purchase_url
    assert caveats(found, found, fan) == []


def test_a_child_with_an_unknown_favourite_still_gets_three_ideas(brief, no_model):
    fan = brief(age=7, interests=["zorblax"])
    assert len(rank(IdeasSource(no_model).find([], fan), fan, no_model)) == 3
