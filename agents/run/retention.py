"""Keeps each shop's data no longer than its terms allow."""

from datetime import datetime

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


def next_expiry(state: RunState) -> datetime | None:
    return min((c.expires_at for c in state.candidates.values() if c.expires_at), default=None)
