from datetime import date

import pytest

from agents.guard.symptoms import Symptom
from tests.support.model_server import ModelServer
from tests.support.turns import Conversation


@pytest.fixture
def agent(settings):
    settings.GIFTGENIUS_DAILY_TOKENS = 240  # one run's
    with ModelServer() as server:
        yield Conversation(server=server).agent


def test_past_the_cap_the_built_in_planner_serves_and_staff_hear_once(agent, start, finish):
    runs = [finish(start(), agent) for _ in range(3)]
    assert [run.planner for run in runs] == ["model", "builtin", "builtin"]
    assert {run.status for run in runs} == {"completed"}
    assert agent.health.filed == [("model", Symptom.LIMIT)]
    assert agent.health.counted == []


def test_deleting_a_run_refunds_nothing(agent, start, finish):
    finish(start(), agent).delete()
    assert finish(start(), agent).planner == "builtin"


def test_the_model_is_back_the_next_day(agent, start, finish, monkeypatch):
    finish(start(), agent)
    monkeypatch.setattr("django.utils.timezone.localdate", lambda: date(2099, 1, 1))
    assert finish(start(), agent).planner == "model"


def test_zero_is_no_cap(agent, start, finish, settings):
    settings.GIFTGENIUS_DAILY_TOKENS = 0
    assert [finish(start(), agent).planner for _ in range(2)] == ["model", "model"]
