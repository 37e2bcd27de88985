import asyncio

import pytest

from agents.guard.clock import queueing
from agents.guard.symptoms import Symptom, ToolFailure
from tests.support.turns import Conversation, Shelf, for_ever, unicorns


def second_shop(**options):
    return Shelf(unicorns(prefix="second"), name="search_gifts_second", **options)


async def test_sources_are_searched_at_the_same_time():
    both_started = asyncio.Barrier(2)
    talk = Conversation(Shelf(wait=both_started.wait), second_shop(wait=both_started.wait))
    state = await talk.say()
    assert [source.state for source in state.turn.sources.values()] == ["found", "found"]


async def test_each_source_shows_its_own_state_while_others_are_searching():
    talk = Conversation(Shelf(), second_shop(wait=for_ever), tool_seconds=0.3)
    await talk.say()
    seen = [[(s.state, s.count) for s in progress.sources.values()] for progress in talk.shown]
    assert [("searching", 0), ("searching", 0)] in seen
    assert [("found", 12), ("searching", 0)] in seen
    assert seen[-1] == [("found", 12), ("unavailable", 0)]
    assert talk.status == "completed"
    assert talk.health.counted == [("search_gifts_second", "timeout")]


async def test_a_transient_error_is_retried_once():
    talk = Conversation(Shelf(errors=[ConnectionResetError()]))
    state = await talk.say()
    assert (talk.status, state.turn.notices, talk.health.counted) == ("completed", [], [])


@pytest.mark.parametrize(
    ("error", "attempts"),
    [(ConnectionResetError(), 2), (ToolFailure(Symptom.CREDENTIALS), 1), (KeyError("x"), 1)],
)
async def test_a_failed_source_is_not_called_again_in_that_turn(error, attempts):
    talk = Conversation(Shelf([]), second_shop(errors=[error] * 9))
    await talk.say()
    assert len(talk.sources[0].searches) > 1
    assert len(talk.sources[1].searches) == attempts
    assert len(talk.health.counted) == 1


async def test_every_source_down_is_said_as_such():
    talk = Conversation(Shelf(errors=[KeyError()]), second_shop(), off=["search_gifts_second"])
    state = await talk.say()
    assert talk.codes == ["sources_down"]
    assert {notice.tool for notice in state.turn.notices} == {"search_gifts", "search_gifts_second"}
    assert talk.sources[1].searches == []


@pytest.mark.parametrize("tool", ["save_profile", "filter_and_score_gifts", "format_gift_cards"])
async def test_the_hard_rules_hold_whichever_tool_is_off(tool):
    talk = Conversation(Shelf(unicorns([12, 13, 14, 15, 16, 40, 41])), off=[tool])
    state = await talk.say("my niece is 6 and loves unicorns, up to $25, no puzzles")
    assert sorted(talk.prices) == [12, 14, 15, 16]
    assert [notice.tool for notice in state.turn.notices] == [tool]
    assert tool not in [report.tool for report in talk.health.reports]


async def test_without_questions_the_run_goes_on_with_assumptions():
    talk = Conversation(off=["ask_user"])
    await talk.say("my niece is 6 and loves unicorns")
    assert talk.status == "completed"
    assert "assumed_budget" in talk.codes


async def test_the_deadline_ends_the_turn_with_what_is_ready_and_blames_no_tool():
    stock = unicorns([12, 13, 14, 99])
    talk = Conversation(Shelf(stock), second_shop(wait=for_ever), turn_seconds=1.5)
    state = await talk.say()
    assert (talk.status, state.turn.stopped_by) == ("timed_out", "timeout")
    assert talk.prices == [12, 13, 14]
    assert talk.health.counted == []
    assert talk.health.filed == [("search_gifts_second", "limit_reached")]


async def test_time_in_our_own_queues_is_not_held_against_a_tool():
    async def long_queue():
        with queueing():
            await asyncio.sleep(0.9)

    talk = Conversation(Shelf(wait=long_queue), tool_seconds=0.6)
    state = await talk.say()
    assert (talk.status, state.turn.notices) == ("completed", [])


async def test_a_cancelled_turn_reports_no_failure():
    talk = Conversation(Shelf(wait=for_ever))
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0.3):
            await talk.say()
    assert talk.health.counted == []
