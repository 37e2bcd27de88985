from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.db import connection, transaction
from django.utils import timezone

from agents.guard.symptoms import Symptom
from giftgenius.health import alerts
from giftgenius.health.models import Alert, Tool
from giftgenius.health.schedule import remind_if_due
from giftgenius.health.switching import switch
from tests.health.calls import ETSY, trip


@pytest.fixture
def mail(settings, mailoutbox):
    settings.GIFTGENIUS_EMAIL_URL = "memorymail://"
    return mailoutbox


def in_several_processes(function):
    def work(_):
        try:
            function()
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(work, range(4)))


def test_a_trip_goes_to_the_admins_the_webhook_and_the_log(webhook, mail, settings, caplog):
    settings.GIFTGENIUS_ADMINS = ["ops@example.com"]
    trip()
    assert webhook.subjects[-1] == "search_gifts_etsy has tripped"
    assert mail[-1].subject == "[GiftGenius] search_gifts_etsy has tripped"
    assert mail[-1].to == ["ops@example.com"] and "/admin/health/tool/" in mail[-1].body
    assert "search_gifts_etsy has tripped" in caplog.text


def test_a_note_stays_text(webhook, mail, caplog):
    User.objects.create(username="ana", email="ana@example.com", is_superuser=True)
    note = "Off\r\nBcc: other@example.com\n<!channel>"
    switch(ETSY, Tool.State.DISABLED, "ana", note)

    assert webhook.subjects == ["search_gifts_etsy was switched off"]
    assert "<!channel>" not in webhook.requests[0].json["text"]
    assert note in webhook.requests[0].json["body"] and note in mail[0].body
    assert mail[0].recipients() == ["ana@example.com"] and mail[0].message()["Bcc"] is None
    assert "Bcc" not in caplog.text


def test_a_hanging_webhook_holds_nobody_up(webhook):
    webhook.delay = 60
    trip()
    assert Tool.objects.get().state == "tripped"
    assert not Alert.objects.filter(attempts__gt=0).exists()
    webhook.stop()


def test_a_change_that_is_rolled_back_tells_nobody(webhook, caplog):
    with transaction.atomic():
        switch(ETSY, Tool.State.DISABLED, "ana", "Oops")
        transaction.set_rollback(True)
    assert webhook.subjects == [] and not caplog.text


def test_an_alert_left_by_a_dead_process_goes_out_once(webhook):
    Alert.objects.create(channel="webhook", subject="Left behind", due_at=timezone.now())
    in_several_processes(remind_if_due)
    assert webhook.subjects == ["Left behind"]


def test_only_the_channel_that_failed_is_tried_again(webhook, mail, settings):
    settings.GIFTGENIUS_ADMINS = ["ops@example.com"]
    webhook.fault = Symptom.SERVER_ERROR
    alerts.alert("Trouble", "")
    assert len(webhook.subjects) == 1
    remind_if_due()
    assert len(webhook.subjects) == 1

    webhook.fault = None
    Alert.objects.exclude(due_at=None).update(due_at=timezone.now())
    remind_if_due()
    assert (len(webhook.subjects), len(mail)) == (2, 1)
    assert not Alert.objects.filter(sent_at=None).exists()


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"state": "tripped"}, "tripped"),
        ({"state": "disabled"}, "switched off"),
        ({"reachable": False}, "enabled but unreachable"),
    ],
)
def test_trouble_brings_one_reminder_a_day_while_it_lasts(webhook, fields, words):
    def after(hours):
        Tool.objects.update(reminded_at=timezone.now() - timedelta(hours=hours))
        in_several_processes(remind_if_due)
        return webhook.subjects

    Tool.objects.create(name=ETSY, **fields)
    assert after(23) == []
    assert after(24) == [f"Reminder: search_gifts_etsy is still {words}"]
    Tool.objects.update(state="enabled", reachable=True)
    assert len(after(24)) == 1
