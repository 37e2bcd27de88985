"""The Procrastinate jobs. Only the set-up with workers imports this."""

from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.utils.module_loading import import_string
from procrastinate import RetryStrategy
from procrastinate.contrib.django import app
from procrastinate.exceptions import ConnectorException
from procrastinate.jobs import Status
from procrastinate.tasks import Task

from giftgenius.process.background import in_own_thread
from giftgenius.process.periodic import EVERY_MINUTE

CALL_RETRIES = 2
STALLED_AFTER_SECONDS = 30


# Queued jobs outlive an upgrade, so the names and arguments of these must stay.
@app.task(name="call", retry=RetryStrategy(max_attempts=CALL_RETRIES, wait=5))
async def call(path: str, args: list[Any]) -> None:
    await in_own_thread(import_string(path), *args)


@app.task(name="scheduled")
async def scheduled(timestamp: int, path: str) -> None:
    await in_own_thread(import_string(path))


for _path in EVERY_MINUTE:
    app.periodic(
        cron="* * * * *", periodic_id=_path, queueing_lock=_path, task_kwargs={"path": _path}
    )(scheduled)


@app.periodic(cron="* * * * *")
@app.task(name="recover", queueing_lock="recover")
async def recover(timestamp: int) -> None:
    """Start a dead worker's imports again. Its runs and scheduled work need no help."""
    manager = app.job_manager
    for job in await manager.get_stalled_jobs(seconds_since_heartbeat=STALLED_AFTER_SECONDS):
        if job.task_name == call.name and job.attempts < CALL_RETRIES:
            await manager.retry_job(job)
        else:
            await manager.finish_job(job, Status.FAILED, delete_job=True)


def defer_call(function: Callable[..., object], args: tuple[object, ...]) -> None:
    defer(call, path=f"{function.__module__}.{function.__name__}", args=list(args))


def defer(task: Task[Any, Any, Any], **arguments: Any) -> None:
    """On Django's connection, and so in the caller's transaction."""
    try:
        task.defer(**arguments)
    except ConnectorException as error:
        raise OperationalError("The job could not be queued") from error
