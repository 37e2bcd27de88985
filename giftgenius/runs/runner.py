"""Works on one run until its turn ends, holding its lease meanwhile."""

import asyncio
import logging
from contextlib import suppress

from django.conf import settings

from agents.agent import Agent
from agents.guard.guard import Guard, failure_from
from agents.journal import Progress, StepRecord
from agents.loop import run_turn
from agents.state import RunState
from giftgenius.database import DATABASE_DOWN, on_database_thread
from giftgenius.runs.assembly import the_agent
from giftgenius.runs.events import publish_change, publish_progress
from giftgenius.runs.models import Run
from giftgenius.runs.storage import Lease, LeaseLost, columns_for

logger = logging.getLogger(__name__)

RENEWALS_IN_A_LEASE = 4


class DatabaseJournal:
    def __init__(self, lease: Lease) -> None:
        self._lease = lease

    async def commit(self, state: RunState, step: StepRecord, progress: Progress) -> None:
        status = state.outcome.status if state.outcome else Run.Status.RUNNING
        await on_database_thread(self._lease.commit)(columns_for(state), status, step)
        if state.outcome:
            await publish_change(self._lease.run_id)
        else:
            await self.show(progress)

    async def show(self, progress: Progress) -> None:
        await publish_progress(self._lease.run_id, self._lease.revision, progress)


async def work_on(run_id: str, agent: Agent | None = None) -> RunState | None:
    """The state in which the turn ended, with shop data that the stored one may lack.

    None if the run was not ours to take, or was cancelled, lost or broken on the way.
    """
    taken = await on_database_thread(Lease.take)(run_id)
    if taken is None:
        return None
    lease, state = taken
    agent = agent or the_agent()
    try:
        async with asyncio.TaskGroup() as group:
            renewing = group.create_task(_keep_renewing(lease, state))
            await run_turn(agent, run_id, state, DatabaseJournal(lease))
            renewing.cancel()
    except asyncio.CancelledError:
        await on_database_thread(lease.release)()
        raise
    except ExceptionGroup as errors:
        await _give_up(agent, lease, state, errors)
        return None
    return state


async def _keep_renewing(lease: Lease, state: RunState) -> None:
    """Also how a cancel, which is only a flag in the database, reaches a slow step."""
    while True:
        await asyncio.sleep(settings.GIFTGENIUS_LEASE_SECONDS / RENEWALS_IN_A_LEASE)
        with suppress(*DATABASE_DOWN):
            if state.outcome is None and not await on_database_thread(lease.renew)():
                raise LeaseLost


async def _give_up(
    agent: Agent, lease: Lease, state: RunState, errors: ExceptionGroup[Exception]
) -> None:
    if errors.subgroup(LeaseLost):
        return
    if errors.subgroup(DATABASE_DOWN):
        logger.warning("The database is down; run %s goes on when its lease ends", lease.run_id)
        return
    logger.error("Run %s failed with %s", lease.run_id, type(errors.exceptions[0]).__name__)
    await on_database_thread(lease.fail)()
    await publish_change(lease.run_id)
    await Guard(agent.health, lease.run_id, state.private_words).file(
        "planner", failure_from(errors)
    )
