"""Where a run stands. The phase is never stored: it follows from the state."""

from enum import StrEnum

from agents.knowledge.reading.result import Gap
from agents.run.briefing import lacks_interests, staying_picks
from agents.run.limits import MIN_CARDS, Limits
from agents.run.state import RunState


class Phase(StrEnum):
    COLLECT_PROFILE = "collect_profile"
    SEARCH = "search"
    FILTER = "filter"
    FORMAT = "format"
    DONE = "done"


def phase_of(state: RunState, limits: Limits) -> Phase:
    if state.outcome is not None:
        return Phase.DONE
    is_off_topic = state.turn.reading.off_topic and not state.turn.shown
    if state.turn.unread or is_off_topic or open_gaps(state, limits):
        return Phase.COLLECT_PROFILE
    if state.unfiltered:
        return Phase.FILTER
    if has_enough(state) or not may_search(state, limits):
        return Phase.FORMAT
    return Phase.SEARCH


def open_gaps(state: RunState, limits: Limits) -> list[Gap]:
    """What is missing and may still be asked. Nothing is asked twice."""
    if state.questions >= limits.questions:
        return []
    known: dict[Gap, bool] = {
        "budget": state.profile.has_budget,
        "interests": not lacks_interests(state.profile) or bool(state.profile.notes),
    }
    return [topic for topic, is_known in known.items() if not is_known and topic not in state.asked]


def has_enough(state: RunState) -> bool:
    return bool(state.turn.sources) and len(state.fits) + len(staying_picks(state)) >= MIN_CARDS


def may_search(state: RunState, limits: Limits) -> bool:
    turn = state.turn
    return turn.search_rounds < limits.search_rounds and not turn.nothing_left_to_search
