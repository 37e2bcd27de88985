"""Which tools a step offers, and which of a planner's calls may run."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from agents.agent import Agent
from agents.run.history import Call, Repeat
from agents.run.limits import Limits
from agents.run.phases import Phase, may_search, open_gaps
from agents.run.state import RunState
from agents.run.turns import wish_of
from agents.tools.answer import AnswerUser
from agents.tools.ask import AskUser
from agents.tools.base import AnyTool, Arguments
from agents.tools.filter import FilterAndScore
from agents.tools.format import FormatCards
from agents.tools.profile import SaveProfile
from agents.tools.refine import RefineCards
from agents.tools.search import SearchTool

SHARED_WORDS_OF_A_REPEAT = 0.8
_FOR_A_WISH = {"save": SaveProfile.name, "refine": RefineCards.name, "answer": AnswerUser.name}


class RefusedCall(Exception):
    """A call that is not run. The message tells the model what to do instead."""


@dataclass(frozen=True)
class ToolOffer:
    phase: Phase
    tools: list[AnyTool]
    out_of_order: list[AnyTool]  # belong to the phase, but are tripped, off or failed in this turn

    def has(self, name: str) -> bool:
        return any(tool.name == name for tool in self.tools)


async def offer_for(
    agent: Agent, state: RunState, phase: Phase, off: frozenset[str], known: set[str] | None = None
) -> ToolOffer:
    """`known` remembers, for one turn, the tools found to be set up."""
    known = set() if known is None else known
    searching = may_search(state, agent.limits)
    tools = [
        tool
        for tool in agent.tools.values()
        if phase in tool.phases
        and (searching or not isinstance(tool, SearchTool))
        and tool.is_of_use(state)
        and (tool.name in known or await tool.is_set_up())
    ]
    known.update(tool.name for tool in tools)
    broken = off | state.turn.failed_tools
    return ToolOffer(
        phase,
        tools=[tool for tool in tools if tool.name not in broken],
        out_of_order=[tool for tool in tools if tool.name in broken],
    )


def needed_tool(state: RunState, phase: Phase) -> str | None:
    """The one tool that leads out of the phase. Search has many, so it needs none of them."""
    if phase is Phase.COLLECT_PROFILE:
        return _FOR_A_WISH[wish_of(state)] if state.turn.unread else AskUser.name
    return {Phase.FILTER: FilterAndScore.name, Phase.FORMAT: FormatCards.name}.get(phase)


def why_not_search(state: RunState, limits: Limits) -> str:
    """Advice for a model that searches in the step that was to complete the profile."""
    if missing := open_gaps(state, limits):
        then = "Call save_profile first." if state.turn.unread else "Call ask_user."
        return f"The profile is too thin to search on: it lacks {' and '.join(missing)}. {then}"
    return ""


def admit(call: Call, offer: ToolOffer, state: RunState) -> tuple[AnyTool, Arguments]:
    tool = next((tool for tool in offer.tools if tool.name == call.name), None)
    if tool is None:
        names = ", ".join(tool.name for tool in offer.tools)
        is_broken = any(tool.name == call.name for tool in offer.out_of_order)
        why = "is unavailable" if is_broken else f"is not offered in the {offer.phase} phase"
        raise RefusedCall(f"{call.name} {why}, and was not run. On offer: {names}.")
    try:
        args = tool.arguments.model_validate_json(call.arguments)
    except ValidationError as error:
        problems = "; ".join(
            f"{'.'.join(map(str, problem['loc']))[:60] or 'arguments'}: {problem['msg']}"
            for problem in error.errors()[:5]
        )
        raise RefusedCall(f"Bad arguments, so {tool.name} was not run. {problems}.") from error
    if objection := tool.objection(args, state):
        raise RefusedCall(objection)
    return tool, args


def earlier_call(tool: str, gist: tuple[str, ...], repeats: Sequence[Repeat]) -> Repeat | None:
    words = set(gist)
    for earlier in repeats:
        shared, either = words & set(earlier.gist), words | set(earlier.gist)
        if words and earlier.tool == tool and len(shared) >= SHARED_WORDS_OF_A_REPEAT * len(either):
            return earlier
    return None
