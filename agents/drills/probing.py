"""Finds out whether a request can really get to each tool, whatever the registry declares."""

import asyncio
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from agents.agent import Agent
from agents.domain.profile import Profile
from agents.drills.rehearsal import Rehearsal
from agents.gating import needed_tool
from agents.guard.guard import failure_from
from agents.guard.health import MODEL
from agents.guard.scrubbing import scrub
from agents.guard.symptoms import Symptom, ToolFailure
from agents.knowledge.reading.result import Reading
from agents.planners.base import Planner
from agents.run.canary import canary_state, searched_canary_state
from agents.run.history import Call, Decision
from agents.run.phases import Phase
from agents.run.state import Outcome, Pick, RunState, Turn
from agents.run.turns import first_turn
from agents.tools.base import OPEN_PHASES, AnyTool
from agents.tools.search import SearchTool

THIN_REQUEST = "A gift for my friend"
NOT_OFFERED = "No phase offers it."
NOT_PICKED = "It is offered, but the built-in planner has no way to pick it."
NOT_FOR_THE_MODEL = "The model has no way to pick it"

_FUNCTION_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
CALL_FAILED = "The probe's call failed: "


@dataclass(frozen=True)
class Finding:
    problem: str = ""  # why it cannot be reached; its first line is the same from probe to probe
    found_gifts: bool = False
    is_unsure: bool = False  # a rate limit or our own overload kept the probe from telling
    failure: ToolFailure | None = None  # of the call, if it got that far


@dataclass
class Witness:
    """A planner that notes what it was offered."""

    planner: Planner
    offered: set[str] = field(default_factory=set)

    async def decide(self, state: RunState, phase: Phase, offered: Sequence[AnyTool]) -> Decision:
        self.offered.update(tool.name for tool in offered)
        return await self.planner.decide(state, phase, offered)


@dataclass(frozen=True)
class Caller:
    """Stands in for the model, to call a tool that the built-in planner never would."""

    tool: AnyTool

    async def decide(self, state: RunState, phase: Phase, offered: Sequence[AnyTool]) -> Decision:
        return await self.run_canary()

    async def run_canary(self) -> Decision:
        arguments = self.tool.canary_arguments().model_dump_json()
        return Decision(calls=(Call(name=self.tool.name, arguments=arguments),))


@dataclass
class Trial:
    rehearsal: Rehearsal
    offered: set[str]
    crash: str = ""


async def set_up_tools(agent: Agent) -> set[str]:
    """A tool that cannot even say counts as set up, so that a probe reports it."""
    asked = (tool.is_set_up() for tool in agent.tools.values())
    answers = await asyncio.gather(*asked, return_exceptions=True)
    names = {name for name, answer in zip(agent.tools, answers, strict=True) if answer}
    if agent.model:
        return names | {MODEL}
    return {name for name in names if not agent.tools[name].needs_model}


async def probe(agent: Agent, names: Collection[str]) -> dict[str, Finding]:
    """Each source gets a run of its own, so that no tool's verdict hangs on another's."""
    limits = agent.limits
    # Time enough for the guard's own limit to be what ends a slow call.
    seconds = limits.turn_seconds + limits.model_seconds + 4 * limits.tool_seconds
    limits = replace(limits, turn_seconds=seconds, search_rounds=1, model_steps=1, questions=1)
    own = {name: tool for name, tool in agent.tools.items() if name not in agent.sources}
    bare = replace(agent, tools=own, limits=limits, model=None)
    off = frozenset(agent.tools.keys() - set(names))

    runs = {
        name: _try(_with_source(bare, tool), tool.canary_state(agent.country), off)
        for name, tool in agent.sources.items()
        if name in names
    }
    if MODEL in names:
        # One step shows that it answers. Which tool it chooses is its own affair.
        runs[MODEL] = _try(replace(bare, model=agent.model), _thin_state(agent.country), off)
    states = [_thin_state(agent.country), _unfiltered_state(agent.country)]
    states += _follow_up_states(agent.country)
    began = agent.gate.mark()
    done = await asyncio.gather(*runs.values(), *(_try(bare, state, off) for state in states))
    own_trial = dict(zip(runs, done, strict=False))
    searches = [trial for name, trial in own_trial.items() if name != MODEL]
    findings = {}
    for name in sorted(names):
        trials = [own_trial[name]] if name in own_trial else [*done[len(runs) :], *searches]
        hidden = _hidden_from_model(agent.tools[name]) if agent.model and name != MODEL else ""
        findings[name] = Finding(hidden) if hidden else _verdict(name, trials)
    slow = findings[MODEL].failure if MODEL in findings else None
    if slow and slow.symptom is Symptom.TIMEOUT and agent.gate.was_held_up(began):
        findings[MODEL] = Finding(is_unsure=True)  # it waited behind users' calls
    return findings


def static_problem(tool: AnyTool) -> str:
    """What can be told without running anything."""
    phases = tool.phases & OPEN_PHASES
    if not phases:
        return NOT_OFFERED
    if not _FUNCTION_NAME.fullmatch(tool.name):
        return f"{NOT_FOR_THE_MODEL}: its name is not valid for a function."
    if isinstance(tool, SearchTool):
        return "" if Phase.SEARCH in phases else NOT_PICKED
    today = canary_state("US").turn.today
    states = [RunState(home_country="US", turn=Turn(today=today, unread=u)) for u in (True, False)]
    states += _follow_up_states("US")
    picked = {needed_tool(state, phase) for state in states for phase in phases}
    return "" if tool.name in picked else NOT_PICKED


def _with_source(bare: Agent, tool: SearchTool) -> Agent:
    stand_in = Caller(tool) if tool.needs_model else None
    return replace(bare, tools=bare.tools | {tool.name: tool}, model=stand_in)


async def _try(agent: Agent, state: RunState, off: frozenset[str]) -> Trial:
    witness = Witness(agent.builtin)
    trial = Trial(Rehearsal(off), witness.offered)
    try:
        await trial.rehearsal.play(replace(agent, builtin=witness), state)
    except Exception as error:
        trial.crash = scrub(failure_from(error).detail)
    return trial


def _verdict(name: str, trials: Sequence[Trial]) -> Finding:
    for trial in trials:
        if report := trial.rehearsal.first_call(name):
            if failure := report.failure:
                problem = f"{CALL_FAILED}{failure.symptom.label}\n{failure.detail}"
                is_unsure = failure.symptom in (Symptom.RATE_LIMITED, Symptom.OWN_TROUBLE)
                return Finding(problem, is_unsure=is_unsure, failure=failure)
            calls = (call for step in trial.rehearsal.steps for call in step.calls)
            found = (c.reply.facts.get("found") for c in calls if c.tool == name and c.reply)
            return Finding(found_gifts=any(found))
    if crash := next((trial.crash for trial in trials if trial.crash), ""):
        return Finding(f"The run crashed before it got to the tool.\n{crash}")
    steps = [step for trial in trials for step in trial.rehearsal.steps]
    if any(
        step.stopped_by == "timeout" or (name == MODEL and name in step.went_without)
        for step in steps
    ):
        return Finding(is_unsure=True)
    return Finding(NOT_PICKED if any(name in trial.offered for trial in trials) else NOT_OFFERED)


def _hidden_from_model(tool: AnyTool) -> str:
    # Here, because it imports the SDK, which an install without a model need not wait for.
    from agents.planners.schemas import tool_schema

    try:
        listed = tool_schema(tool)["function"]["name"]
    except Exception as error:
        return f"{NOT_FOR_THE_MODEL}: its schema cannot be built.\n{scrub(repr(error))}"
    if listed != tool.name or not _FUNCTION_NAME.fullmatch(listed):
        return f"{NOT_FOR_THE_MODEL}: it is listed as {listed!r}."
    return ""


def _thin_state(country: str) -> RunState:
    """It is saved, and then leads to a question."""
    today = canary_state(country).turn.today
    return first_turn(THIN_REQUEST, Profile(), today=today, home_country=country, language="en")


def _unfiltered_state(country: str) -> RunState:
    state = searched_canary_state(country)
    state.fits, state.unfiltered = [], True
    return state


def _follow_up_states(country: str) -> list[RunState]:
    """Cards on show, and a message that refines them or asks about them."""
    states = []
    for reading in (Reading(card_actions=(("keep", 1),)), Reading(remark="which")):
        state = searched_canary_state(country)
        state.picks = [Pick(id=key, why=()) for key in state.candidates]
        state.turn = Turn(
            today=state.turn.today,
            text="…",
            reading=reading,
            unread=True,
            shown=list(state.candidates),
            last_outcome=Outcome(status="completed", message=()),
        )
        states.append(state)
    return states
