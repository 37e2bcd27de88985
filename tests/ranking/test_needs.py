"""A small everyday need is enough to search on, whether or not the library lists it."""

from datetime import date

import pytest

from agents.domain.profile import Profile
from agents.ranking.needs import needs_told
from agents.run import turns
from agents.run.briefing import lacks_interests, rules_of

TODAY = date(2026, 3, 2)
SHEET = "My girlfriend's fitted sheet pings off the corner every night"


def test_a_need_that_the_library_lacks_is_kept_in_their_words_until_taken_back(base_model):
    state = turns.first_turn(
        f"{SHEET}. $30", Profile(), today=TODAY, home_country="US", language="en"
    )
    turns.take_in_reading(state)
    assert state.profile.situations == (SHEET,)
    assert not lacks_interests(state.profile)

    turns.edit_profile(state, state.profile.without(["situations"]), TODAY)
    assert SHEET not in rules_of(state).said


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        ("his coffee always goes cold on his desk", ("cold coffee",)),
        ("Her old dog died on Tuesday and she still finds his hair on the sofa", ()),
        ("a present for my sister, who is turning thirty next week", ()),
    ],
)
def test_words_that_merely_occur_together_are_no_need(base_model, text, needs):
    assert needs_told(text, "en", is_all_we_have=True) == needs
