"""Tells a run's watchers that it has moved. The database is the truth: an event may be lost."""

import asyncio
import logging
import time

from channels.layers import get_channel_layer

from agents.run.journal import Progress

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 2.0
REST_SECONDS = 3.0

_resting_until = 0.0


def group_of(run_id: str) -> str:
    return f"run.{run_id}"


async def publish_progress(run_id: str, revision: int, progress: Progress) -> None:
    """The event holds all that the stepper shows, so that watchers need not load the run."""
    payload = {"revision": revision, "progress": progress.model_dump_json()}
    await _publish(run_id, {"type": "run.progress", **payload})


async def publish_change(run_id: str) -> None:
    await _publish(run_id, {"type": "run.changed"})


async def _publish(run_id: str, event: dict[str, object]) -> None:
    """A Redis that has stopped answering must not hold up every step. Watchers also poll."""
    global _resting_until
    layer = get_channel_layer()
    if layer is None or time.monotonic() < _resting_until:
        return
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await layer.group_send(group_of(run_id), event)
    except Exception as error:
        _resting_until = time.monotonic() + REST_SECONDS
        logger.warning("Could not publish progress: %s", type(error).__name__)
