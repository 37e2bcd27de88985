import re
from collections.abc import Callable
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync
from django.core.management import CommandError, call_command
from django.db import OperationalError
from django.db.models import F

from agents.guard.symptoms import Symptom, ToolFailure
from giftgenius.health.alerts import send_test_alert
from giftgenius.health.models import Incident, Tool
from giftgenius.health.probes import probe_tools
from giftgenius.health.switching import switch
from giftgenius.health.webhooks import format_for
from giftgenius.process import disk
from giftgenius.runs.actions import start_run
from giftgenius.runs.agent import the_agent
from giftgenius.runs.models import Run
from giftgenius.runs.runner import work_on
from tests.health.calls import BUSY, ETSY, report, trip
from tests.health.pages import BOARD, INCIDENTS, NO_CAUSES, REQUEST, words
from tests.support.loopback import Loopback, Reply
from tests.support.shops import FAKE_SHOPS

pytestmark = pytest.mark.django_db(transaction=True)


def searched():
    run = start_run(REQUEST, channel=Run.Channel.COMMAND)
    async_to_sync(work_on)(run.id)
    return run


def is_all_green(client):
    working, of = re.search(r"Tools working (\d+) of (\d+)", words(client.get(BOARD))).groups()
    return working == of


def test_a_rate_limited_shop_is_shown_as_such_and_alerts_once_it_lasts(staff, etsy, webhook):
    operator, etsy.fault = staff("Operators"), Symptom.RATE_LIMITED
    page = words(operator.post(f"{BOARD}probe/", follow=True))
    assert f"no verdict on {ETSY} (rate limited)" in page and "Rate limited, since" in page
    assert not is_all_green(operator)

    earlier = timedelta(minutes=6)
    Tool.objects.update(
        doubt_since=F("doubt_since") - earlier, doubted_at=F("doubted_at") - earlier
    )
    report(BUSY)
    report(BUSY)
    assert webhook.subjects.count(f"{ETSY} is rate limited") == 1
    report(None)
    assert is_all_green(operator)


def test_a_tool_that_is_failing_is_not_green(staff, etsy):
    operator = staff("Operators")
    report()
    assert not is_all_green(operator) and "Failing" in words(operator.get(BOARD))


def test_a_real_success_clears_unreachable(etsy):
    etsy.fault = Symptom.SERVER_ERROR
    probe_tools()
    etsy.fault = None
    searched()
    assert Tool.objects.get(name=ETSY).reachable


def test_our_own_trouble_marks_no_tool_unreachable(staff, etsy, monkeypatch):
    async def ours(*_):
        raise ToolFailure(Symptom.OWN_TROUBLE, "Our own processor was too slow")

    monkeypatch.setattr(the_agent().tools[ETSY].source, "search", ours)
    probe_tools()
    assert Tool.objects.get(name=ETSY).reachable is None
    assert "Couldn't tell, since" in words(staff("Operators").get(BOARD))


@pytest.mark.parametrize("events", [(probe_tools, searched), (searched, probe_tools)])
def test_one_outage_is_one_entry(etsy, events):
    etsy.fault = Symptom.CREDENTIALS
    for event in events:
        event()
    assert Incident.objects.get().count == 2


@pytest.mark.parametrize(
    "reply", [Reply({"error": {"code": -32602, "message": "Tool not found"}}), Reply("", 422)]
)
def test_a_wrong_shopify_profile_is_a_fault_of_the_set_up(install, monkeypatch, reply):
    with FAKE_SHOPS["search_gifts_shopify"]() as shop:
        monkeypatch.setattr(shop, "handle", lambda request: reply)
        install(shop)
        searched()
    incident = Incident.objects.get()
    assert incident.symptom == Symptom.CREDENTIALS and "PROFILE_URL" in incident.message


def test_a_timeline_says_what_it_went_without_and_links_the_incident(staff, etsy):
    reviewer, etsy.fault = staff("Reviewers"), Symptom.CREDENTIALS
    page = reviewer.get(f"/admin/runs/run/{searched().id}/change/")
    assert f'href="{INCIDENTS}{Incident.objects.get().id}/change/"' in page.text
    trip()
    assert f"Went on without {ETSY}" in words(
        reviewer.get(f"/admin/runs/run/{searched().id}/change/")
    )


def test_a_full_disk_is_called_one(client, monkeypatch):
    def full(*args, **kwargs):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(disk, "_full_until", 0.0)
    monkeypatch.setattr(Run, "save", full)
    client.get("/")
    response = client.post("/", {"text": REQUEST})
    assert (response.status_code, "storage is full" in response.text) == (503, True)
    health = client.get("/healthz")
    assert (health.status_code, health.json()["disk"]) == (503, "full")
    with pytest.raises(CommandError, match="The disk is full"):
        call_command("find", REQUEST)


@pytest.mark.parametrize(
    ("address", "form", "keys"),
    [
        ("https://hooks.slack.com/services/T", "plain", {"text", "id", "subject", "body", "link"}),
        ("https://discord.com/api/webhooks/1/a", "discord", {"content", "allowed_mentions"}),
        ("https://chat.googleapis.com/v1/spaces/a/messages", "google-chat", {"text"}),
        ("https://prod-1.westus.logic.azure.com/workflows/a", "teams", {"type", "attachments"}),
    ],
)
def test_each_chat_service_gets_the_body_that_it_takes(webhook, settings, address, form, keys):
    assert format_for(address) == form
    settings.GIFTGENIUS_ALERT_WEBHOOK_FORMAT = form
    send_test_alert("staff")
    assert webhook.requests[0].json.keys() == keys


@pytest.fixture
def incident_page(transactional_db):
    report()
    return f"{INCIDENTS}{Incident.objects.get().id}/change/"


def test_a_second_save_erases_nothing(staff, incident_page):
    reviewer, opened = staff("Reviewers"), NO_CAUSES | {"initial-write_up": ""}
    reviewer.post(incident_page, opened | {"write_up": "The key expired."})
    assert reviewer.post(incident_page, opened | {"write_up": ""}).status_code == 302
    clash = reviewer.post(incident_page, opened | {"write_up": "It was DNS."})
    assert "“The key expired.”" in words(clash) and "It was DNS." in clash.text
    assert Incident.objects.get().write_up == "The key expired."
    assert 'name="initial-write_up" value="The key expired."' in clash.text


def test_a_double_click_stores_one_cause_and_one_resolving(staff, incident_page):
    cause = {"causes-0-what": "Key", "causes-0-how_to_check": "Look", "causes-0-fix": "Renew"}
    reviewer, data = (
        staff("Reviewers"),
        NO_CAUSES | cause | {"causes-TOTAL_FORMS": 1, "_resolve": 1},
    )
    for _ in range(2):
        assert reviewer.post(incident_page, data).status_code == 302
    assert Incident.objects.get().causes.count() == 1
    assert words(reviewer.get(incident_page.replace("change", "history"))).count("Resolved.") == 1


def test_reset_on_a_stale_board_leaves_a_colleagues_switch_off(staff, etsy):
    trip()
    operator = staff("Operators")
    row = operator.get(BOARD).text.partition(f'id="switch-{ETSY}"')[2]
    seen = re.search(r'name="seen" value="(\d+)"', row)[1]
    switch(ETSY, Tool.State.DISABLED, "colleague", "Account under review")
    data = {"action": "reset", "_selected_action": ETSY, "index": 0, "note": "Fine", "seen": seen}
    assert "switched off by colleague" in words(operator.post(BOARD, data, follow=True))
    assert Tool.objects.get(name=ETSY).state == "disabled"


def test_signing_in_again_after_a_button_ends_on_the_board(staff):
    assert staff("Operators").get(f"{BOARD}probe/").url == BOARD


def test_a_tools_last_error_matches_its_incident(staff, incident_page):
    pasted = Tool.objects.get(name=ETSY).last_error
    data = {"tool": ETSY, "symptom": "server_error", "message": pasted, **NO_CAUSES}
    data |= {"first_seen_0": "2026-01-05", "first_seen_1": "09:00"}
    assert "has an entry already" in words(staff("Reviewers").post(f"{INCIDENTS}add/", data))


def test_the_admin_is_all_in_english(staff):
    page = words(staff("Operators").get(BOARD, headers={"Accept-Language": "es"}))
    assert "Welcome," in page


@pytest.mark.parametrize("shown", ["last_error", "probe_error"])
def test_either_error_on_a_tools_page_matches_whatever_symptom_is_chosen(
    staff: Callable, etsy: Loopback, shown: str
) -> None:
    etsy.fault = Symptom.CREDENTIALS
    searched()
    probe_tools()
    pasted = getattr(Tool.objects.get(name=ETSY), shown).replace("\n", "\r\n")
    data = {"tool": ETSY, "symptom": "server_error", "message": pasted, **NO_CAUSES}
    data |= {"first_seen_0": "2026-01-05", "first_seen_1": "09:00"}
    assert "has an entry already" in words(staff("Reviewers").post(f"{INCIDENTS}add/", data))


@pytest.mark.parametrize(("fix", "kept"), [("Renew", []), ("Renew yearly", ["Renew yearly"])])
def test_a_cause_that_a_colleague_deleted_costs_nobody_their_text(
    staff: Callable, incident_page: str, fix: str, kept: list[str]
) -> None:
    incident = Incident.objects.get()
    data = {"causes-TOTAL_FORMS": 2, "causes-INITIAL_FORMS": 2, "write_up": "Mine"}
    texts = {"what": "Key", "how_to_check": "Look", "fix": "Renew"}
    causes = [incident.causes.create(**texts) for _ in range(2)]
    for number, cause in enumerate(causes):
        data[f"causes-{number}-id"] = cause.id
        for name, text in texts.items():
            data[f"causes-{number}-{name}"] = data[f"initial-causes-{number}-{name}"] = text
    causes[0].delete()
    data |= {"causes-0-fix": fix, "causes-1-fix": "Pay"}
    assert staff("Reviewers").post(incident_page, data).status_code == 302
    assert [cause.fix for cause in incident.causes.all()] == [*kept, "Pay"]
    assert Incident.objects.get().write_up == "Mine"
