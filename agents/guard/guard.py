"""The one way in which a tool or the model is called."""

import asyncio
import random
import traceback
from collections.abc import Awaitable, Callable, Iterable
from contextvars import Context
from typing import TypeVar

import httpx2

from agents.guard.clock import queueing, time_limit
from agents.guard.health import CallReport, Health
from agents.guard.own_trouble import is_our_error, our_delay
from agents.guard.scrubbing import scrub
from agents.guard.symptoms import Symptom, ToolFailure

T = TypeVar("T")

RETRY_PAUSE_SECONDS = (0.05, 0.25)

_second_looks: set[asyncio.Task[None]] = set()


class Guard:
    """Times, retries and reports the calls of one turn."""

    def __init__(self, health: Health, run_id: str, private: Callable[[], Iterable[str]]) -> None:
        self._health = health
        self._run_id = run_id
        self._private = private
        self._canaries: list[asyncio.Task[None]] = []

    async def call(
        self,
        tool: str,
        attempt: Callable[[], Awaitable[T]],
        *,
        seconds: float,
        idempotent: bool,
        canary: Callable[[], Awaitable[object]],
        excuse: Callable[[ToolFailure], ToolFailure] = lambda failure: failure,
    ) -> T | ToolFailure:
        """A cancelled call, whether by the user or by the turn's deadline, is not reported."""
        outcome, spent = await _within(seconds, attempt, idempotent)
        failure = self._scrubbed(excuse(outcome)) if isinstance(outcome, ToolFailure) else None
        with queueing():
            canary_due = await self._health.record(CallReport(tool, self._run_id, spent, failure))
        if canary_due:
            # In the background, so that this user does not wait for a second failure.
            self._canaries.append(
                asyncio.create_task(self._send_canary(tool, canary, seconds), context=Context())
            )
        return failure or outcome

    async def file(self, tool: str, problem: ToolFailure) -> None:
        with queueing():
            await self._health.file(tool, self._run_id, self._scrubbed(problem))

    async def settle(self) -> None:
        await asyncio.gather(*self._canaries)

    async def _send_canary(
        self, tool: str, canary: Callable[[], Awaitable[object]], seconds: float, after: float = 0
    ) -> None:
        await asyncio.sleep(after)
        outcome, _ = await _within(seconds, canary, idempotent=False)
        failure = self._scrubbed(outcome) if isinstance(outcome, ToolFailure) else None
        if pause := await self._health.record_canary(tool, failure):
            # Nobody waits for this one. If the process ends first, the next failure sends it.
            again = self._send_canary(tool, canary, seconds, after=pause)
            task = asyncio.create_task(again, context=Context())
            _second_looks.add(task)
            task.add_done_callback(_second_looks.discard)

    def _scrubbed(self, failure: ToolFailure) -> ToolFailure:
        return ToolFailure(failure.symptom, scrub(failure.detail, self._private()))


async def _within(
    seconds: float, attempt: Callable[[], Awaitable[T]], idempotent: bool
) -> tuple[T | ToolFailure, float]:
    try:
        async with time_limit(seconds) as clock:
            outcome = await _once(attempt)
            if idempotent and isinstance(outcome, ToolFailure) and outcome.transient:
                await asyncio.sleep(random.uniform(*RETRY_PAUSE_SECONDS))
                outcome = await _once(attempt)
            return outcome, clock.spent
    except TimeoutError as error:
        if delay := await our_delay(error):
            return ToolFailure(Symptom.OWN_TROUBLE, delay), seconds
        return ToolFailure(Symptom.TIMEOUT, f"No answer within {seconds:g} s"), seconds


async def _once(attempt: Callable[[], Awaitable[T]]) -> T | ToolFailure:
    try:
        return await attempt()
    except Exception as error:
        return failure_from(error)


def failure_from(error: BaseException) -> ToolFailure:
    if isinstance(error, ToolFailure):
        return error
    if isinstance(error, BaseExceptionGroup):
        return failure_from(error.exceptions[0])
    summary = f"{type(error).__name__}: {error}"
    if is_our_error(error):
        return ToolFailure(Symptom.OWN_TROUBLE, summary)
    if isinstance(error, TimeoutError | httpx2.TimeoutException):
        return ToolFailure(Symptom.TIMEOUT, summary)
    if isinstance(error, ConnectionError | httpx2.TransportError):
        return ToolFailure(Symptom.CONNECTION, summary)
    frames = "".join(traceback.format_tb(error.__traceback__, limit=-3))
    return ToolFailure(Symptom.STACK_TRACE, f"{summary}\n{frames}")
