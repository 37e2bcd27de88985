"""Runs a request with one chosen fault. Nothing is stored, counted or filed."""

from dataclasses import dataclass

from django.conf import settings
from django.utils import timezone

from agents.domain.profile import Profile
from agents.drills.faults import with_fault
from agents.drills.rehearsal import Rehearsal
from agents.guard.symptoms import Symptom, ToolFailure
from agents.run.journal import StepRecord
from agents.run.state import RunState
from agents.run.turns import first_turn
from giftgenius.health.registry import tools_in_trouble
from giftgenius.health.side_loop import wait_for
from giftgenius.runs.agent import the_agent, warm_up
from giftgenius.runs.models import Run


@dataclass(frozen=True)
class Drill:
    run: Run  # never saved
    state: RunState
    steps: list[StepRecord]
    caught: ToolFailure | None  # null if the run never called the tool


def run_drill(text: str, tool: str, fault: Symptom | None) -> Drill:
    """With no fault, the tool is treated as tripped. Tools that are really out stay out."""
    warm_up()
    off = frozenset(each.name for each in tools_in_trouble() if each.is_out)
    rehearsal = Rehearsal(off - {tool} if fault else off | {tool})
    state = first_turn(
        text,
        Profile(),
        today=timezone.localdate(),
        home_country=settings.GIFTGENIUS_COUNTRY,
        language="en",
    )
    wait_for(rehearsal.play(with_fault(the_agent(), tool, fault or Symptom.EMPTY), state))
    now, call = timezone.now(), rehearsal.first_call(tool)
    status = state.outcome.status if state.outcome else Run.Status.FAILED
    run = Run(channel=Run.Channel.WEB, status=status, created_at=now, updated_at=now)
    return Drill(run, state, rehearsal.steps, call.failure if call else None)
