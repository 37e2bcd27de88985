import itertools
from datetime import timedelta

import pytest
from django.utils import timezone

from agents.guard.signatures import message_of
from agents.guard.symptoms import Symptom, ToolFailure
from agents.loop import INCIDENT_FOR
from giftgenius.health import incidents
from giftgenius.health.export import as_markdown
from giftgenius.health.models import AffectedRun, HourOfCalls, Incident
from giftgenius.health.schedule import remind_if_due
from giftgenius.health.shown import what_users_saw
from giftgenius.runs.models import Run
from tests.health.calls import DOWN, ETSY, report
from tests.support.loopback import PLANTED, PLANTED_SECRET

TRACE = 'Traceback (most recent call last):\n  File "/srv/{}.py", line 4\nKeyError: {!r}'


@pytest.mark.parametrize(
    ("symptom", "one", "other"),
    [
        ("timeout", "No answer within 4 s", "No answer within 0.25 s"),
        ("connection_error", "Refused by 10.0.0.7:443", "Refused by db-east.example.com:8443"),
        ("connection_error", "Refused by [2001:db8::1]:443", "Refused by 192.0.2.1:80"),
        ("connection_error", "Refused by [::1]:443", "Refused by localhost:80"),
        ("server_error", "GET https://a.example/x?q=tea", "GET http://b.example/y?q=chess+set"),
        ("server_error", "No route to /v3/listings/tea", "No route to /v3/shops/chess?x=y"),
        ("server_error", "Ref 550e8400-e29b-41d4-a716-446655440000", "Ref deadbeefcafe"),
        ("server_error", '{"requestId": "QwErTy"}', '{"requestId": "ZxCvBn"}'),
        ("server_error", "Job req_AbCdEfGhIj failed", "Job req_9xK2 failed"),
        ("server_error", "At Mon, 2 Mar 2026 10:00:01", "At Fri, 25 Dec 2026 23:59:59"),
        ("server_error", "At 2026-03-02T10:00:01Z", "At 2026-12-25T23:59:59.123+01:00"),
        ("cut_off_json", '{"results": [{"title": "Tea', '{"count": 2, "results": [{"title": "Mug'),
        ("wrong_shape", '{"items": [{"title": "Tea"}]}', '{"items": [{"title": "A mug"}]}'),
        ("bad_item", "An item's title is broken: Tea", "An item's title is broken: Mug"),
        ("stack_trace", TRACE.format("a", "tea"), TRACE.format("b", "chess")),
        ("html_error_page", "<title>Oops</title><p>Paris", "<title>Oops</title><p>Madrid"),
    ],
)
def test_like_failures_share_a_message(symptom, one, other):
    assert message_of(Symptom(symptom), one) == message_of(Symptom(symptom), other)


@pytest.mark.parametrize(
    ("symptom", "one", "other"),
    [
        ("refused_credentials", 'HTTP 401: {"error": "Bad key"}', 'HTTP 401: {"error": "Banned"}'),
        ("server_error", 'HTTP 500: {\n"error": "Disk"}', 'HTTP 500: {\n"error": "Memory"}'),
        ("stack_trace", "KeyError: 'a'", "TypeError: 'a'"),
        ("stack_trace", "sqlite3.OperationalError: locked", "requests.exceptions.Timeout: locked"),
        ("html_error_page", "<title>Bad Gateway</title>", "<title>Sign in</title>"),
        ("limit_reached", INCIDENT_FOR["max_steps"].detail, INCIDENT_FOR["timeout"].detail),
    ],
)
def test_unlike_failures_do_not(symptom, one, other):
    assert message_of(Symptom(symptom), one) != message_of(Symptom(symptom), other)


def test_many_like_failures_are_one_entry_one_alert_and_a_bounded_sample(webhook):
    for n in range(1, 101):
        failure = ToolFailure(Symptom.SERVER_ERROR, f"HTTP 503: shard {n} at 10.0.0.{n} is down")
        report(failure, run_id=f"run-{n // 2}")

    incident = Incident.objects.get()
    assert (incident.count, incident.runs_affected) == (100, 51)
    kept = [occurrence.number for occurrence in incident.occurrences.reverse()]
    assert kept == [*range(1, 6), *range(86, 101)]
    assert "shard 100 at 10.0.0.100" in incident.occurrences.first().detail
    assert webhook.subjects == ["New incident in search_gifts_etsy: server error"]


def test_a_noisy_shop_cannot_fill_the_catalogue(db):
    for letters in itertools.product("uvwxyz", repeat=2):
        report(ToolFailure(Symptom.SERVER_ERROR, f"Oh {''.join(letters)}"))
    assert Incident.objects.count() == incidents.MAX_VARIANTS + 1
    assert sum(incident.count for incident in Incident.objects.all()) == 36


def test_a_resolved_incident_regresses_and_opens_with_what_it_was_last_time(webhook):
    report()
    incident = Incident.objects.get()
    incident.causes.create(what="Old proxy", how_to_check="Ping it", fix="Restart it")
    incident.causes.create(what="Index rebuilt", how_to_check="See the status page", fix="Wait")
    incidents.resolve(Incident.objects.all(), "ana")
    report()
    report()

    assert Incident.objects.get().status == "regressed"
    assert webhook.subjects[1:] == ["Incident is back in search_gifts_etsy: server error"]
    assert webhook.requests[1].json["body"].startswith("Last time: Index rebuilt")


def test_an_incident_from_outside_a_run_is_scrubbed_and_held_against_no_tool(db):
    incidents.file_incident("search_gifts_local_store", Symptom.FEED, f"Refused by {PLANTED}\0")
    incident = Incident.objects.get()
    assert PLANTED_SECRET not in as_markdown(incident)
    assert incident.runs_affected == 0 and not HourOfCalls.objects.exists()
    assert what_users_saw(incident) == ["Nothing: it has not happened in a user's run."]


@pytest.mark.parametrize(
    ("tool", "failure", "words"),
    [
        ("model", INCIDENT_FOR["loop"], "going round in circles"),
        ("model", INCIDENT_FOR["max_steps"], "limit of steps"),
        (ETSY, INCIDENT_FOR["timeout"], "running out of time"),
        ("model", ToolFailure(Symptom.LIMIT, "The day's tokens are used up"), "No message"),
        ("planner", ToolFailure(Symptom.STACK_TRACE, "KeyError: 1"), "went wrong on our side"),
        (ETSY, ToolFailure(Symptom.BAD_ITEM, "title: missing"), "left out"),
    ],
)
def test_loops_limits_and_crashes_say_what_the_user_was_shown(db, tool, failure, words):
    assert words in what_users_saw(incidents.file_failure(tool, failure, "run"))[0]


def test_evidence_and_counts_outlive_their_runs_and_the_marks_do_not(db):
    live = Run.objects.create(updated_at=timezone.now())
    report(run_id=live.id)
    report(run_id="deleted")
    HourOfCalls.objects.update(hour=(timezone.now() - timedelta(days=3)).timestamp() // 3600)
    remind_if_due()
    assert not HourOfCalls.objects.exists()
    report(run_id=live.id)

    assert [mark.run_id for mark in AffectedRun.objects.all()] == [live.id]
    incident = Incident.objects.get()
    assert (incident.runs_affected, incident.occurrences.count()) == (2, 3)


def test_the_export_keeps_outside_text_as_text(db):
    hostile = "```\n# Heading ![x](https://a.example/x.png) <script>"
    incident = incidents.file_failure(ETSY, ToolFailure(DOWN.symptom, hostile), "run")
    incident.causes.create(what=hostile, how_to_check="Look", fix="Mend")
    markdown = as_markdown(incident)

    assert markdown.startswith("# search_gifts_etsy: server error\n")
    assert f"````text\n{hostile}\n````" in markdown
    assert r"### \`\`\` \# Heading \!\[x\](https\://a.example/x.png) \<script\>" in markdown
