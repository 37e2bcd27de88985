"""The `server` fixture itself fails any test whose requests a real provider would refuse."""

import json
from dataclasses import replace

import pytest

from agents.guard.symptoms import Symptom
from agents.planners.model import ModelPlanner, ModelSettings
from agents.run.phases import Phase
from tests.support.loopback import Reply
from tests.support.model_server import PROFILE, call, calls, completion, says, tool_replies
from tests.support.turns import Conversation

SAVE = {"name": "save_profile", "arguments": PROFILE}
SAVE_AS_TEXT = json.dumps(SAVE)


def with_function(**function):
    return calls({"id": "a", "type": "function", "function": {"name": "save_profile", **function}})


BENT_REPLIES = {
    "no id": calls({"function": call("save_profile", **PROFILE)["function"]}),
    "blank id": calls(call("save_profile", **PROFILE) | {"id": ""}),
    "twin ids": calls(*[call("save_profile", **PROFILE)] * 2),
    "object arguments": with_function(arguments=PROFILE | {"budget_max": 24.5}),
    "blank arguments": with_function(arguments=""),
    "null arguments": with_function(arguments=None),
    "namespaced name": with_function(name="functions.save_profile", arguments=PROFILE),
    "numbers as text": calls(call("save_profile", **PROFILE | {"age": "6", "country": ""})),
    "list in a string": calls(call("save_profile", **PROFILE | {"interests": '["unicorns"]'})),
    "list without brackets": calls(call("save_profile", **PROFILE | {"interests": "unicorns"})),
    "None for null": calls(call("save_profile", **PROFILE, deliver_by="None", avoid="null")),
    "name with a channel": with_function(
        name="save_profile<|channel|>commentary", arguments=PROFILE
    ),
    "legacy call": {"role": "assistant", "function_call": SAVE},
    "call as text": says(SAVE_AS_TEXT),
    "call in tags": says(f"<think>Hm.</think>\n<tool_call>\n{SAVE_AS_TEXT}\n</tool_call>"),
    "call in a fence": says(f"```json\n{SAVE_AS_TEXT}\n```"),
    "call with parameters": says(json.dumps({"name": "save_profile", "parameters": PROFILE})),
    "call in content parts": says([{"type": "text", "text": SAVE_AS_TEXT}]),
    "stop beside calls": completion(calls(call("save_profile", **PROFILE)), "stop"),
    "unstorable text": calls(call("save_profile", **PROFILE)) | {"content": "\ud83d\x00"},
}


@pytest.mark.parametrize("reply", BENT_REPLIES.values(), ids=BENT_REPLIES)
async def test_a_call_is_run_however_it_is_bent(server, reply):
    server.script = [reply]
    talk = Conversation(server=server)
    state = await talk.say()
    assert talk.steps[0].calls[0].ran
    assert (talk.status, state.turn.planner, len(server.requests)) == ("completed", "model", 3)


NOT_CALLS = {
    "tool_calls with none": completion(says(None), "tool_calls"),
    "cut off by length": completion(says(""), "length"),
    "text call to a tool not on offer": says('{"name": "order_pizza", "arguments": {}}'),
    "text call among prose": says(f"I could call {SAVE_AS_TEXT} if you like"),
    "broken tags": says('<tool_call>{"name": "save_prof'),
}


@pytest.mark.parametrize("reply", NOT_CALLS.values(), ids=NOT_CALLS)
async def test_a_reply_without_a_plain_call_is_never_shown_and_the_model_is_asked_again(
    server, reply
):
    server.script = [reply]
    talk = Conversation(server=server)
    state = await talk.say()
    assert talk.steps[0].calls == []
    assert server.bodies[1]["messages"][-1]["role"] == "user"
    assert (state.outcome.message[0].text, state.turn.planner) == ("The first is my pick.", "model")


async def test_cut_off_arguments_are_explained_and_not_replayed(server):
    server.script = [with_function(arguments='{"age": 6, "inter')]
    await Conversation(server=server).say()
    assert "Invalid JSON" in tool_replies(server.bodies[1])[0]["error"]
    assert server.bodies[1]["messages"][2]["tool_calls"][0]["function"]["arguments"] == "{}"


async def test_unknown_fields_come_back_after_a_checkpoint(server):
    signature = {"google": {"thought_signature": "c2lnbmVk"}}
    signed = call("save_profile", **PROFILE) | {"extra_content": signature}
    server.script = [calls(signed) | {"reasoning_content": "She likes unicorns."}]
    first = Conversation(server=server)
    await first.say()
    await Conversation(server=server).resume(first.checkpoints[0])
    replayed = server.bodies[-1]["messages"][2]
    assert replayed["tool_calls"][0]["extra_content"] == signature
    assert replayed["reasoning_content"] == "She likes unicorns."


async def test_every_checkpoint_holds_calls_with_their_results(server):
    first = Conversation(server=server)
    await first.say()
    for checkpoint in first.checkpoints[:-1]:
        state = await Conversation(server=server).resume(checkpoint)
        assert state.turn.planner == "model"


@pytest.mark.parametrize(
    ("reply", "symptom", "counts"),
    [
        (Reply({"error": {"message": "Provider down", "code": 502}}), Symptom.SERVER_ERROR, True),
        (Reply({"choices": []}), Symptom.EMPTY, True),
        (Reply({"choices": [{"message": None}]}), Symptom.WRONG_SHAPE, True),
        (Reply([1, 2]), Symptom.WRONG_SHAPE, True),
        (says(""), Symptom.EMPTY, True),
        (Reply({"error": {"code": "insufficient_quota"}}, 429), Symptom.CREDENTIALS, True),
        (Reply({"error": {"type": "insufficient_quota"}}, 429), Symptom.CREDENTIALS, True),
        (Reply({"error": {"code": "credit_balance_exhausted"}}, 429), Symptom.CREDENTIALS, True),
        (
            Reply({"error": {"code": "project_spend_limit_exceeded"}}, 429),
            Symptom.CREDENTIALS,
            True,
        ),
        (Reply([{"error": {"message": "API key not valid."}}], 400), Symptom.CREDENTIALS, True),
        (Reply({"error": {"code": "tool_use_failed"}}, 400), Symptom.REFUSED_REQUEST, False),
        (Reply({"error": {"code": "rate_limit_exceeded"}}, 429), Symptom.RATE_LIMITED, False),
        (Reply({"error": {"code": "content_filter"}}, 400), Symptom.REFUSED_REQUEST, False),
        (says(None) | {"refusal": "I can't help."}, Symptom.REFUSED_REQUEST, False),
    ],
)
async def test_a_reply_with_no_usable_choice_is_a_model_failure(server, reply, symptom, counts):
    server.script = [reply] * 2
    talk = Conversation(server=server)
    state = await talk.say()
    assert (talk.status, state.turn.stopped_by) == ("completed", "model_unavailable")
    assert talk.health.reports[0].failure.symptom == symptom
    assert bool(talk.health.counted) == counts


async def test_an_option_that_a_server_refuses_is_left_out_from_then_on(server):
    server.script = [Reply({"error": {"message": "Unknown field max_completion_tokens"}}, 400)]
    state = await Conversation(server=server).say()
    assert ["max_completion_tokens" in body for body in server.bodies] == [True] + [False] * 2
    assert state.turn.planner == "model"


async def test_no_tools_and_no_effort_are_left_out_rather_than_sent_empty(server):
    talk = Conversation()
    state = await talk.say()
    settings = ModelSettings(model="local", base_url=f"{server.url}/v1", reasoning_effort="")
    await ModelPlanner(settings, 8).decide(state, Phase.DONE, [])
    assert server.bodies[0].keys() == {"model", "messages", "max_completion_tokens", "store"}


def refusal(message, **fields):
    return Reply({"error": {"message": message, **fields}}, 400)


async def planned(server, **settings):
    talk = Conversation(server=server)
    settings = ModelSettings(**{"model": "other", "base_url": f"{server.url}/v1"} | settings)
    talk.agent = replace(talk.agent, model=ModelPlanner(settings, 8))
    return (await talk.say()).turn.planner


async def test_ids_that_a_server_reuses_are_replaced(server):
    twin = {"id": "call_0"}
    server.script = [
        calls(call("save_profile", **PROFILE) | twin),
        calls(call("search_gifts", queries=["unicorn"]) | twin),
    ]
    assert await planned(server) == "model"


async def test_reasoning_comes_back_on_a_plain_message_too(server):
    server.script = [says("Let me think.") | {"reasoning_content": ""}]
    await planned(server)
    assert server.bodies[1]["messages"][2]["reasoning_content"] == ""


async def test_one_bad_generation_is_tried_again(server):
    server.script = [refusal("Failed; adjust tool_choice", code="tool_use_failed")]
    assert await planned(server) == "model"
    assert [body["tool_choice"] for body in server.bodies] == ["required"] * 3


@pytest.mark.parametrize(
    ("effort", "complaints", "sent"),
    [
        ("none", ["Reasoning is mandatory for this endpoint"], ["none", None]),
        ("none", ["Budget 0 is invalid. It only works in thinking mode."], ["none", None]),
        ("low", ["Function tools with reasoning_effort are not supported"], ["low", "none"]),
        ("low", ["Unknown field reasoning_effort"] * 2, ["low", "none", None]),
    ],
)
async def test_a_refused_effort_is_replaced(server, effort, complaints, sent):
    server.script = list(map(refusal, complaints))
    assert await planned(server, reasoning_effort=effort) == "model"
    assert [body.get("reasoning_effort") for body in server.bodies] == [*sent, sent[-1]]


@pytest.mark.parametrize("option", ["tool_choice", "store"])
async def test_what_only_some_servers_take_is_dropped_for_the_others(server, option):
    server.script = [refusal(f"Unknown name {option}")]
    assert await planned(server) == "model"
    assert [option in body for body in server.bodies] == [True, False, False]


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
async def test_an_address_keeps_its_query(server, ending):
    await planned(server, base_url=f"{server.url}/openai{ending}?api-version=2026-10-21")
    request = server.requests[0]
    assert request.path == "/openai/chat/completions"
    assert request.query == {"api-version": "2026-10-21"}
