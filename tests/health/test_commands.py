import getpass
import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import CommandError, call_command

from agents.guard.symptoms import Symptom, ToolFailure
from giftgenius.health.models import StateChange
from tests.health.calls import ETSY, report
from tests.support.loopback import PLANTED_HOST, Loopback, Reply
from tests.support.shops import FakeEtsy


def output(*arguments):
    stdout = io.StringIO()
    call_command(*arguments, stdout=stdout)
    return stdout.getvalue()


def tools():
    return {tool["name"]: tool for tool in json.loads(output("tools", "--json"))}


def test_every_tool_is_listed_on_a_new_install_and_it_probes_clean(transactional_db):
    assert len(tools()) == 13
    assert tools()["model"] == {
        "name": "model",
        "state": "not_configured",
        "recentFailures": 0,
        "lastError": None,
        "lastFailureAt": None,
        "reachable": None,
    }
    output("probe")
    assert tools()["search_gifts"]["reachable"] is True
    assert output("incidents", "--json") == "[]\n"


def test_disable_and_enable_record_who_and_why(transactional_db):
    assert "now disabled" in output("tools", "disable", "ask_user", "--note", "Too chatty")
    assert tools()["ask_user"]["state"] == "disabled"
    assert "now enabled" in output("tools", "enable", "ask_user", "--note", "Mended")
    assert "already enabled" in output("tools", "enable", "ask_user", "--note", "Again")
    who = f"{getpass.getuser()} (command line)"
    kept = StateChange.objects.values_list("who", "note")
    assert list(kept) == [(who, "Mended"), (who, "Too chatty")]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["ask_user"], "A note is required"),
        (["ask_user", "--note", " "], "A note is required"),
        (["etsy", "--note", "x"], "no tool called 'etsy'. The tools are: save_profile"),
        (["--note", "x"], "Name the tool"),
    ],
)
def test_a_bad_command_says_why_and_changes_nothing(transactional_db, arguments, complaint):
    with pytest.raises(CommandError, match=complaint):
        output("tools", "disable", *arguments)
    assert not StateChange.objects.exists()


def test_an_error_cannot_steer_the_terminal(transactional_db):
    report(ToolFailure(Symptom.SERVER_ERROR, "Down\x1b[H for\nnow"))
    for command, lines in (("tools", 14), ("incidents", 2)):
        text = output(command)
        assert "Down" in text and "\x1b" not in text and len(text.splitlines()) == lines


def test_short_processes_count_exactly_trip_for_all_and_alert_once(make_site):
    with FakeEtsy() as etsy, Loopback() as webhook:
        etsy.fault, webhook.delay = Symptom.HTML_PAGE, 0.3
        webhook.handle = lambda request: Reply({})
        site = make_site(**etsy.environ, GIFTGENIUS_ALERT_WEBHOOK=webhook.url)
        lines = "My niece is 6 and loves unicorns. Up to $25.\n" * 5
        with ThreadPoolExecutor() as threads:
            finds = list(threads.map(lambda _: site.command("find", "-", stdin=lines), range(2)))

    assert all(find.stdout.count("Etsy isn't answering") == 5 for find in finds)
    assert not any(PLANTED_HOST in find.stdout + find.stderr for find in finds)
    steps = [json.loads(step) for (step,) in site.query("SELECT step FROM runs_checkpoint")]
    failed = sum(call["tool"] == ETSY for step in steps for call in step["calls"])
    assert 5 <= failed < 10

    (incident,) = site.json("incidents")
    assert incident.keys() >= {"signature", "firstSeen", "lastSeen"}
    assert [incident[key] for key in ("tool", "symptom", "count", "status")] == [
        *(ETSY, "html_error_page", failed, "open")
    ]
    assert site.query("SELECT state, failure_count FROM health_tool") == [("tripped", failed)]
    assert sorted(request.json["subject"] for request in webhook.requests) == [
        f"New incident in {ETSY}: HTML error page",
        f"{ETSY} has tripped",
    ]
