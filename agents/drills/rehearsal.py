"""Runs that leave no mark: the real loop, with its health and journal kept in memory."""

from dataclasses import dataclass, field, replace

from agents.agent import Agent
from agents.guard.gate import Gate
from agents.guard.health import CallReport, Unrecorded
from agents.loop import run_turn
from agents.run.journal import Progress, StepRecord
from agents.run.state import RunState


@dataclass
class Rehearsal(Unrecorded):
    off: frozenset[str] = frozenset()
    reports: list[CallReport] = field(default_factory=list)
    steps: list[StepRecord] = field(default_factory=list)

    async def play(self, agent: Agent, state: RunState) -> None:
        # A gate belongs to one event loop, and a rehearsal may have another.
        await run_turn(replace(agent, health=self, gate=Gate()), "", state, self)

    def first_call(self, tool: str) -> CallReport | None:
        return next((report for report in self.reports if report.tool == tool), None)

    async def unavailable(self) -> frozenset[str]:
        return self.off

    async def record(self, report: CallReport) -> bool:
        self.reports.append(report)
        return False

    async def commit(self, state: RunState, step: StepRecord, progress: Progress) -> None:
        self.steps.append(step)

    async def show(self, progress: Progress) -> None:
        pass
