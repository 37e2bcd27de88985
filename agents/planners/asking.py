"""One call to the model, through its gate and the guard."""

from collections.abc import Awaitable, Callable

from agents.guard.gate import Gate, Passage
from agents.guard.guard import Guard
from agents.guard.health import MODEL
from agents.guard.symptoms import Symptom, ToolFailure
from agents.planners.base import RemotePlanner
from agents.run.history import Decision

BACKLOG = ToolFailure(Symptom.OWN_TROUBLE, "The call waited behind our other calls to the model")


async def ask_through(
    gate: Gate,
    guard: Guard,
    model: RemotePlanner,
    decide: Callable[[], Awaitable[Decision]],
    *,
    seconds: float,
    patience: float,
) -> Decision | ToolFailure:
    """Raises `Overflow` if the call cannot start within `patience`."""
    passages: list[Passage] = []

    async def attempt() -> Decision:
        with gate.watching() as passage:
            passages.append(passage)
            return await decide()

    def excuse(failure: ToolFailure) -> ToolFailure:
        is_slow = failure.symptom in (Symptom.TIMEOUT, Symptom.STALLED)
        return BACKLOG if is_slow and any(map(gate.was_held_up, passages)) else failure

    async def canary() -> object:
        async with gate.alone():
            return await model.run_canary()

    async with gate.place(patience):
        return await guard.call(
            MODEL, attempt, seconds=seconds, idempotent=True, canary=canary, excuse=excuse
        )
