"""Keeps each shop's data no longer than its terms allow."""

from datetime import datetime

from pydantic_core import to_json

from agents.run.state import Forgotten, RunState


def without_expired(state: RunState, now: datetime) -> RunState:
    """The state as it may be stored or shown at `now`: expired candidates leave only their ids."""
    expired = {
        key: Forgotten(tool=item.tool, query=item.query)
        for key, item in state.candidates.items()
        if item.expires_at is not None and item.expires_at <= now
    }
    if not expired:
        return state
    fresh = {key: item for key, item in state.candidates.items() if key not in expired}
    return state.model_copy(update={"candidates": fresh, "forgotten": state.forgotten | expired})


def as_stored(state: RunState) -> str:
    """JSON. Once a turn has ended, its working material goes, and so do the cards' defaults."""
    if state.outcome is None:
        return state.model_dump_json(exclude_none=True)
    needed = {*(pick.id for pick in state.picks), *state.owned}
    lean = {
        "candidates": {key: item for key, item in state.candidates.items() if key in needed},
        "forgotten": {key: item for key, item in state.forgotten.items() if key in needed},
        "fits": [],
    }
    stored = state.model_copy(update=lean).model_dump(exclude_defaults=True)
    turn = state.turn.model_dump(exclude_none=True, exclude={"history", "repeats", "reading"})
    stored["turn"] = stored["turn"] | turn | {"history": [], "repeats": []}
    return to_json({"version": state.version, **stored}).decode()


def next_expiry(state: RunState) -> datetime | None:
    return min((c.expires_at for c in state.candidates.values() if c.expires_at), default=None)
