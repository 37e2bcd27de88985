from copy import copy

import pytest
from django.core import checks
from django.core.management import CommandError, call_command

from agents.agent import toolbox
from agents.drills.probing import NOT_FOR_THE_MODEL, NOT_OFFERED, NOT_PICKED
from agents.guard.symptoms import Symptom
from agents.planners.builtin import BuiltinPlanner
from agents.run.phases import Phase
from agents.tools.filter import FilterAndScore
from agents.tools.search import SearchTool
from giftgenius.catalog.search import product_search
from giftgenius.health import schedule
from giftgenius.health.models import HourOfCalls, Incident, Tool
from giftgenius.health.probes import probe_tools
from giftgenius.health.switching import switch
from giftgenius.runs.models import Run
from tests.health.calls import ETSY, trip
from tests.support.loopback import Reply
from tests.support.model_server import ModelServer, call, calls, says
from tests.support.shops import FAKE_SHOPS

pytestmark = pytest.mark.django_db(transaction=True)

ALWAYS_THERE = {"save_profile", "ask_user", "filter_and_score_gifts", "format_gift_cards"}
ALWAYS_THERE |= {"refine_cards", "answer_user"}


class WrapGifts(FilterAndScore):
    """Registered, enabled and offered, but the built-in planner has never heard of it."""

    name = "wrap_gifts"


def probed():
    """Each tool that the probe has a verdict on, with its problem."""
    tools = [entry.tool for entry in probe_tools()]
    return {tool.name: tool.probe_error for tool in tools if tool.reachable is not None}


def problems():
    return {name: problem for name, problem in probed().items() if problem}


def test_every_tool_and_the_model_is_reached_and_no_statistic_moves(install):
    amazon, etsy, shopify = (fake() for fake in FAKE_SHOPS.values())
    with amazon, etsy, shopify, ModelServer() as model:
        install(amazon, etsy, shopify, model)
        assert probed() == dict.fromkeys(
            {*ALWAYS_THERE, *FAKE_SHOPS, "search_gifts", "propose_ideas", "model"}, ""
        )
    assert amazon.calls and etsy.calls and shopify.calls and len(model.requests) == 1
    assert not (Run.objects.exists() or HourOfCalls.objects.exists() or Incident.objects.exists())


@pytest.mark.parametrize("name", [*sorted(ALWAYS_THERE), "search_gifts"])
def test_an_enabled_tool_that_no_phase_offers_is_caught(install, name):
    install().tools[name].phases = frozenset()
    with pytest.raises(CommandError, match=f"unreachable: {name}$"):
        call_command("probe")
    tool = Tool.objects.get(name=name)
    assert (tool.state, tool.reachable, tool.probe_error) == ("enabled", False, NOT_OFFERED)
    assert Incident.objects.values_list("tool", "symptom").get() == (name, "unreachable")


def test_an_offered_tool_that_the_planner_does_not_know_is_caught(install):
    agent = install()
    agent.tools["wrap_gifts"] = WrapGifts(agent.limits, None)
    assert problems() == {"wrap_gifts": NOT_PICKED}


def test_a_source_that_the_planner_passes_over_is_caught(etsy, monkeypatch):
    decide = BuiltinPlanner.decide

    def forgetful(self, state, phase, offered):
        return decide(self, state, phase, [tool for tool in offered if tool.name != ETSY])

    monkeypatch.setattr(BuiltinPlanner, "decide", forgetful)
    assert problems() == {ETSY: NOT_PICKED}


def test_a_tool_that_cannot_be_listed_for_the_model_is_caught(install):
    with ModelServer() as model:
        agent = install(model)
        tool = agent.tools["search gifts!"] = copy(agent.tools["search_gifts"])
        tool.name = "search gifts!"
        (problem,) = problems().values()
    assert problem.startswith(NOT_FOR_THE_MODEL)


@pytest.mark.parametrize("choice", [says("Hello!"), calls(call("no_such_tool"))])
def test_the_models_free_choice_raises_no_alarm(install, choice):
    with ModelServer(choice) as model:
        install(model)
        assert problems() == {}


def test_a_model_that_refuses_even_the_canary_is_unreachable(install):
    with ModelServer(Reply({"error": {"message": "No such model"}}, 400)) as model:
        install(model)
        assert list(problems()) == ["model"]


def test_later_tools_are_reached_while_every_shop_is_down(etsy, settings):
    settings.GIFTGENIUS_IDEAS = False
    etsy.fault = Symptom.CREDENTIALS
    found = probed()
    assert "refused credentials" in found.pop(ETSY)
    assert found == dict.fromkeys(ALWAYS_THERE, "")


def test_failed_probes_are_one_incident_and_one_alert_and_never_trip(etsy, webhook):
    etsy.fault = Symptom.HTML_PAGE
    for _ in range(6):
        probe_tools()
    tool = Tool.objects.get(name=ETSY)
    assert (tool.state, tool.recent_failures, Incident.objects.get().count) == ("enabled", 0, 6)
    etsy.fault = None
    probe_tools()
    assert webhook.subjects == [f"{ETSY} is enabled but unreachable", f"{ETSY} is reachable again"]


def test_a_tripped_tool_is_tried_and_stays_tripped(etsy):
    trip()
    etsy.fault = Symptom.EMPTY
    call_command("probe")  # no error, since it is not enabled
    etsy.fault = None
    probe_tools()
    since = Tool.objects.get(name=ETSY).reachable_since
    probe_tools()
    tool = Tool.objects.get(name=ETSY)
    assert (tool.state, tool.reachable, tool.reachable_since) == ("tripped", True, since)


def test_a_tool_switched_off_by_hand_is_left_in_peace(etsy):
    switch(ETSY, Tool.State.DISABLED, "ana", "Contract ended")
    assert ETSY not in probed() and not etsy.requests


def test_a_rate_limit_says_nothing_about_reachability(etsy):
    etsy.fault = Symptom.RATE_LIMITED
    assert ETSY not in probed() and not Incident.objects.exists()


def test_a_shop_whose_settings_are_removed_stops_being_unreachable(etsy, install, monkeypatch):
    etsy.fault = Symptom.EMPTY
    assert ETSY in problems()
    for name in etsy.environ:
        monkeypatch.delenv(name)
    install()
    assert problems() == {}


def test_finding_nothing_is_an_incident_only_if_it_used_to_find_something(etsy):
    for sold_out, filed in [(True, 0), (False, 0), (True, 1), (True, 1)]:
        etsy.sold_out = sold_out
        assert problems() == {}
        assert sum(incident.count for incident in Incident.objects.all()) == filed
    assert Incident.objects.get().symptom == Symptom.NO_RESULTS


def test_a_small_store_with_nothing_for_the_canary_probes_clean(install, monkeypatch):
    monkeypatch.setattr(product_search, "has_products", lambda: True)
    install()
    assert probed()["search_gifts_local_store"] == "" and not Incident.objects.exists()


@pytest.mark.parametrize(("minutes", "uptime", "probes"), [(15, 1, 0), (15, 6, 1), (0, 99, 0)])
def test_the_schedule_waits_after_start_up_and_probes_once_a_period(
    settings, monkeypatch, minutes, uptime, probes
):
    done = []
    settings.GIFTGENIUS_PROBE_MINUTES = minutes
    monkeypatch.setattr(schedule, "probe_tools", lambda: done.append(1))
    monkeypatch.setattr(schedule, "_started", schedule.time.monotonic() - uptime * 60)
    schedule.probe_if_due()
    schedule.probe_if_due()
    assert len(done) == probes


def health_errors():
    return [message.msg for message in checks.run_checks() if message.id == "health.E001"]


def test_the_system_check_catches_a_tool_that_no_phase_offers(monkeypatch):
    assert health_errors() == []
    monkeypatch.setattr(FilterAndScore, "phases", frozenset({Phase.DONE}))
    assert health_errors() == [f"The tool filter_and_score_gifts cannot be reached. {NOT_OFFERED}"]


def test_the_system_check_catches_a_tool_that_no_planner_picks(monkeypatch):
    def with_one_more(sources, limits, embedder):
        return toolbox(sources, limits, embedder) | {"wrap_gifts": WrapGifts(limits, embedder)}

    monkeypatch.setattr("agents.agent.toolbox", with_one_more)
    assert health_errors() == [f"The tool wrap_gifts cannot be reached. {NOT_PICKED}"]
    monkeypatch.setattr(SearchTool, "phases", frozenset({Phase.FILTER}))
    assert len(health_errors()) == 1 + len(FAKE_SHOPS)
