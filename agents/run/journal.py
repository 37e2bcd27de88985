"""What the loop tells the outside: progress as it happens, and a record of each step."""

from typing import Protocol

from pydantic import BaseModel

from agents.domain.profile import Profile
from agents.guard.symptoms import Symptom
from agents.run.history import Reply
from agents.run.phases import Phase
from agents.run.state import PlannerName, RunState, SourceState, StopReason


class Progress(BaseModel, frozen=True):
    phase: Phase
    profile: Profile
    sources: dict[str, SourceState]


class CallRecord(BaseModel):
    tool: str
    arguments: str
    reply: Reply | None = None  # null when the turn's deadline cut the call off
    ran: bool = False  # false for a refusal or a repeat
    seconds: float = 0.0
    symptom: Symptom | None = None


class StepRecord(BaseModel):
    """For staff. Like the history, it holds no shop data."""

    turn: int
    phase: Phase
    planner: PlannerName
    calls: list[CallRecord] = []
    skipped_tool: str = ""  # the step was taken without this tool
    went_without: list[str] = []  # the tools that were out, or failed, from this step on
    model_seconds: float = 0.0
    model_symptom: Symptom | None = None
    tokens_in: int = 0
    tokens_out: int = 0
    seconds: float = 0.0
    stopped_by: StopReason | None = None


class Journal(Protocol):
    async def commit(self, state: RunState, step: StepRecord, progress: Progress) -> None:
        """Store the checkpoint, then tell whoever is watching. Raise to stop the turn."""

    async def show(self, progress: Progress) -> None:
        """Tell whoever is watching about work that is not committed yet."""
