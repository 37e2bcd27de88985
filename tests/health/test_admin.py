import asyncio
import re
from datetime import timedelta
from html import unescape

import pytest
from django.apps import apps
from django.utils import timezone

from agents.guard.symptoms import Symptom, ToolFailure
from giftgenius.health.models import Incident, Tool
from giftgenius.health.probes import probe_tools
from giftgenius.runs.actions import start_run
from giftgenius.runs.models import Run
from giftgenius.runs.runner import work_on
from tests.health.calls import DOWN, ETSY, report, trip
from tests.health.pages import BOARD, DRILL, INCIDENTS, NO_CAUSES, REQUEST, words
from tests.support.model_server import ModelServer, call, calls
from tests.support.shops import FAKE_SHOPS


def act(client, action, note):
    data = {"action": action, "_selected_action": ETSY, "index": 0, "note": note}
    return client.post(BOARD, data, follow=True)


def etsy_state():
    return Tool.objects.get(name=ETSY).state


def test_an_operator_resets_and_switches_off_with_a_note(staff):
    trip()
    operator = staff("Operators")
    assert "A note is required" in words(act(operator, "reset", "  "))
    assert etsy_state() == "tripped"
    act(operator, "reset", "New key")
    assert etsy_state() == "enabled"
    act(operator, "switch_off", "Contract ended")
    assert etsy_state() == "disabled"

    history = words(operator.get(f"{BOARD}{ETSY}/change/"))
    assert "by one-of-operators, after under a minute out New key" in history
    assert "Switched off since" in history and "Switch on…" in history


def test_a_reviewer_cannot_reset_probe_or_drill(staff):
    trip()
    reviewer = staff("Reviewers")
    assert "Reset" not in words(act(reviewer, "reset", "Looks fine"))
    assert etsy_state() == "tripped"
    for page in ("probe/", "test-alert/", "drill/", f"{ETSY}/change/", f"{ETSY}/delete/"):
        assert reviewer.post(BOARD + page).status_code == 403


def test_an_operator_reads_no_runs_and_resolves_nothing(staff):
    report()
    operator, page = staff("Operators"), f"{INCIDENTS}{Incident.objects.get().id}/change/"
    assert operator.get("/admin/runs/run/").status_code == 403
    assert "No answer from the index" in words(operator.get(page))
    assert operator.post(page, {"_resolve": 1, **NO_CAUSES}).status_code == 403


def test_other_staff_see_the_banner_and_no_more(staff, client):
    trip()
    other = staff()
    assert f"{ETSY} is tripped" in words(other.get("/admin/"))
    for page in (BOARD, INCIDENTS, f"{INCIDENTS}{Incident.objects.get().id}/export/"):
        assert other.get(page).status_code == 403
    assert ETSY not in client.get(BOARD, follow=True).text


def test_the_banner_is_on_every_page_and_no_page_has_inline_code(staff):
    trip()
    Tool.objects.create(name="model", state="disabled")
    Tool.objects.create(name="ask_user", reachable=False)
    client = staff()
    apps.get_model("auth.User").objects.update(is_superuser=True)
    index = client.get("/admin/").text
    pages = {*re.findall(r'href="(/admin/[\w/]*)"', index), DRILL}
    assert {BOARD, "/admin/auth/user/", "/admin/catalog/store/"} <= pages
    for page in pages:
        response = client.get(page, follow=True)
        for trouble in ("etsy is tripped", "model is switched off", "is enabled but unreachable"):
            assert trouble in words(response), page
        if page.startswith(("/admin/health/", "/admin/runs/")):
            assert not re.search(r"<style| style=|<script>| on\w+=", response.text), page


def test_the_board_shows_the_day_and_that_a_tripped_tool_answers_again(staff, etsy):
    report(None, seconds=2)
    trip()
    board = words(staff("Operators").post(f"{BOARD}probe/", follow=True))
    assert re.search(
        r"search_gifts_etsy Tripped since [\d:]+ just now 5 in a row: server error .*?"
        r"6 .*?5 .*?750 ms .*?Answering again since [\d:]+ Reset…",
        board,
    )
    assert "Tools working 7 of 8" in board


def test_the_board_puts_the_worst_first_and_no_unreachable_tool_looks_well(staff):
    Tool.objects.create(name="ask_user", state="disabled")
    Tool.objects.create(name="search_gifts", reachable=False, reachable_since=timezone.now())
    board = words(staff("Reviewers").get(BOARD))
    order = "search_gifts Enabled but unreachable .* ask_user Switched off .* save_profile Enabled"
    assert re.search(order, board) and "Alerts go to the log alone" in board


def test_an_old_failure_reads_as_healthy_with_its_age(staff, etsy):
    report()
    then = timezone.now() - timedelta(days=100)
    Tool.objects.update(last_failure_at=then, failure_times=[then.timestamp()])
    board = words(staff("Reviewers").get(BOARD, headers={"Accept-Language": "es"}))
    assert "search_gifts_etsy Enabled 3 months ago server error" in board
    assert "Tools working 8 of 8" in board


def test_the_board_shows_takeovers_and_interests_with_too_few_gifts(staff, install):
    for status, interest, stopped_by in [
        ("insufficient", "falconry", "loop"),
        ("insufficient", "falconry", ""),
        ("completed", "falconry", ""),
        ("completed", "chess", ""),
    ]:
        planner = "builtin" if stopped_by else "model"
        fields = {"status": status, "planner": planner, "stopped_by": stopped_by}
        Run.objects.create(interests=[interest], updated_at=timezone.now(), **fields)
    with ModelServer() as model:
        install(model)
        board = words(staff("Reviewers").get(BOARD))
    assert "In 1 of 4 runs (25%)" in board and "round in circles 1 of 4" in board
    assert "Falconry 2 of 3" in board and "Chess" not in board


def test_a_test_alert_says_how_it_fared(staff, webhook):
    operator = staff("Operators")
    assert "went out by webhook" in words(operator.post(f"{BOARD}test-alert/", follow=True))
    webhook.fault = Symptom.CREDENTIALS
    assert "answered HTTP 401" in words(operator.post(f"{BOARD}test-alert/", follow=True))
    assert webhook.subjects == ["Test alert"] * 2


def test_a_reviewer_writes_up_resolves_searches_and_exports(staff):
    report(ToolFailure(Symptom.HTML_PAGE, "<html><script>alert(1)</script>"))
    report()
    reviewer, incident = staff("Reviewers"), Incident.objects.get(symptom=Symptom.HTML_PAGE)
    page = f"{INCIDENTS}{incident.id}/change/"
    cause = {
        "causes-0-what": "Stale proxy",
        "causes-0-how_to_check": "Ping",
        "causes-0-fix": "Kick",
    }
    data = {**NO_CAUSES, **cause, "causes-TOTAL_FORMS": 1, "write_up": "Brief", "_resolve": 1}
    assert reviewer.post(page, data).status_code == 302

    incident.refresh_from_db()
    assert (incident.status, incident.resolved_by) == ("resolved", "one-of-reviewers")
    response = reviewer.get(page)
    assert "What it was last time Stale proxy" in words(response)
    assert "<script>alert" not in response.text
    for query in ("?q=stale+proxy", "?status__exact=resolved", "?symptom=html_error_page"):
        assert list(reviewer.get(INCIDENTS + query).context["cl"].result_list) == [incident]
    assert "### Stale proxy" in reviewer.get(f"{INCIDENTS}{incident.id}/export/").text


def test_later_failures_join_an_entry_added_by_hand(staff):
    reviewer = staff("Reviewers")
    data = {"tool": ETSY, "symptom": "server_error", "message": DOWN.detail, **NO_CAUSES}
    data |= {"first_seen_0": "2026-01-05", "first_seen_1": "09:00"}
    assert reviewer.post(f"{INCIDENTS}add/", data).status_code == 302
    assert "has an entry already" in words(reviewer.post(f"{INCIDENTS}add/", data))
    report()
    assert Incident.objects.get().count == 2


def test_a_runs_page_shows_its_timeline_and_cannot_change_it(staff, etsy, install):
    etsy.fault = Symptom.EMPTY
    stray = calls(call("<b>dance</b>"))
    with ModelServer(*[lambda body: model.play_well(body)], *[stray] * 3) as model:
        install(model)
        run = start_run(REQUEST, channel=Run.Channel.COMMAND)
        asyncio.run(work_on(run.id))
    reviewer, page = staff("Reviewers"), f"/admin/runs/run/{run.id}/change/"
    response = reviewer.get(page)

    for fact in (
        REQUEST,
        "100 tokens in, 20 out · 3 calls in parallel",
        '{"queries": ["unicorn toy", "unicorn craft kit"]}',
        "empty response",
        "<b>dance</b> not run: refused",
        "Limit reached The planner went round in circles",
        "Tokens in / out 400 / 80",
    ):
        assert fact in words(response)
    assert max(map(int, re.findall(r'<rect width="(\d+)%"', response.text))) == 100
    assert reviewer.post(page, {"title": "Changed"}).status_code == 403


@pytest.mark.parametrize(
    ("tool", "fault", "caught", "notice"),
    [
        *((shop, "cut_off_json", "caught: cut off JSON", "isn't answering") for shop in FAKE_SHOPS),
        ("model", "wrong_shape", "caught: wrong shape", "built-in gift finder took over"),
        ("format_gift_cards", "stack_trace", "caught: stack trace", "plainer than usual"),
        (ETSY, "tripped", "not offered or called", "Etsy isn't answering"),
        ("ask_user", "timeout", "never called the tool", "gifts picked for them"),
    ],
)
def test_a_drill_shows_the_users_screen_and_leaves_no_mark(staff, tool, fault, caught, notice):
    response = staff("Operators").post(DRILL, {"text": REQUEST, "tool": tool, "fault": fault})
    screen = screen_in(response)
    assert caught in words(response)
    assert notice in screen and screen.count("<article") >= 3
    assert "internal.invalid" not in screen and "sk-drill" not in response.text
    stored = [Run, *apps.get_app_config("health").get_models()]
    assert not any(model.objects.exists() for model in stored)


def screen_in(response):
    return unescape(unescape(response.text.partition('srcdoc="')[2].partition('"')[0]))


def test_a_drill_does_not_call_a_tripped_tool_or_break_the_real_one(staff, etsy):
    trip()
    data = {"text": REQUEST, "tool": "search_gifts", "fault": "empty_response"}
    response = staff("Operators").post(DRILL, data)
    assert "can't reach any of the places" in screen_in(response)
    assert not etsy.requests
    assert not any(entry.tool.probe_error for entry in probe_tools())


def test_a_drill_refuses_an_overlong_request(staff):
    data = {"text": "x" * 5000, "tool": ETSY, "fault": "timeout"}
    assert "Please shorten it" in words(staff("Operators").post(DRILL, data))
