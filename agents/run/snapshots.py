"""Remembers the shortlist before each change, so that the change can be undone."""

from agents.domain.profile import Profile
from agents.run.briefing import country_of
from agents.run.state import Forgotten, RunState, Snapshot

SNAPSHOTS_KEPT = 10
_RESTORED = ("profile", "picks", "kept", "rejected", "owned", "price_ceiling", "price_floor")


def remember(state: RunState) -> None:
    """Call it before a turn changes anything. Only the first call counts."""
    if state.turn.is_undoable or not state.picks:
        return
    state.turn.is_undoable = True
    state.snapshots = [*state.snapshots, _snapshot(state)][-SNAPSHOTS_KEPT:]


def forget_if_unchanged(state: RunState) -> None:
    """A search that ended on the same cards leaves nothing to undo."""
    if state.turn.is_undoable and state.snapshots and not state.turn.moved_on:
        last, now = state.snapshots[-1], _snapshot(state)
        same_cards = [pick.id for pick in last.picks] == [pick.id for pick in now.picks]
        if same_cards and all(
            getattr(last, n) == getattr(now, n) for n in _RESTORED if n != "picks"
        ):
            state.snapshots.pop()
            state.turn.is_undoable = False


def restore(state: RunState) -> None:
    """Go back to the latest snapshot. Live shops' cards are looked up again when shown."""
    snapshot = state.snapshots.pop()
    for name in _RESTORED:
        setattr(state, name, getattr(snapshot, name))
    state.candidates, state.forgotten = dict(snapshot.candidates), dict(snapshot.forgotten)
    if snapshot.earlier is not None:
        state.earlier, state.past = snapshot.earlier, snapshot.past
    state.fits, state.unfiltered = [], False


def start_afresh(state: RunState) -> None:
    """Move on to another recipient. Of the last one's details, only the giver's country stays."""
    turn = state.turn
    is_first = not (state.earlier or state.is_a_follow_up)  # it may start from a saved person
    if turn.moved_on or is_first:
        return
    remember(state)
    if turn.is_undoable:
        theirs = {"earlier": state.earlier, "past": state.past}
        state.snapshots[-1] = state.snapshots[-1].model_copy(update=theirs)
    turn.moved_on = True
    state.home_country = country_of(state)
    state.change_profile(Profile())
    state.lift_price_limits()
    state.earlier, state.asked, state.questions = [], list(turn.reading.unknown), 0
    state.picks, state.kept, state.rejected, state.owned = [], [], [], []
    state.candidates, state.forgotten, state.past = {}, {}, None
    turn.shown, turn.staying, turn.liked, turn.passed_over = [], [], [], []


def _snapshot(state: RunState) -> Snapshot:
    ids = [*(pick.id for pick in state.picks), *state.owned]
    known = {key: state.candidates[key] for key in ids if key in state.candidates}
    fleeting = {
        key: Forgotten(tool=item.tool, query=item.query)
        for key, item in known.items()
        if item.expires_at
    }
    return Snapshot(
        candidates={key: item for key, item in known.items() if key not in fleeting},
        forgotten={key: state.forgotten[key] for key in ids if key in state.forgotten} | fleeting,
        **{name: getattr(state, name) for name in _RESTORED},
    )
