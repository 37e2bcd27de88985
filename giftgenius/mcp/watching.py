"""Follows a turn that the dispatcher or a worker is taking, and reports each of its steps."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from channels.layers import get_channel_layer
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_noop

from agents.run.phases import Phase
from giftgenius.mcp.turns import find_run
from giftgenius.process.background import spawn
from giftgenius.process.database import DATABASE_DOWN, on_database_thread
from giftgenius.runs.events import group_of
from giftgenius.runs.models import Run

logger = logging.getLogger(__name__)

POLL_SECONDS = 1.0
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
    turn, reported = run.turn, 1
    await report(reported, f"runId: {run.id}")

    moved = asyncio.Event()
    listener = spawn(_listen(run.id, moved))
    try:
        while run.is_running and run.turn == turn and (left := deadline - time.monotonic()) > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(moved.wait(), min(left, POLL_SECONDS))
            moved.clear()
            with suppress(*DATABASE_DOWN):
                run, steps = await on_database_thread(_catch_up)(run)
                for step in steps:
                    reported += 1
                    await report(reported, step)
    finally:
        listener.cancel()
    return run


def _catch_up(seen: Run) -> tuple[Run, list[str]]:
    """Steps come from the checkpoints, so none is missed however quickly they were taken."""
    if Run.objects.filter(id=seen.id, revision=seen.revision).exists():
        return seen, []
    run = find_run(seen.id)
    steps = run.checkpoints.filter(revision__gt=seen.revision, revision__lte=run.revision)
    phases = [Phase(step["phase"]) for step in steps.values_list("step", flat=True)]
    with translation.override(run.load_state().language):
        return run, [translation.gettext(STEP_MESSAGES[phase]) for phase in phases]


async def _listen(run_id: str, moved: asyncio.Event) -> None:
    """Events only cut the wait short: without them, polling still sees everything."""
    layer = get_channel_layer()
    if layer is None:
        return
    try:
        channel = await layer.new_channel()
        await layer.group_add(group_of(run_id), channel)
        try:
            while True:
                moved.set()  # first of all for what happened before joining
                await layer.receive(channel)
        finally:
            await layer.group_discard(group_of(run_id), channel)
    except Exception as error:
        logger.warning("Could not listen for progress: %s", type(error).__name__)
