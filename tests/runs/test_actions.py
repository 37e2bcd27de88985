from datetime import timedelta

import pytest
from django.utils import timezone

from agents.knowledge.reading import Reading
from agents.run import turns
from agents.run.journal import StepRecord
from giftgenius.runs import actions
from giftgenius.runs.models import Run
from giftgenius.runs.storage import Lease, LeaseLost, columns_for
from tests.support.turns import Conversation, Shelf

STEP = StepRecord(turn=1, phase="search", planner="builtin")


def test_each_step_leaves_a_checkpoint(start, finish):
    run = start()
    assert finish(run).status == "completed"
    phases = [checkpoint.step["phase"] for checkpoint in run.checkpoints.all()]
    assert phases == ["collect_profile", "search", "filter", "format"]


def test_one_submission_is_one_run(start):
    first, second = (start(owner="a", request_key="k") for _ in range(2))
    assert first.id == second.id != start(owner="b", request_key="k").id


@pytest.mark.parametrize(
    ("text", "cause"), [("x" * 4001, "4,001 characters"), (" \0\n", "Tell me")]
)
def test_unusable_text_starts_nothing(start, text, cause):
    with pytest.raises(actions.BadRequest, match=cause):
        start(text)
    assert not Run.objects.exists()


def test_a_browsers_line_breaks_count_once(start):
    assert start("a\r\n" * 2000).load_state().turn.text.count("\n") == 1999


def test_a_stale_answer_changes_nothing(start, finish):
    run = start("my niece is 6 and loves unicorns")
    finish(run)
    stale = Run.objects.get(id=run.id)
    assert actions.say(run, "$20")
    finish(run)
    assert not actions.say(stale, "$90")
    assert finish(run).profile.budget_max == 20


def test_a_card_that_is_not_shown_cannot_be_refined(start, finish):
    run = start()
    finish(run)
    assert not actions.refine_card(run, "not_for_them", "idea:invented")


def test_one_process_holds_a_run_until_its_lease_ends(start):
    run = start()
    first, state = Lease.take(run.id)
    assert Lease.take(run.id) is None
    Run.objects.update(lease_until=timezone.now() - timedelta(seconds=1))
    assert Lease.take(run.id) is not None
    with pytest.raises(LeaseLost):
        first.commit(columns_for(state), "running", STEP)


def test_a_cancel_stops_the_next_commit_and_the_run_can_be_tried_again(start, finish):
    run = start()
    lease, state = Lease.take(run.id)
    assert actions.cancel(run)
    with pytest.raises(LeaseLost):
        lease.commit(columns_for(state), "running", STEP)
    assert finish(run).status == "cancelled"
    assert actions.try_again(run)
    assert finish(run).status == "completed"


def test_a_shortlist_is_set_aside_though_the_move_to_another_person_was_cancelled(
    start, finish, monkeypatch
):
    run = start()
    finish(run, Conversation().agent)
    picks = run.load_state().picks
    Run.objects.update(channel=Run.Channel.WEB, share_token="hers")
    monkeypatch.setattr(turns, "read_request", lambda *_: Reading(new_recipient=True))
    actions.say(run, "now my dad")
    actions.cancel(run)
    actions.say(run, "I mean my uncle")
    hers = Run.objects.get(share_token="hers")
    assert (hers.id != run.id, hers.status, hers.load_state().picks) == (True, "completed", picks)


def test_a_crash_fails_the_run_kindly(start, finish):
    class Broken(Shelf):
        async def is_set_up(self):
            raise RuntimeError("/srv/secret/path")

    talk = Conversation(Broken())
    result = finish(start(), talk.agent)
    assert result.status == "failed"
    assert "/srv" not in result.model_dump_json()
    assert talk.health.filed == [("planner", "stack_trace")]
