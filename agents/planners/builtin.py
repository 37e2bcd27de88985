"""The planner that needs no model. It reads the state, never the model's history."""

from collections.abc import Sequence

from pydantic_core import to_json

from agents.ranking.queries import queries_for
from agents.run.briefing import brief_of, staying_picks
from agents.run.history import Call, Decision
from agents.run.limits import MAX_CARDS
from agents.run.phases import Phase
from agents.run.state import RunState
from agents.run.turns import wish_of
from agents.tools.answer import AnswerUser
from agents.tools.ask import AskUser
from agents.tools.base import AnyTool
from agents.tools.filter import FilterAndScore
from agents.tools.format import FormatCards
from agents.tools.profile import ProfileArguments, SaveProfile
from agents.tools.refine import RefineCards, Refinement
from agents.tools.search import MAX_QUERY_LENGTH, SearchTool


class BuiltinPlanner:
    """It leaves `question`, `text` and `why` blank: the tools then use translatable wording."""

    async def decide(self, state: RunState, phase: Phase, offered: Sequence[AnyTool]) -> Decision:
        return Decision(calls=tuple(self._calls(state, phase, offered)))

    def _calls(self, state: RunState, phase: Phase, offered: Sequence[AnyTool]) -> list[Call]:
        if phase is Phase.COLLECT_PROFILE and state.turn.unread:
            wish = wish_of(state)
            if wish == "refine":
                refinement = Refinement.as_read(state.turn.reading)
                return [_call(RefineCards.name, refinement.model_dump(exclude_none=True))]
            if wish == "answer":
                return [_call(AnswerUser.name, {"text": ""})]
            fields = set(ProfileArguments.model_fields)
            read = state.turn.reading.profile.model_dump(include=fields, exclude_defaults=True)
            return [_call(SaveProfile.name, read)]
        if phase is Phase.COLLECT_PROFILE:
            return [_call(AskUser.name, {"question": ""})]
        if phase is Phase.FILTER:
            return [_call(FilterAndScore.name, {})]
        if phase is Phase.SEARCH:
            return _searches(state, offered)

        room = MAX_CARDS - len(staying_picks(state))
        # One more round is worth it for a full set, but not a third.
        wants_more = len(state.fits) < room and state.turn.search_rounds <= 1
        if wants_more and (searches := _searches(state, offered)):
            return searches
        picks = [{"id": fit.id, "why": ""} for fit in state.fits[:room]]
        return [_call(FormatCards.name, {"picks": picks})]


def _searches(state: RunState, offered: Sequence[AnyTool]) -> list[Call]:
    queries = queries_for(brief_of(state), state.turn.search_rounds + 1)
    arguments = {"queries": [query[:MAX_QUERY_LENGTH] for query in queries]}
    return [
        _call(tool.name, arguments) for tool in offered if queries and isinstance(tool, SearchTool)
    ]


def _call(name: str, arguments: object) -> Call:
    return Call(name=name, arguments=to_json(arguments).decode())
