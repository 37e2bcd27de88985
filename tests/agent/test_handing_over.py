"""A model that is down, slow, looping or only chatting never costs the user the result."""

import pytest

from agents.guard.symptoms import Symptom
from agents.loop import run_turn
from agents.run.state import RunState
from tests.support.loopback import Reply
from tests.support.model_server import PROFILE, call, calls, says, tool_replies
from tests.support.turns import Conversation, Shelf, unicorns

SAVES = calls(call("save_profile", **PROFILE))


def assert_finished_by_builtin(talk, reason):
    turn = talk.state.turn
    assert (talk.status, turn.planner, turn.stopped_by) == ("completed", "builtin", reason)
    assert max(talk.prices) <= 25


async def test_a_dead_server(server):
    talk = Conversation(server=server)
    server.stop()
    await talk.say()
    assert_finished_by_builtin(talk, "model_unavailable")
    assert talk.health.counted == [("model", Symptom.CONNECTION)]


@pytest.mark.parametrize("searched", [False, True])
async def test_a_model_that_breaks_halfway(server, searched):
    first = server.play_well if searched else SAVES
    server.script = [first] + [Reply("", 500)] * 2
    talk = Conversation(server=server)
    await talk.say()
    assert_finished_by_builtin(talk, "model_unavailable")
    assert len(talk.sources[0].searches) == 1


@pytest.mark.parametrize(("waited", "again"), [(0, True), (600, False)])
async def test_late_in_a_turn_it_does_not_search_again_for_a_full_set(server, waited, again):
    server.script = [server.play_well] + [Reply("", 500)] * 2
    talk = Conversation(Shelf(unicorns()[:4]), server=server)
    await talk.say()
    state = RunState.model_validate_json(talk.checkpoints[0])
    server.script, talk.sources[0].searches[1:] = [Reply("", 500)] * 2, []
    await run_turn(talk.agent, "run", state, talk, waited)
    assert (state.turn.planner, state.outcome.status) == ("builtin", "completed")
    assert (len(talk.sources[0].searches) > 1) == again


async def test_one_slow_call(server):
    server.fault = Symptom.TIMEOUT
    talk = Conversation(server=server, model_seconds=0.3)
    await talk.say()
    assert_finished_by_builtin(talk, "model_unavailable")


async def test_a_turn_running_short_of_time_is_not_held_against_the_model(server):
    server.fault = Symptom.TIMEOUT
    talk = Conversation(server=server, turn_seconds=3)
    await talk.say()
    assert_finished_by_builtin(talk, "timeout")
    assert (talk.health.counted, talk.health.filed) == ([], [("model", Symptom.LIMIT)])


async def test_a_tripped_model_is_not_called(server):
    talk = Conversation(server=server, off=["model"])
    await talk.say()
    assert_finished_by_builtin(talk, "model_unavailable")
    assert server.requests == []


async def test_a_model_that_only_chats(server):
    server.script = [says("What a lovely idea!")] * 20
    talk = Conversation(server=server)
    await talk.say()
    assert_finished_by_builtin(talk, "loop")
    assert len(server.requests) == 3


async def test_barely_reworded_searches_get_the_earlier_result_then_stop(server):
    wordings = ["unicorn toys", "Unicorn toy", "toys unicorn gift", "a unicorn toy"]
    searches = [calls(call("search_gifts", queries=[words])) for words in wordings]
    server.script = [SAVES, *searches]
    talk = Conversation(server=server)
    await talk.say()
    repeat = tool_replies(server.bodies[3])[-1]
    assert repeat["found"] == 12
    assert "before" in repeat["warning"]
    assert talk.sources[0].searches == [["unicorn toys"]]
    assert len(server.requests) == 5
    assert_finished_by_builtin(talk, "loop")
    assert talk.health.filed == [("model", Symptom.LOOP)]


async def test_a_model_that_uses_up_its_steps(server):
    server.script = [calls(call("save_profile", notes=[f"note {n}"])) for n in range(30)]
    talk = Conversation(server=server, model_steps=5)
    await talk.say()
    assert len(server.requests) == 5
    assert_finished_by_builtin(talk, "max_steps")


async def test_the_built_in_planner_has_search_rounds_of_its_own(server):
    class Fussy(Shelf):
        async def search(self, queries, brief):
            found = await super().search(queries, brief)
            return found if "unicorn" in " ".join(queries) else type(found)([])

    useless = [calls(call("search_gifts", queries=[word])) for word in ("one", "two", "three")]
    server.script = [SAVES, *useless, Reply("", 401)]
    talk = Conversation(Fussy(), server=server)
    await talk.say()
    assert_finished_by_builtin(talk, "model_unavailable")


async def test_the_next_turn_goes_back_to_the_model(server):
    server.script = [Reply("", 401)]
    talk = Conversation(server=server)
    await talk.say()
    state = await talk.say("show me others")
    assert (state.turn.planner, state.turn.stopped_by, state.turn.notices) == ("model", None, [])
