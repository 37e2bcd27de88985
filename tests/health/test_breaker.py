import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from typing import Any

import pytest
from django.db import OperationalError, connection
from django.db.models import F
from django.utils import timezone

from agents.guard.breaker import Breaker, Streak
from agents.guard.symptoms import Symptom, ToolFailure
from giftgenius.health import store
from giftgenius.health.call_counts import traffic
from giftgenius.health.models import HourOfCalls, Incident, Tool
from giftgenius.health.registry import tool_states
from giftgenius.health.switching import BadNote, switch
from tests.health.calls import BUSY, DOWN, ETSY, report, report_canary, trip, unavailable


def etsy_row():
    return Tool.objects.get(name=ETSY)


@pytest.mark.parametrize(
    ("times", "due"),
    [
        ([0, 1, 2, 3], False),
        ([0, 75, 150, 225, 300], True),
        ([0, 100, 200, 300, 400, 500], False),
        ([0, 290, 301, 302, 303, 304], True),
    ],
)
def test_it_takes_five_failures_within_any_five_minutes(times, due):
    breaker, streak = Breaker(), Streak()
    for now in times:
        streak = breaker.after_failure(streak, now)
    assert (streak.count, breaker.calls_for_canary(streak)) == (len(times), due)


def test_only_the_fifth_caller_is_told_to_send_the_canary(db):
    assert [report() for _ in range(7)] == [False] * 4 + [True, False, False]
    assert unavailable() == set()


def test_the_threshold_is_a_setting(db, settings):
    settings.GIFTGENIUS_BREAKER = Breaker(failures=2)
    assert [report(), report()] == [False, True]


def test_a_success_ends_the_streak(db):
    assert not any(report(failure) for failure in [*[DOWN] * 4, None, *[DOWN] * 4])
    assert etsy_row().recent_failures == 4


@pytest.mark.parametrize("excused", [BUSY, ToolFailure(Symptom.REFUSED_REQUEST, "HTTP 400")])
def test_a_failure_that_is_not_the_tools_neither_adds_nor_clears(db, excused):
    assert not any(report(failure) for failure in [*[DOWN] * 4, *[excused] * 9])
    assert etsy_row().recent_failures == 4
    assert report()
    assert Incident.objects.get(symptom=excused.symptom).count == 9


def test_the_count_decays_and_the_date_stays(db):
    for _ in range(4):
        report()
    Tool.objects.update(failure_times=[time.time() - 90 * 86400] * 4)
    assert etsy_row().recent_failures == 0 and etsy_row().last_failure_at
    assert not report()
    assert etsy_row().recent_failures == 1


def test_a_canary_that_gets_through_keeps_the_tool_on(db):
    assert [report() for _ in range(5)][-1]
    report_canary(None)
    assert (etsy_row().state, etsy_row().recent_failures) == ("enabled", 0)


def test_a_rate_limited_canary_is_sent_again_at_the_next_failure(db):
    assert [report() for _ in range(5)][-1]
    report_canary(BUSY)
    assert unavailable() == set() and report()


def test_a_canary_lost_to_a_crash_does_not_block_the_next(db):
    assert [report() for _ in range(6)][-2:] == [True, False]
    Tool.objects.update(canary_until=timezone.now())
    assert report()


def test_nothing_but_a_person_closes_a_breaker(db):
    trip()
    report(None)
    report_canary(None)
    assert unavailable() == {ETSY}
    assert not any(report() for _ in range(6))


def test_a_late_canary_does_not_trip_a_tool_that_is_switched_off(db):
    switch(ETSY, Tool.State.DISABLED, "ana", "Contract ended")
    report_canary(DOWN)
    assert etsy_row().state == "disabled"


def test_a_reset_keeps_who_why_and_how_long_on_the_incident(db):
    trip()
    Tool.objects.update(out_since=timezone.now() - timedelta(hours=2))
    switch(ETSY, Tool.State.DISABLED, "bo", "Until Monday")
    assert switch(ETSY, Tool.State.ENABLED, "ana", " New key ")

    reset, off, tripped = Incident.objects.get().changes.all()
    assert (reset.who, reset.note, reset.out_for.seconds // 3600) == ("ana", "New key", 2)
    assert (off.who, tripped.who) == ("bo", "the breaker")
    assert unavailable() == set() and not report()


@pytest.mark.parametrize("note", ["", " \n\t", "\0", "x" * 2001])
def test_a_reset_needs_a_note(db, note):
    trip()
    with pytest.raises(BadNote):
        switch(ETSY, Tool.State.ENABLED, "ana", note)
    assert etsy_row().state == "tripped"


def test_healthy_steps_and_calls_cost_no_query(db, django_assert_num_queries, monkeypatch):
    monkeypatch.setattr(store, "NOTICED_WITHIN_SECONDS", 60)
    here = store.DatabaseHealth()
    unavailable(here)
    with django_assert_num_queries(0):
        for _ in range(2):
            assert not unavailable(here) and not report(None, process=here)
    traffic.save()
    assert HourOfCalls.objects.values_list("calls", "failures", "seconds").get() == (2, 0, 1.0)


def test_calls_that_cannot_be_saved_wait_for_the_database(db):
    def refuse(*query):
        raise OperationalError

    report(None)
    with connection.execute_wrapper(refuse), pytest.raises(OperationalError):
        traffic.save()
    traffic.save()
    assert HourOfCalls.objects.get().calls == 1


def test_a_success_in_another_process_ends_only_the_failures_before_it(db):
    elsewhere = store.DatabaseHealth()
    report(), report(), report(None, process=elsewhere), report()
    unavailable(elsewhere)
    assert etsy_row().recent_failures == 1


def test_every_process_follows_a_switch_at_its_next_step(transactional_db):
    elsewhere = store.DatabaseHealth()
    assert unavailable(elsewhere) == set()
    switch(ETSY, Tool.State.DISABLED, "ana", "Contract ended")
    assert unavailable(elsewhere) == {ETSY}
    switch(ETSY, Tool.State.ENABLED, "ana", "Renewed")
    assert unavailable(elsewhere) == set()


def test_counts_are_exact_across_connections(transactional_db):
    def work(number):
        try:
            return [report(run_id=f"run-{n % 10}") or report(None, "ask_user") for n in range(20)]
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as threads:
        canaries = sum(map(sum, threads.map(work, range(6))))

    assert canaries == 1
    assert etsy_row().recent_failures == 120
    assert Incident.objects.values_list("count", "runs_affected").get() == (120, 10)
    traffic.save()
    hours = HourOfCalls.objects.all()
    assert (sum(h.calls for h in hours), sum(h.failures for h in hours)) == (239, 120)


def test_a_shop_without_settings_is_not_configured(transactional_db, etsy):
    states = tool_states()
    assert (states[ETSY], states["search_gifts_amazon"]) == ("enabled", "not_configured")
    trip()
    assert tool_states()[ETSY] == "tripped"


def test_two_short_faults_with_no_call_between_are_not_one_that_lasts(
    db: None, settings: Any
) -> None:
    def a_minute_passes() -> None:
        dates = ("failing_since", "last_failure_at", "canary_until")
        Tool.objects.update(**{name: F(name) - timedelta(minutes=1) for name in dates})

    settings.GIFTGENIUS_BREAKER = Breaker()
    report()
    a_minute_passes()
    trip()
    assert etsy_row().state == "enabled"

    a_minute_passes()  # and the process that would have looked again has ended
    trip()
    assert etsy_row().state == "tripped"
