"""Works on one run until its turn ends, holding its lease meanwhile."""

import asyncio
import logging
import time
from contextlib import suppress

from django.conf import settings

from agents.agent import Agent
from agents.guard.guard import Guard, failure_from
from agents.guard.symptoms import Symptom, ToolFailure
from agents.loop import run_turn
from agents.run.journal import Progress, StepRecord
from agents.run.phases import Phase
from agents.run.state import RunState, Turn, any_searching
from giftgenius.process.database import DATABASE_DOWN, on_database_thread
from giftgenius.process.logs import current_run
from giftgenius.runs.agent import held_to, the_agent
from giftgenius.runs.events import publish_change, publish_progress
from giftgenius.runs.models import Run
from giftgenius.runs.spending import is_capped, within_token_cap
from giftgenius.runs.storage import KeepsCrashing, Lease, LeaseLost, columns_for
from giftgenius.runs.tallies import tallies

logger = logging.getLogger(__name__)

RENEWALS_IN_A_LEASE = 4
CRASHING = ToolFailure(Symptom.LOOP, "Each process that took up this run died in the same step")

_turns_in_progress: list[str] = []  # the last one to end saves the tallies


class DatabaseJournal:
    def __init__(self, lease: Lease) -> None:
        self._lease = lease
        self._shown: Progress | None = None
        self._held: list[StepRecord] = []

    async def commit(self, state: RunState, step: StepRecord, progress: Progress) -> None:
        status = state.outcome.status if state.outcome else Run.Status.RUNNING
        tallies.count_step(step)  # its tokens are spent, even if it cannot be committed
        if progress.phase is Phase.FILTER and state.turn.planner == "model" and not self._held:
            # Filtering for a model waits for nothing, so one write serves both steps.
            self._held = [step]
            await self.show(progress)
            return
        before, self._held, ended = self._held, [], state if state.outcome else None
        commit = on_database_thread(self._lease.commit)
        await commit(columns_for(state), status, step, ended, before)
        if state.outcome:
            _note_ending(state.turn, status)
            await publish_change(self._lease.run_id)
        else:
            await self.show(progress)

    async def show(self, progress: Progress) -> None:
        self._shown = progress
        await publish_progress(self._lease.run_id, self._lease.revision, progress)

    async def show_again(self) -> None:
        """A search in flight is in no checkpoint, so a socket that opened late has not seen it."""
        if self._shown and any_searching(self._shown.sources):
            await self.show(self._shown)


async def work_on(run_id: str, agent: Agent | None = None) -> RunState | None:
    """The state in which the turn ended, with shop data that the stored one may lack.

    None if the run was not ours to take, or was cancelled, lost or broken on the way.
    """
    token = current_run.set(run_id)
    _turns_in_progress.append(run_id)
    try:
        return await _take_and_work(run_id, agent or the_agent())
    finally:
        _turns_in_progress.remove(run_id)
        current_run.reset(token)
        if tallies.are_due or not _turns_in_progress:
            with suppress(*DATABASE_DOWN):
                await on_database_thread(tallies.save)()


async def _take_and_work(run_id: str, agent: Agent) -> RunState | None:
    try:
        capped, taken = await on_database_thread(_take)(run_id, agent)
    except KeepsCrashing:
        await _announce_failure(run_id, "its step keeps being interrupted")
        await agent.health.file("planner", run_id, CRASHING)
        return None
    if taken is None:
        return None
    lease, state = taken
    journal = DatabaseJournal(lease)
    try:
        async with asyncio.TaskGroup() as group:
            renewing = group.create_task(_keep_renewing(lease, state, journal))
            agent = await within_token_cap(agent, run_id) if capped else agent
            agent = await held_to(agent, state, lease.scope, lease.embed)
            await run_turn(agent, run_id, state, journal, lease.waited)
            renewing.cancel()
    except asyncio.CancelledError:
        with suppress(*DATABASE_DOWN):
            await on_database_thread(lease.release)()
        raise
    except ExceptionGroup as errors:
        await _give_up(agent, lease, state, errors)
        return None
    return state


def _take(run_id: str, agent: Agent) -> tuple[bool, tuple[Lease, RunState] | None]:
    """In one visit to the database thread, for each costs more than its queries."""
    return is_capped(agent), Lease.take(run_id)


async def _keep_renewing(lease: Lease, state: RunState, journal: DatabaseJournal) -> None:
    """Also how a cancel, which is only a flag in the database, reaches a slow step."""
    pause = settings.GIFTGENIUS_LEASE_SECONDS / RENEWALS_IN_A_LEASE
    while True:
        await asyncio.sleep(pause)
        while (too_soon := lease.written_at + pause - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(too_soon)
        with suppress(*DATABASE_DOWN):
            if state.outcome is None and not await on_database_thread(lease.renew)():
                raise LeaseLost
        await journal.show_again()


async def _give_up(
    agent: Agent, lease: Lease, state: RunState, errors: ExceptionGroup[Exception]
) -> None:
    if errors.subgroup(LeaseLost):
        logger.info("Turn %d was cancelled or taken over", state.turn.number)
        return
    if errors.subgroup(DATABASE_DOWN):
        logger.warning("The database is down; the run goes on when its lease ends")
        return
    await on_database_thread(lease.fail)()
    await _announce_failure(lease.run_id, "of a fault", errors.exceptions[0])
    await Guard(agent.health, lease.run_id, state.private_words).file(
        "planner", failure_from(errors)
    )


async def _announce_failure(run_id: str, cause: str, error: Exception | None = None) -> None:
    logger.error("The turn failed because %s", cause, exc_info=error)
    tallies.count_turn(Run.Status.FAILED.value)
    await publish_change(run_id)


def _note_ending(turn: Turn, status: str) -> None:
    tallies.count_turn(status)
    logger.info(
        "Turn %d ended: status=%s planner=%s stopped_by=%s model_steps=%d seconds=%.2f",
        *(turn.number, status, turn.planner, turn.stopped_by or "-"),
        *(turn.model_steps, turn.active_seconds),
    )
