from decimal import Decimal

import pytest

from agents.domain.profile import Profile
from tests.support.turns import Conversation, Shelf, product, unicorns


async def test_a_complete_request_goes_through_the_four_phases():
    talk = Conversation()
    await talk.say()
    assert [step.phase for step in talk.steps] == ["collect_profile", "search", "filter", "format"]
    assert talk.status == "completed"
    assert len(set(talk.ids)) == 5


async def test_nothing_is_searched_before_budget_and_interests_are_known():
    talk = Conversation()
    state = await talk.say("I need a present")
    assert talk.codes == ["ask_budget_and_interests", "invite_who_age_date"]
    assert {answer.topic for answer in state.outcome.suggestions} == {"budget", "interests", None}
    assert talk.sources[0].searches == []


async def test_only_what_is_missing_is_asked_or_invited():
    talk = Conversation()
    await talk.say("my niece is 6 and loves unicorns")
    assert talk.codes == ["ask_budget", "invite_date"]
    state = await talk.say("20")
    assert (state.profile.budget_max, state.profile.age, talk.status) == (20, 6, "completed")


@pytest.mark.parametrize("answer", ["I don't know", "she also likes drawing"])
async def test_an_unanswered_question_becomes_a_stated_assumption(answer):
    talk = Conversation()
    await talk.say("my niece is 6 and loves unicorns")
    state = await talk.say(answer)
    assert talk.status == "completed"
    assert "assumed_budget" in talk.codes
    assert state.profile.budget_max is None


async def test_form_fields_outrank_the_text():
    talk = Conversation()
    await talk.say(budget_max=Decimal(14), currency="USD")
    assert sorted(talk.prices) == [12, 13, 14]


async def test_off_topic_text_is_steered_back_and_uses_up_no_question():
    talk = Conversation()
    for _ in range(4):
        await talk.say("What's the weather going to be in Denver this weekend?")
        assert talk.codes == ["off_topic"]
    await talk.say("my niece is 6 and loves unicorns")
    assert talk.codes[0] == "ask_budget"


async def test_too_few_gifts_come_with_what_would_help():
    talk = Conversation(Shelf(unicorns([20, 31, 33, 35])))
    state = await talk.say()
    assert (talk.status, talk.prices) == ("insufficient", [20])
    advice = next(message for message in state.outcome.message if message.money)
    assert advice.count >= 2
    assert 33 <= advice.money.amount <= 35


async def test_search_rounds_are_limited():
    talk = Conversation(Shelf([]), search_rounds=2)
    await talk.say()
    assert len(talk.sources[0].searches) == 2
    assert (talk.status, talk.codes[0]) == ("insufficient", "none_fit")


async def test_a_bad_item_is_dropped_and_filed_while_the_good_ones_stay():
    bad = [
        product("bad:1", "[object Object]", 10),
        product("bad:2", "Unicorn Slippers", 10).model_copy(
            update={"purchase_url": "javascript:x"}
        ),
    ]
    talk = Conversation(Shelf(bad + unicorns([12, 13, 14])))
    await talk.say()
    assert sorted(talk.ids) == ["shelf:0", "shelf:1", "shelf:2"]
    assert ("search_gifts", "bad_item") in talk.health.filed
    assert talk.health.counted == []


@pytest.mark.parametrize("committed", range(1, 4))
async def test_a_resumed_turn_repeats_no_committed_step(committed):
    whole = Conversation()
    await whole.say()
    resumed = Conversation()
    await resumed.resume(whole.checkpoints[committed - 1])
    assert [s.phase for s in resumed.steps] == [s.phase for s in whole.steps[committed:]]
    assert resumed.ids == whole.ids


def test_later_words_win_when_profiles_merge():
    earlier = Profile(interests=("golf", "tea"), avoid=("wine",), budget_min=50, budget_max=80)
    merged = earlier.merged(Profile(interests=("wine",), avoid=("golf",), budget_max=30))
    assert (merged.interests, merged.avoid) == (("tea", "wine"), ("golf",))
    assert (merged.budget_min, merged.budget_max) == (None, 30)


@pytest.mark.parametrize(
    ("words", "is_asked"),
    [
        ("newborn baby girl, $40", False),
        ("baby shower for my coworker, around $35", False),
        ("my friend just had a baby, $40", False),
        ("no idea, my brother, $30", False),
        ("no idea what to get my brother, $30", True),
        ("my nephew is 2, $30", True),
    ],
)
async def test_interests_are_not_asked_for_a_baby_or_after_no_idea(words, is_asked):
    talk = Conversation()
    await talk.say(words)
    assert ("ask_interests" in talk.codes) == is_asked


async def test_the_thing_asked_for_is_not_lost_in_its_hobby():
    state = await Conversation().say("a bike for my husband, $500")
    assert state.profile.wanted == ("bike",)
