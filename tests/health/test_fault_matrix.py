"""Every tool and the model against every symptom, under both planners, through stored runs."""

import asyncio
import json
from contextlib import ExitStack
from dataclasses import dataclass, replace

import pytest
from django.core import serializers

from agents.agent import Agent, toolbox
from agents.domain.ports import NO_EMBEDDER
from agents.drills import faults
from agents.guard.health import MODEL
from agents.guard.symptoms import Symptom
from agents.planners.model import ModelPlanner, ModelSettings
from agents.run.limits import Limits
from agents.shops import live_shops
from agents.sources.ideas import IdeasSource
from agents.sources.local_store import LocalStoreSource
from giftgenius.catalog.search import product_search
from giftgenius.health.models import Alert, Incident, Occurrence, Tool
from giftgenius.health.registry import tool_names
from giftgenius.health.shown import what_users_saw
from giftgenius.health.store import DatabaseHealth
from giftgenius.process.database import on_database_thread
from giftgenius.runs.actions import say, start_run
from giftgenius.runs.agent import warm_up
from giftgenius.runs.models import Checkpoint, Run
from giftgenius.runs.results import result_of
from giftgenius.runs.runner import work_on
from giftgenius.runs.schema import Result
from tests.support.loopback import FAULTS, PLANTED, PLANTED_HOST, PLANTED_SECRET
from tests.support.model_server import (
    PROFILE,
    ModelServer,
    call,
    calls,
    tool_replies,
)
from tests.support.shops import FAKE_SHOPS, FakeEtsy

REQUEST = "My niece is 6 and loves unicorns. No puzzles."
BUDGET = 25
NOTICES = {
    "save_profile": "a quick reading",
    "ask_user": "can't ask questions",
    "search_gifts": "library of gift ideas",
    "search_gifts_local_store": "store catalog",
    "search_gifts_amazon": "Amazon",
    "search_gifts_etsy": "Etsy",
    "search_gifts_shopify": "Shopify",
    "filter_and_score_gifts": "Ranking isn't available",
    "format_gift_cards": "plainer than usual",
    "refine_cards": "a quick reading of your wish",
    "answer_user": "a simple one",
    "propose_ideas": "own ideas",
    MODEL: "built-in gift finder took over",
}
FOLLOW_UPS = {"refine_cards": "keep the first one", "answer_user": "why the first one?"}
OWN_IDEAS = "Your own ideas are welcome."
SLOW = (Symptom.STALLED, Symptom.TIMEOUT)
PATIENT = Limits(turn_seconds=120, tool_seconds=30, model_seconds=30)


class Model(ModelServer):
    """Sound, and it calls the tool that is to break."""

    def play_well(self, body):
        replies = tool_replies(body)
        message = json.loads(body["messages"][1]["content"])["message"]
        if not replies and message in FOLLOW_UPS.values():
            own = {"refine_cards": {"keep": [1]}, "answer_user": {"text": "It is soft."}}
            return calls(
                *(call(t, **own[t]) for t, words in FOLLOW_UPS.items() if words == message)
            )
        if not replies and OWN_IDEAS in message:
            searching = call("search_gifts", queries=["unicorn"])
            saving = call("save_profile", **PROFILE, avoid=["puzzles"])
            idea = {
                "title": "Kite",
                "description": "It flies.",
                "search": "kite",
                "typical_price": 9,
            }
            return calls(saving, searching, call("propose_ideas", ideas=[idea]))
        if not replies:
            has_budget = str(BUDGET) in body["messages"][1]["content"]
            profile = PROFILE if has_budget else PROFILE | {"budget_max": None}
            return calls(call("save_profile", **profile, avoid=["puzzles"]))
        return super().play_well(body)


@dataclass
class Case:
    tool: str
    planner: str
    result: Result


def test_the_matrix_has_every_tool_and_the_drill_has_every_fault():
    assert set(NOTICES) == set(tool_names())
    assert set(faults.FAULTS) == set(FAULTS)


@pytest.mark.parametrize("fault", FAULTS)
async def test_every_tool_fails_kindly(fault, webhook, caplog):
    await on_database_thread(warm_up)()
    with Model() as sound, Model() as broken, ExitStack() as stack:
        broken.fault = fault
        planners = [None, planner_for(sound, 30)]
        runs = [play(stack, MODEL, fault, planner_for(broken, 3 if fault in SLOW else 30))]
        runs.append(play(stack, "propose_ideas", fault, planners[1]))
        others = NOTICES.keys() - {MODEL, "propose_ideas"}
        runs += [play(stack, tool, fault, planner) for tool in others for planner in planners]
        cases = await asyncio.gather(*runs)

    for case in cases:
        check_what_the_user_got(case, fault)
    await on_database_thread(check_the_records)(cases, fault)
    assert len(await asyncio.to_thread(lambda: webhook.subjects)) == len(NOTICES)
    assert "is unavailable" in str(sound.bodies) and not sound.refusals
    assert_nothing_planted(str(sound.bodies + broken.bodies))
    assert_nothing_planted(caplog.text)


def planner_for(server, seconds):
    return ModelPlanner(ModelSettings("scripted", base_url=f"{server.url}/v1"), seconds)


def agent_for(shop, model, limits):
    sources = [
        IdeasSource(NO_EMBEDDER),
        LocalStoreSource(product_search, NO_EMBEDDER),
        *live_shops(shop.environ if shop else {}),
    ]
    return Agent(toolbox(sources, limits, NO_EMBEDDER), DatabaseHealth(), limits, "US", model)


async def play(stack, tool, fault, model):
    """A shop's own server is broken. A tool that has no server is broken as in a drill."""
    needs_shop = tool in FAKE_SHOPS or tool == "search_gifts"
    shop = stack.enter_context(FAKE_SHOPS.get(tool, FakeEtsy)()) if needs_shop else None
    short = {"model_seconds" if tool == MODEL else "tool_seconds": 3}
    limits = replace(PATIENT, **short) if fault is Symptom.TIMEOUT else PATIENT
    agent = agent_for(shop, model, limits)
    if tool in FAKE_SHOPS:
        if token := agent.tools[tool].source.token:
            await token.get()  # so that it is the search that breaks
        shop.fault = fault
    elif tool != MODEL:
        agent = faults.with_fault(agent, tool, fault, PLANTED)

    text = REQUEST if tool == "ask_user" else f"{REQUEST} Up to ${BUDGET}."
    text += f" {OWN_IDEAS}" * (tool == "propose_ideas")
    run = await on_database_thread(start_run)(text, channel=Run.Channel.COMMAND)
    if tool in FOLLOW_UPS:
        await work_on(run.id, agent)
        await run.arefresh_from_db()
        await on_database_thread(say)(run, FOLLOW_UPS[tool])
    state = await work_on(run.id, agent)
    await run.arefresh_from_db()
    return Case(tool, "model" if model and tool != MODEL else "builtin", result_of(run, state))


def check_what_the_user_got(case, fault):
    result = case.result
    assert result.status == "completed", case
    assert [notice.tool for notice in result.notices] == [case.tool], case
    assert NOTICES[case.tool] in result.notices[0].message
    if case.tool.startswith(("search_gifts", "propose")):
        state = "is very busy" if fault is Symptom.RATE_LIMITED else "isn't answering"
        assert f"{state}, so these come from the other sources" in result.notices[0].message

    left = "product" if case.tool == "search_gifts" else "idea"
    assert 3 <= len(result.gifts) <= 5 and {gift.kind for gift in result.gifts} == {left}, case
    assert not any("puzzle" in gift.title.lower() for gift in result.gifts), case
    assert case.tool == "ask_user" or all(gift.price <= BUDGET for gift in result.gifts), case
    assert result.planner == case.planner, case
    assert result.stopped_by == ("model_unavailable" if case.tool == MODEL else None), case

    assert_nothing_planted(result.model_dump_json())


def check_the_records(cases, fault):
    filed = sorted(Incident.objects.values_list("tool", "symptom"))
    assert filed == sorted((tool, fault) for tool in NOTICES)
    for incident in Incident.objects.all():
        own = [case for case in cases if case.tool == incident.tool]
        assert incident.count == incident.runs_affected == len(own)
        assert what_users_saw(incident)[0] == f"“{own[0].result.notices[0].message}”"
    blamed = set(Tool.objects.exclude(last_error="").values_list("name", flat=True))
    assert blamed == (set() if fault is Symptom.RATE_LIMITED else set(NOTICES))

    assert_nothing_planted(dump(Run, Checkpoint))
    for_staff = dump(Incident, Occurrence, Tool, Alert)
    assert PLANTED_SECRET not in for_staff and "unicorn" not in for_staff
    if fault not in (*SLOW, Symptom.EMPTY, Symptom.TOO_LARGE):
        assert PLANTED_HOST in for_staff  # it really was in the errors


def dump(*models):
    return "".join(serializers.serialize("json", model.objects.all()) for model in models)


def assert_nothing_planted(text):
    assert PLANTED_HOST not in text and PLANTED_SECRET not in text
