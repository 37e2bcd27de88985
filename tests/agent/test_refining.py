from statistics import median

import pytest

from agents.run import turns
from tests.support.turns import TODAY, Conversation, Shelf, unicorns


@pytest.fixture
async def talk():
    talk = Conversation(Shelf(unicorns(range(24, 6, -1))))
    await talk.say()
    return talk


@pytest.mark.parametrize("action", ["not_for_them", "already_has"])
async def test_a_rejected_card_is_replaced_and_never_returns(talk, action):
    rejected, *others = talk.ids
    turns.refine_card(talk.state, action, rejected, TODAY)
    await talk.go_on()
    assert talk.ids[:4] == others
    assert len(talk.ids) == 5
    for words in ("make it $30", "cheaper", "show me others"):
        await talk.say(words)
        assert rejected not in talk.ids


async def test_show_others_replaces_all_but_the_kept_card(talk):
    before = talk.ids
    turns.set_kept(talk.state, before[2], True)
    turns.refine_set(talk.state, "others", TODAY)
    await talk.go_on()
    assert set(talk.ids) & set(before) == {before[2]}
    assert len(talk.ids) == 5


async def test_cheaper_lowers_new_cards_and_leaves_a_dear_kept_one(talk):
    dearest = talk.ids[talk.prices.index(max(talk.prices))]
    usual = median(talk.prices)
    turns.set_kept(talk.state, dearest, True)
    await talk.say("cheaper")
    assert talk.ids[0] == dearest
    assert talk.prices[1:]
    assert all(price < usual for price in talk.prices[1:])


async def test_a_new_budget_lifts_the_ceiling_of_cheaper(talk):
    await talk.say("cheaper")
    state = await talk.say("make it $40")
    assert state.price_ceiling is None


async def test_more_like_this_keeps_that_card_and_replaces_the_rest(talk):
    before = talk.ids
    turns.refine_card(talk.state, "more_like", before[1], TODAY)
    await talk.go_on()
    assert set(talk.ids) & set(before) == {before[1]}


async def test_a_kept_card_goes_when_a_hard_rule_now_forbids_it(talk):
    dearest = talk.ids[talk.prices.index(max(talk.prices))]
    turns.set_kept(talk.state, dearest, True)
    state = await talk.say("make it $14")
    assert dearest not in talk.ids
    assert state.kept == []
    assert "kept_ruled_out" in talk.codes


async def test_an_edited_profile_replaces_the_old_one_without_a_question(talk):
    edited = talk.state.profile.model_copy(update={"budget_max": None, "age": 7})
    turns.edit_profile(talk.state, edited, TODAY)
    state = await talk.go_on()
    assert (state.profile.age, state.profile.budget_max, talk.status) == (7, None, "completed")


async def test_a_message_cancelled_before_its_first_step_is_not_lost(talk):
    turns.say(talk.state, "make it $15", talk.state.turn.fields, TODAY)
    turns.try_again(talk.state, TODAY)
    await talk.go_on()
    assert max(talk.prices) <= 15


async def test_keeping_one_card_is_not_keeping_all(talk):
    before = talk.ids
    state = await talk.say("keep the first one")
    assert (talk.ids, state.kept, talk.codes) == (before, before[:1], ["kept"])


async def test_a_currency_alone_corrects_the_budget(talk):
    amount = talk.state.profile.budget_max
    state = await talk.say("sorry, in euros")
    assert (state.profile.budget_max, state.profile.currency) == (amount, "EUR")
