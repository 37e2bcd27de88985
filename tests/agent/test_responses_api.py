from dataclasses import replace

import pytest

from agents.guard.symptoms import Symptom
from agents.planners.model import ModelPlanner, ModelSettings
from tests.support.loopback import Reply
from tests.support.model_server import ResponsesServer
from tests.support.turns import Conversation


@pytest.fixture
def server():
    with ResponsesServer() as server:
        yield server
    assert server.refusals == []


def conversation(server):
    talk = Conversation()
    settings = ModelSettings("gpt-6-astra", base_url=f"{server.url}/v1", api="responses")
    talk.agent = replace(talk.agent, model=ModelPlanner(settings, 8))
    return talk


@pytest.mark.parametrize(
    ("base_url", "api", "uses_responses"),
    [
        ("", "auto", True),
        ("https://api.openai.com/v1", "auto", True),
        ("http://127.0.0.1:8080/v1", "auto", False),
        ("http://127.0.0.1:8080/v1", "responses", True),
        ("", "chat", False),
    ],
)
def test_which_api_is_used(base_url, api, uses_responses):
    assert ModelSettings("m", base_url=base_url, api=api).uses_responses == uses_responses


async def test_a_run_stores_nothing_there_and_replays_its_reasoning_after_a_checkpoint(server):
    first = conversation(server)
    await first.say()
    state = await conversation(server).resume(first.checkpoints[0])
    assert (state.outcome.status, state.turn.planner) == ("completed", "model")
    assert {(request.path, request.json["store"]) for request in server.requests} == {
        ("/v1/responses", False)
    }
    items = server.bodies[-1]["input"][1:]
    kinds = ["reasoning", "message", *["function_call"] * 2, *["function_call_output"] * 2]
    assert [item["type"] for item in items] == kinds
    assert (items[0]["encrypted_content"], items[1]["phase"]) == ("sealed", "commentary")
    assert sum(step.tokens_in for step in first.steps) == 200


async def test_a_model_that_always_reasons_is_asked_without_an_effort(server):
    server.script = [Reply({"error": {"message": "Unsupported", "param": "reasoning.effort"}}, 400)]
    await conversation(server).say()
    assert [body.get("reasoning") for body in server.bodies] == [{"effort": "none"}, None, None]


REFUSAL = {"type": "message", "content": [{"type": "refusal", "refusal": "No."}]}


@pytest.mark.parametrize(
    ("body", "symptom"),
    [
        ({"status": "failed", "error": {"code": "server_error"}}, Symptom.SERVER_ERROR),
        ({"status": "failed", "error": {"code": "rate_limit_exceeded"}}, Symptom.RATE_LIMITED),
        (
            {"output": [], "incomplete_details": {"reason": "content_filter"}},
            Symptom.REFUSED_REQUEST,
        ),
        ({"output": [REFUSAL]}, Symptom.REFUSED_REQUEST),
        ({"output": []}, Symptom.EMPTY),
        ({"choices": []}, Symptom.WRONG_SHAPE),
    ],
)
async def test_trouble_inside_a_200(server, body, symptom):
    server.script = [Reply(body)] * 2
    talk = conversation(server)
    await talk.say()
    assert (talk.status, talk.health.reports[0].failure.symptom) == ("completed", symptom)


async def test_a_reply_that_reasoning_used_up_is_asked_for_again(server):
    cut_off = {"output": [{"type": "reasoning", "id": "rs_1"}]}
    server.script = [Reply(cut_off | {"incomplete_details": {"reason": "max_output_tokens"}})]
    assert (await conversation(server).say()).turn.planner == "model"
