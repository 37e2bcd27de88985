"""The Procrastinate job that works on a run. Only the set-up with workers imports this."""

import asyncio

from procrastinate.contrib.django import app

from giftgenius.process.jobs import defer
from giftgenius.runs.dispatch import dispatcher


# Queued jobs outlive an upgrade, so its name and argument must stay.
@app.task(name="run", priority=1)
async def run(run_id: str) -> None:
    """It is not retried: whatever stops it, the run's lease ends and a worker takes it up."""
    if task := dispatcher.work_on(run_id):
        await asyncio.wait([task])


def defer_run(run_id: str) -> None:
    defer(run, run_id=run_id)
