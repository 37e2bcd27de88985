"""A planner chooses the calls of one step. Code fixes everything around it."""

from collections.abc import Sequence
from typing import Protocol

from agents.run.history import Decision
from agents.run.phases import Phase
from agents.run.state import RunState
from agents.tools.base import AnyTool


class Planner(Protocol):
    async def decide(
        self, state: RunState, phase: Phase, offered: Sequence[AnyTool]
    ) -> Decision: ...


class RemotePlanner(Planner, Protocol):
    async def run_canary(self) -> object:
        """Answer a fixed request, or raise."""
