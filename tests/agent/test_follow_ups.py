"""Whatever is said about the cards, with either planner, the shortlist never vanishes."""

import json

import pytest

from agents.domain.ports import NO_EMBEDDER
from agents.domain.profile import Profile
from agents.run import turns
from agents.sources.ideas import IdeasSource
from tests.support.loopback import Reply
from tests.support.model_server import PROFILE, call, calls
from tests.support.turns import TODAY, Conversation, Shelf, press, started, unicorns


@pytest.mark.parametrize(
    ("reading", "code"),
    [
        ({"off_topic": True}, "not_understood"),
        ({}, "not_understood"),
        ({"remark": "thanks"}, "welcome"),
        ({"remark": "why", "cards_named": (2,)}, "card_number"),
        ({"remark": "which"}, "my_pick"),
        ({"remark": "compare", "cards_named": (1, 3)}, "costs_least"),
        ({"remark": "bought", "cards_named": (1,)}, "bought"),
        ({"remark": "bought"}, "bought_which"),
        ({"set_action": "back"}, "nothing_to_undo"),
    ],
)
async def test_a_remark_is_answered_without_a_search(read_as, reading, code):
    talk, before = await started()
    searches = len(talk.sources[0].searches)
    read_as(**reading)
    await talk.say("words")
    assert (talk.status, talk.ids, len(talk.sources[0].searches)) == ("completed", before, searches)
    assert code in talk.codes


@pytest.mark.parametrize(
    ("question", "quote"),
    [
        ("how big is the first one?", "It measures 12 inches."),
        ("does it need batteries", "Two AA batteries are included."),
        ("is the first one machine washable?", None),
    ],
)
async def test_a_question_is_answered_from_the_listing_or_not_at_all(read_as, question, quote):
    text = "A soft friend. It measures 12 inches. Two AA batteries are included."
    talk, _ = await started(Shelf([u.model_copy(update={"description": text}) for u in unicorns()]))
    read_as(remark="about", cards_named=(1,))
    answer = (await talk.say(question)).outcome.message[-1]
    assert (answer.code, answer.text) == (
        ("listing_says", quote) if quote else ("listing_silent", "")
    )


async def test_every_change_can_be_undone_in_turn():
    talk, first = await started()
    await press(talk, "cheaper")
    second = talk.ids
    turns.refine_card(talk.state, "not_for_them", second[0], TODAY)
    await talk.go_on()
    await press(talk, "back")
    assert (talk.ids, talk.state.rejected) == (second, [])
    await press(talk, "back")
    assert (talk.ids, talk.state.price_ceiling, talk.state.snapshots) == (first, None, [])


async def test_the_cards_stand_when_nothing_is_cheaper():
    talk, before = await started(Shelf(unicorns([20] * 6)))
    await press(talk, "cheaper")
    assert (talk.ids, talk.codes[0], talk.state.price_ceiling) == (before, "list_stands", None)


async def test_the_cards_stand_when_there_are_no_others():
    talk, before = await started(Shelf(unicorns([20] * 5)))
    await press(talk, "others")
    assert (talk.ids, talk.codes[0], talk.state.rejected) == (before, "list_stands", [])


async def test_the_same_budget_again_lifts_the_cap():
    talk, _ = await started(Shelf(unicorns([5, 6, 7, 8, 9, 10, 20, 21, 22, 23, 24, 25])))
    await press(talk, "cheaper")
    assert talk.state.price_ceiling
    assert (await talk.say("up to $25")).price_ceiling is None


async def test_dearer_stays_within_the_budget():
    talk, _ = await started(Shelf(unicorns([10] * 6)))
    talk.sources[0].stock = unicorns([10] * 6 + [20, 21, 22, 90])
    await press(talk, "dearer")
    assert sorted(talk.prices) == [20, 21, 22]
    await press(talk, "dearer")
    assert (sorted(talk.prices), talk.codes) == ([20, 21, 22], ["at_top_of_budget"])


@pytest.mark.parametrize("change", ["cheaper", "dearer"])
async def test_an_idea_never_comes_back_at_another_price(change):
    talk = Conversation(IdeasSource(NO_EMBEDDER))
    before = {pick.id for pick in (await talk.say("my dad likes coffee, up to $150")).picks}
    await press(talk, change)
    assert len(talk.state.picks) >= 3
    assert before.isdisjoint(pick.id for pick in talk.state.picks)


async def test_no_rush_takes_the_date_away(read_as):
    talk = Conversation()
    await talk.say(deliver_by=TODAY)
    read_as(set_action="no_rush")
    assert (await talk.say("no rush")).profile.deliver_by is None
    assert talk.status == "completed"


@pytest.mark.parametrize(("answer", "field"), [("yes", "interests"), ("It's a no", "avoid")])
async def test_what_is_unclear_is_asked_and_not_shopped_on(read_as, answer, field):
    read_as(profile=Profile(budget_max=30), unsure=("golf",))
    talk = Conversation()
    await talk.say("golf, ha. $30")
    assert (talk.codes, talk.sources[0].searches) == (["ask_yes_or_no"], [])
    assert getattr((await talk.say(answer)).profile, field) == ("golf",)


async def test_the_model_sees_the_cards_and_its_answer_leaves_them(server):
    talk, before = await started(server=server)
    server.script = [calls(call("answer_user", text="The second, at $13, will last longer."))]
    state = await talk.say("which would you pick, and make it snappy")
    cards = json.loads(server.bodies[-1]["messages"][1]["content"])["cards_on_show"]
    assert (cards[1]["number"], cards[1]["title"]) == (2, state.candidates[before[1]].title)
    assert (talk.status, talk.ids, talk.codes) == ("completed", before, ["verbatim"])


async def test_the_model_refines_by_number_and_goes_back(server):
    talk, before = await started(server=server)
    searching = call("search_gifts", queries=["unicorn"])
    server.script = [calls(searching, call("refine_cards", keep=[1], drop=[2], already_has=[3]))]
    state = await talk.say("the plush is great, lose the jigsaw, she has the paints")
    assert (state.kept, state.owned, talk.ids[:3]) == (
        before[:1],
        [before[2]],
        [before[0], *before[3:]],
    )
    server.script = [calls(call("refine_cards", change="back"))]
    await talk.say("I preferred it before")
    assert talk.ids == before


async def test_a_wish_is_not_lost_when_the_model_fails_after_saving(server):
    talk, before = await started(server=server)
    server.script = [calls(call("save_profile")), Reply("", 401)]
    await talk.say("show me others")
    assert talk.ids and set(talk.ids).isdisjoint(before)


async def test_another_person_starts_clean_and_can_be_left_again(server):
    talk, before = await started(server=server)
    server.profile = {"new_recipient": True, "relationship": "father", "interests": ["kites"]}
    state = await talk.say("now my dad, who likes kites")
    assert state.profile == Profile(relationship="father", interests=("kites",))
    assert (talk.status, talk.ids) == ("needs_input", [])
    await press(talk, "back")
    assert (talk.ids, talk.state.profile.age) == (before, PROFILE["age"])


async def test_not_knowing_whether_it_is_a_yes_still_gives_cards(read_as, monkeypatch):
    read_as(profile=Profile(age=6, budget_max=30), unsure=("golf",))
    talk = Conversation()
    await talk.say("golf, ha. $30")
    monkeypatch.undo()
    await talk.say("I don't know")
    assert talk.status != "needs_input" and "assumed_interests" in talk.codes
