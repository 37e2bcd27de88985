"""Follows a turn that the dispatcher or a worker is taking, and reports each of its steps."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings
from django.db.models import QuerySet
from django.utils import translation
from django.utils.translation import gettext_noop

from agents.run.phases import Phase
from giftgenius.mcp.turns import find_run
from giftgenius.process.background import spawn
from giftgenius.process.database import DATABASE_DOWN, on_database_thread
from giftgenius.process.prepared import Prepared
from giftgenius.runs.events import group_of
from giftgenius.runs.models import Checkpoint, Run

logger = logging.getLogger(__name__)

POLL_SECONDS = 1.0
POLL_SECONDS_WHILE_LISTENING = 3.0
QUEUEING_SECONDS = 10.0
LONGEST_WAIT_SECONDS = 50.0  # many clients give up on a call after a minute

STEP_MESSAGES = {
    Phase.COLLECT_PROFILE: gettext_noop("Read the request"),
    Phase.SEARCH: gettext_noop("Searched for gifts"),
    Phase.FILTER: gettext_noop("Checked what fits"),
    Phase.FORMAT: gettext_noop("Chose the gifts"),
}

Report = Callable[[int, str], Awaitable[None]]


async def watch(run: Run, report: Report) -> Run:
    """The run when its turn has ended, or as it stands when the wait is up."""
    wait = min(settings.GIFTGENIUS_LIMITS.turn_seconds + QUEUEING_SECONDS, LONGEST_WAIT_SECONDS)
    deadline = time.monotonic() + wait
    turn, language, reported = run.turn, run.load_state().language, 1
    await report(reported, f"runId: {run.id}")

    moved = asyncio.Event()
    listener = spawn(_listen(run.id, run.revision, moved))
    listener.add_done_callback(lambda _: moved.set())
    try:
        while run.is_running and run.turn == turn and (left := deadline - time.monotonic()) > 0:
            pause = POLL_SECONDS if listener.done() else POLL_SECONDS_WHILE_LISTENING
            with suppress(TimeoutError):
                async with asyncio.timeout(min(left, pause)):
                    await moved.wait()
            moved.clear()
            with suppress(*DATABASE_DOWN):
                run, phases = await on_database_thread(_catch_up)(run)
                for phase in phases:
                    reported += 1
                    await report(reported, _message_for(phase, language))
    finally:
        listener.cancel()
    return run


def _catch_up(seen: Run) -> tuple[Run, list[Phase]]:
    """Steps come from the checkpoints, so none is missed however quickly they were taken."""
    run = find_run(seen.id)
    if run.revision == seen.revision:
        return seen, []
    steps = _steps.rows(run.id, seen.revision, run.revision)
    return run, [Phase(step["phase"]) for (step,) in steps]


def _message_for(phase: Phase, language: str) -> str:
    with translation.override(language):
        return translation.gettext(STEP_MESSAGES[phase])


@Prepared
def _steps(run_id: str, after: int, until: int) -> QuerySet[Checkpoint, tuple[Any]]:
    steps = Checkpoint.objects.filter(run=run_id, revision__gt=after, revision__lte=until)
    return steps.values_list("step")


async def _listen(run_id: str, revision: int, moved: asyncio.Event) -> None:
    """Events only cut the wait short: without them, polling still sees everything."""
    layer = get_channel_layer()
    if layer is None:
        return
    try:
        channel = await layer.new_channel()
        await layer.group_add(group_of(run_id), channel)
        try:
            moved.set()  # for what happened before joining
            while True:
                event = await layer.receive(channel)
                if event.get("revision") != revision:  # else it is progress within a step
                    revision = event.get("revision", revision)
                    moved.set()
        finally:
            await layer.group_discard(group_of(run_id), channel)
    except Exception as error:
        logger.warning("Could not listen for progress: %s", type(error).__name__)
