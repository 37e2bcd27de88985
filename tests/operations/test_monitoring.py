import logging

import pytest
from django.db import OperationalError, connection
from prometheus_client.parser import text_string_to_metric_families

from giftgenius.health.models import Tool
from giftgenius.process.logs import PrivateFormatter
from giftgenius.runs.models import Run, new_run_id
from giftgenius.runs.tallies import Tallies
from tests.support.model_server import ModelServer
from tests.support.turns import Conversation

PRIVATE = "Ludmila"


def samples(response):
    return {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(response.text)
        for sample in family.samples
    }


@pytest.fixture
def database_down(db):
    def refuse(*arguments):
        raise OperationalError("no route to db-7.internal")

    with connection.execute_wrapper(refuse):
        yield


@pytest.fixture
def logged(caplog):
    caplog.set_level(logging.INFO, "giftgenius")
    caplog.handler.setFormatter(PrivateFormatter())
    return caplog


def test_healthz_answers_a_probe_by_address_in_plain_http(db, client, settings):
    settings.SECURE_SSL_REDIRECT = True
    response = client.get("/healthz", headers={"Host": "10.1.2.3:8000"})
    assert (response.status_code, response.json()) == (200, {"status": "ok", "database": "ok"})


def test_healthz_fails_with_the_database_and_names_no_host(client, database_down):
    response = client.get("/healthz")
    assert (response.status_code, response.json()) == (503, {"status": "down", "database": "down"})


def test_a_page_without_its_database_says_to_come_back(client, database_down):
    response = client.get("/shared/abc/")
    assert (response.status_code, response["Retry-After"]) == (503, "5")
    assert "db-7" not in response.text


@pytest.mark.parametrize(
    ("token", "header", "status"),
    [
        ("", "", 401),
        ("", "Bearer ", 401),
        ("s3cret", "Bearer wrong", 401),
        ("s3cret", "Bearer é", 401),
        ("s3cret", "Bearer s3cret", 200),
    ],
)
def test_metrics_need_the_token(transactional_db, client, settings, token, header, status):
    settings.GIFTGENIUS_METRICS_TOKEN = token
    assert client.get("/metrics", headers={"Authorization": header}).status_code == status


def test_metrics_count_runs_steps_calls_tokens_and_breakers(start, finish, admin_client):
    with ModelServer() as server:
        finish(start(), Conversation(server=server).agent)
    start()
    Tool.objects.update_or_create(name="search_gifts", defaults={"state": "tripped"})
    metrics = samples(admin_client.get("/metrics"))
    expected = {
        ("giftgenius_runs", "completed"): 1,
        ("giftgenius_runs", "running"): 1,
        ("giftgenius_runs_waiting",): 1,
        ("giftgenius_turns_total", "completed"): 1,
        ("giftgenius_step_seconds_count", "filter"): 1,
        ("giftgenius_tool_seconds_count", "search_gifts"): 1,
        ("giftgenius_tool_seconds_count", "model"): 2,
        ("giftgenius_model_tokens_total", "in"): 200,
        ("giftgenius_model_tokens_total", "out"): 40,
        ("giftgenius_model_tokens_today",): 240,
        ("giftgenius_tool_state", "tripped", "search_gifts"): 1,
        ("giftgenius_tool_state", "enabled", "search_gifts"): 0,
    }
    assert {key: metrics.get(key) for key in expected} == expected


def test_the_counts_of_several_processes_add_up(transactional_db, admin_client):
    for process in (Tallies(), Tallies()):
        process.count_turn("completed")
        process.save()
        process.save()
    assert samples(admin_client.get("/metrics"))["giftgenius_turns_total", "completed"] == 2


def test_each_turn_logs_one_line_with_its_run_and_none_of_its_words(start, finish, logged):
    run = finish(start(f"my niece {PRIVATE} is 6 and loves unicorns, up to $25"))
    (line,) = logged.text.splitlines()
    assert line.startswith(f"run={run.id[:8]} Turn 1 ended: status=completed planner=builtin")
    assert PRIVATE not in line


def test_a_fault_is_logged_with_its_place_but_not_its_message(start, finish, logged, monkeypatch):
    async def decide(self, state, phase, offered):
        try:
            int(state.turn.text)
        except ValueError as error:
            raise KeyError(state.turn.text) from error

    monkeypatch.setattr("agents.planners.builtin.BuiltinPlanner.decide", decide)
    run = finish(start(PRIVATE), Conversation().agent)
    assert run.status == Run.Status.FAILED
    assert all(part in logged.text for part in (run.id[:8], "in decide", "ValueError", "KeyError"))
    assert PRIVATE not in logged.text


def test_the_job_queue_cannot_give_away_a_runs_id(logged):
    run_id = new_run_id()
    logging.getLogger("procrastinate.worker").error(f"Job run[7](run_id='{run_id}') ended")
    assert logged.text == f"Job run[7](run_id='{run_id[:8]}') ended\n"


def test_a_failed_page_is_logged_without_its_share_token(db, client, logged, monkeypatch):
    monkeypatch.setattr("giftgenius.widget.views.sharing.get_object_or_404", None)
    client.raise_request_exception = False
    assert client.get(f"/shared/{PRIVATE}/").status_code == 500
    assert "HTTP 500 at /shared/<slug:token>/" in logged.text
    assert PRIVATE not in logged.text


def test_a_wrong_host_gets_one_line_that_names_our_settings(client, logged):
    assert client.get("/", headers={"Host": f"{PRIVATE}.example"}).status_code == 400
    (line,) = logged.text.splitlines()
    assert "GIFTGENIUS_ALLOWED_HOSTS" in line and PRIVATE not in line


@pytest.mark.parametrize("library", ["httpx2", "mcp.server", "daphne.server", "asyncio"])
def test_libraries_cannot_quote_a_request(logged, library):
    logging.getLogger(library).error(f"Request failed: https://shop.example/?q={PRIVATE}")
    logging.getLogger(library).error("Request failed with %s", PRIVATE)
    assert logged.text.splitlines() == ["Request failed", "Request failed with"]
