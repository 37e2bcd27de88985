import random
from datetime import timedelta

from django.utils import timezone

from agents.guard.symptoms import Symptom
from agents.run.journal import StepRecord
from giftgenius.runs import storage
from giftgenius.runs.models import Checkpoint, Run
from giftgenius.runs.storage import Lease, abandoned_runs, columns_for
from giftgenius.runs.tidy import tidy_runs
from tests.support.turns import Conversation


def take_and_die(run):
    taken = Lease.take(run.id)
    Run.objects.filter(id=run.id).update(lease_until=timezone.now() - timedelta(seconds=1))
    return taken


def test_a_run_that_kills_every_process_is_failed(start, finish):
    run, agent = start(), Conversation().agent
    for _ in range(storage.MAX_RETRIES + 1):
        assert take_and_die(run)
    assert finish(run, agent).status == "failed"
    assert abandoned_runs() == []
    assert agent.health.filed == [("planner", Symptom.LOOP)]


def test_a_run_that_gets_further_each_time_survives_any_number_of_crashes(start, finish):
    run = start()
    for _ in range(storage.MAX_RETRIES * 2):
        lease, state = take_and_die(run)
        lease.commit(
            columns_for(state), "running", StepRecord(turn=1, phase="search", planner="builtin")
        )
        Run.objects.update(lease_until=timezone.now() - timedelta(seconds=1))
    assert finish(run).status == "completed"


def test_runs_that_keep_dying_together_are_started_apart(start, monkeypatch):
    monkeypatch.setattr(storage, "random", random.Random(1))
    suspects, innocent = [start() for _ in range(8)], start()
    for run in [innocent, *suspects * (storage.SUSPECT_AFTER + 1)]:
        take_and_die(run)
    sweeps = [set(abandoned_runs()) for _ in range(20)]
    assert all(innocent.id in sweep and len(sweep) < 8 for sweep in sweeps)
    assert len(set.union(*sweeps)) == 9


def test_runs_are_deleted_after_the_set_days(start, finish, settings):
    settings.GIFTGENIUS_KEEP_RUNS_DAYS = 7
    old, recent = finish(start()), finish(start())
    for run, days in [(old, 7.1), (recent, 6.9)]:
        Run.objects.filter(id=run.id).update(updated_at=timezone.now() - timedelta(days=days))
    tidy_runs()
    assert list(Run.objects.all()) == [recent]
    assert set(Checkpoint.objects.values_list("run", flat=True)) == {recent.id}
