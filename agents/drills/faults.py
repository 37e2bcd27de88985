"""Breaks one tool, or the model, in a copy of the agent. The real guard has to catch it."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from copy import copy
from dataclasses import dataclass, replace

import httpx2

from agents.agent import Agent
from agents.guard.health import MODEL
from agents.guard.http import MAX_REPLY_BYTES, STALL_SECONDS, failure_for_status, read_json
from agents.guard.symptoms import Symptom
from agents.planners.completions import read_completion
from agents.run.history import Decision
from agents.run.phases import Phase
from agents.run.state import RunState
from agents.tools.base import AnyTool, Arguments

EVIDENCE = "db-7.internal.invalid api_key=sk-drill-0000000000"
DRIP_SECONDS = 0.1

_REPLIES = {
    Symptom.EMPTY: (200, ""),
    Symptom.BAD_OBJECT: (200, "<Response object at 0x7f3a2c1b9d50> {}"),
    Symptom.CUT_OFF_JSON: (200, '{"served_by": "{}", "results": [{"title": "Stonew'),
    Symptom.HTML_PAGE: (200, "<html><head><title>Bad Gateway</title></head><body>{}</body></html>"),
    Symptom.WRONG_SHAPE: (200, '{"served_by": "{}"}'),
    Symptom.CREDENTIALS: (401, '{"error": "Invalid key for {}"}'),
    Symptom.SERVER_ERROR: (503, '{"error": "No answer from {}"}'),
    Symptom.RATE_LIMITED: (429, '{"error": "Slow down, says {}"}'),
}
FAULTS = (
    Symptom.CONNECTION,
    Symptom.TIMEOUT,
    Symptom.STALLED,
    Symptom.STACK_TRACE,
    *_REPLIES,
    Symptom.TOO_LARGE,
)


def with_fault(agent: Agent, name: str, fault: Symptom, evidence: str = EVIDENCE) -> Agent:
    """It counts as set up, even if it is not. `evidence` is in the error, and must not get out."""
    limits = agent.limits
    seconds = limits.model_seconds if name == MODEL else limits.tool_seconds
    broken = Broken(fault, evidence, stall_seconds=min(STALL_SECONDS, seconds / 2))
    if name == MODEL:
        return replace(agent, model=broken)
    # A copy keeps the tool's class, by which the loop and the planners know it.
    tool = copy(agent.tools[name])
    vars(tool).update(run=broken.run, is_set_up=broken.is_set_up)
    return replace(agent, tools=agent.tools | {name: tool})


@dataclass(frozen=True)
class Broken:
    """Stands in for a tool's work, or for the model."""

    fault: Symptom
    evidence: str
    stall_seconds: float

    async def is_set_up(self) -> bool:
        return True

    async def run(self, args: Arguments, state: RunState) -> object:
        return await self._answer()

    async def decide(self, state: RunState, phase: Phase, offered: Sequence[AnyTool]) -> Decision:
        return await self.run_canary()

    async def run_canary(self) -> Decision:
        return read_completion(await self._answer(), [])

    async def _answer(self) -> object:
        response = await self._response()
        if response.is_error:
            raise failure_for_status(response.status_code, response.text)
        return await read_json(response, self.stall_seconds)

    async def _response(self) -> httpx2.Response:
        match self.fault:
            case Symptom.CONNECTION:
                raise httpx2.ConnectError(f"[Errno 111] Connection refused by {self.evidence}")
            case Symptom.STACK_TRACE:
                raise KeyError(self.evidence)
            case Symptom.TIMEOUT:
                return await asyncio.Future[httpx2.Response]()  # which nothing completes
            case Symptom.STALLED:
                return httpx2.Response(200, content=_drip())
            case Symptom.TOO_LARGE:
                return httpx2.Response(200, content=bytes(MAX_REPLY_BYTES + 1))
        status, body = _REPLIES[self.fault]
        return httpx2.Response(status, text=body.replace("{}", self.evidence))


async def _drip() -> AsyncIterator[bytes]:
    while True:
        yield b" "
        await asyncio.sleep(DRIP_SECONDS)
