"""Where the guard reports, and learns which tools it may call."""

from dataclasses import dataclass
from typing import Protocol

from agents.guard.symptoms import ToolFailure

MODEL = "model"  # the model's name in the tool registry


@dataclass(frozen=True)
class CallReport:
    tool: str
    run_id: str
    seconds: float
    failure: ToolFailure | None  # its detail is already scrubbed


class Health(Protocol):
    async def unavailable(self) -> frozenset[str]:
        """The tools that are tripped or switched off."""

    async def record(self, report: CallReport) -> bool:
        """Count a call and file its failure. True tells this caller to send the canary."""

    async def record_canary(self, tool: str, failure: ToolFailure | None) -> float | None:
        """Trip the tool if the failure counts and has lasted; else say when to look again."""

    async def file(self, tool: str, run_id: str, problem: ToolFailure) -> None:
        """File an incident that is not held against the tool."""


class Unrecorded:
    """Every tool is on and nothing is kept: for runs that must leave no mark."""

    async def unavailable(self) -> frozenset[str]:
        return frozenset()

    async def record(self, report: CallReport) -> bool:
        return False

    async def record_canary(self, tool: str, failure: ToolFailure | None) -> float | None:
        return None

    async def file(self, tool: str, run_id: str, problem: ToolFailure) -> None:
        pass
