"""Follow-ups with models whose habits differ: one tool at a time, all resent, or easily led."""

import pytest

from agents.domain.profile import Profile
from agents.knowledge.reading import Reading
from agents.run import turns
from tests.support.loopback import Reply
from tests.support.model_server import PROFILE, call, calls
from tests.support.turns import NIECE, TODAY, Conversation, Shelf, press, started, unicorns

SEARCH = call("search_gifts", queries=["unicorn"])
ANSWER = call("answer_user", text="Of course.")
CHEAP_AND_DEAR = [20, 21, 22, 23, 24, 5, 6, 7, 8, 9, 10, 11]


def one_by_one(*tool_calls):
    return [calls(each) for each in tool_calls]


async def test_a_keep_does_not_end_the_turn_before_the_rest_is_heard(server):
    talk, before = await started(server=server)
    keep = call("refine_cards", keep=[1])
    server.script = one_by_one(keep, call("save_profile", interests=["horses"]))
    state = await talk.say("Keep the first one. She also loves horses")
    assert ("horses" in state.profile.interests, state.kept) == (True, before[:1])

    before = talk.ids
    server.script = one_by_one(call("refine_cards", keep=[2]), ANSWER)
    await talk.say("Keep the second. Is the third any good?")
    assert (talk.ids, talk.codes) == (before, ["verbatim"])


@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize("order", [1, -1])
async def test_wishes_in_several_calls_add_up(server, together, order):
    talk, before = await started(Shelf(unicorns(CHEAP_AND_DEAR)), server=server)
    wishes = [call("refine_cards", keep=[1]), call("refine_cards", change="cheaper")][::order]
    server.script = [calls(*wishes)] if together else one_by_one(*wishes)
    await talk.say("Keep the first one, and make the rest cheaper")
    assert talk.ids[0] == before[0]
    assert max(talk.prices[1:]) < 20


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("cheaper please", [call("refine_cards", change="cheaper"), ANSWER]),
        ("she loves horses too", [call("save_profile", interests=["horses"]), ANSWER, SEARCH]),
    ],
)
async def test_a_word_of_agreement_does_not_take_the_place_of_new_cards(server, text, step):
    talk, _ = await started(Shelf(unicorns(CHEAP_AND_DEAR)), server=server)
    server.script = [calls(*step)]
    await talk.say(text)
    assert talk.steps[-1].calls[0].tool == "format_gift_cards"


async def test_the_missing_budget_leads_to_cards_and_not_to_thanks(server):
    server.profile = {"interests": ["unicorns"]}
    talk = Conversation(server=server)
    await talk.say("she loves unicorns")
    server.script = [calls(call("save_profile", budget_max=25), ANSWER)]
    await talk.say("$25")
    assert talk.status == "completed"


async def test_a_question_about_turned_down_cards_leaves_them_on_show(server):
    talk, before = await started(server=server)
    asking = call("ask_user", question="What is wrong with them?")
    server.script = [calls(call("refine_cards", change="others"), asking)]
    await talk.say("none of these")
    assert (talk.status, talk.ids) == ("needs_input", before)
    await talk.say("too babyish")
    assert talk.ids and set(talk.ids).isdisjoint(before)


async def test_a_slip_in_the_profile_can_be_mended_before_shop_text_settles_it(server):
    talk, _ = await started(server=server)
    server.script = [
        calls(call("save_profile", budget_max=60, currency=currency), SEARCH)
        for currency in ("dollars", "USD")
    ]
    assert (await talk.say("make it $60")).profile.budget_max == 60


async def test_a_resent_profile_neither_lifts_the_cap_nor_brings_back_a_chip(server):
    server.profile = PROFILE | {"interests": ["unicorns", "kites"]}
    talk = Conversation(Shelf(unicorns(CHEAP_AND_DEAR)), server=server)
    state = await talk.say(f"{NIECE}, and kites")
    turns.edit_profile(state, state.profile.without(["interests:kites"]), TODAY)
    await talk.go_on()
    await press(talk, "cheaper")
    state = await talk.say("something more sparkly")
    assert state.price_ceiling
    assert state.profile.interests == ("unicorns",)


@pytest.mark.parametrize("flag", [True, None])
async def test_the_next_person_inherits_nothing(server, read_as, flag):
    talk, _ = await started(server=server)
    read_as(new_recipient=True)
    dad = {"relationship": "father", "interests": ["unicorns", "kites"], "new_recipient": flag}
    server.profile = PROFILE | dad
    state = await talk.say("now my dad, who likes kites")
    assert (state.profile.interests, state.profile.age) == (("kites",), None)


@pytest.mark.parametrize(
    ("text", "reading", "led_to"),
    [
        ("show me more", {}, {"budget_max": 75}),
        ("are both of those soft?", {}, {"budget_max": 50}),
        ("stay within my limit", {}, {"budget_max": 900}),
        ("what is the price of that one?", {"remark": "about"}, {"clear": ["budget"]}),
        ("her party is next month", {}, {"age": 30}),
        ("something different", {}, PROFILE | {"new_recipient": True}),
        ("make them sparkly", {}, {"relationship": "wife"}),
    ],
)
async def test_a_card_on_show_cannot_loosen_a_limit(server, read_as, text, reading, led_to):
    talk, _ = await started(server=server)
    before, server.profile = talk.state.profile, led_to
    read_as(**reading)
    assert (await talk.say(text)).profile == before


@pytest.mark.parametrize(
    ("text", "budget"),
    [("double it", 50), ("I can spend $10 more", 35), ("there is no limit", 900)],
)
async def test_the_user_can_loosen_one(server, read_as, text, budget):
    talk, _ = await started(server=server)
    server.profile = {"budget_max": budget}
    read_as()
    assert (await talk.say(text)).profile.budget_max == budget


async def test_a_question_is_still_answered_when_the_model_fails_after_saving(server, read_as):
    talk, _ = await started(server=server)
    server.script = [calls(call("save_profile", **PROFILE)), Reply("", 401)]
    read_as(remark="why", cards_named=(1,))
    await talk.say("why the first?")
    assert talk.codes[0] == "card_number"


async def test_a_wish_is_not_granted_twice_when_the_model_fails(server, read_as):
    read_as()
    server.profile = {"notes": ["likes sparkle"], "budget_max": 25}
    talk, _ = await started(server=server)
    server.script = [calls(call("refine_cards", drop=[2])), Reply("", 401)]
    read_as(card_actions=(("not_for_them", 2),))
    state = await talk.say("not the second")
    assert (len(state.rejected), state.turn.failed_tools) == (1, {"model"})


async def test_a_keep_changes_no_card_when_its_tool_is_tripped(read_as):
    talk, _ = await started(off=["refine_cards"])
    read_as(card_actions=(("keep", 2),))
    await talk.say("keep the second")
    assert talk.codes == ["kept"]


async def test_the_forms_fields_count_beside_a_wish(server):
    talk, _ = await started(server=server)
    server.script = [calls(call("refine_cards", drop=[1]), SEARCH)]
    assert (await talk.say("not the first", budget_max=15)).profile.budget_max == 15


async def test_a_cancelled_change_can_be_undone():
    talk, before = await started()
    turns.refine_set(talk.state, "others", TODAY)
    await press(talk, "back")
    assert (talk.ids, talk.codes, talk.state.turn.notices) == (before, ["undone"], [])


async def test_going_back_by_naming_the_earlier_cards(read_as):
    talk, before = await started()
    await press(talk, "others")
    read_as(set_action="back", profile=Profile(interests=("puzzles",)))
    await talk.say("go back to the ones with the puzzle")
    assert talk.ids == before


async def test_trying_again_leaves_unread_words_to_the_model(server, monkeypatch):
    wrong = Reading(profile=Profile(avoid=("unicorns",), budget_max=6))
    monkeypatch.setattr(turns, "read_request", lambda *_: wrong)
    talk = Conversation(server=server)
    talk.state = turns.first_turn(NIECE, Profile(), today=TODAY, home_country="US", language="en")
    turns.try_again(talk.state, TODAY)
    state = await talk.go_on()
    assert (state.profile.avoid, state.profile.budget_max, state.turn.number) == ((), 25, 2)
