"""When a conversation moves on to another person, the last one's search gets a run of its own."""

from django.dispatch import Signal

from agents.domain.message import Message
from agents.run.ending import status_of
from agents.run.snapshots import restore
from agents.run.state import Outcome, RunState, Turn
from giftgenius.runs.models import Run, new_run_id

# With `run_id` and the `earlier` run, to which all that belongs to the last person should pass.
recipient_changed = Signal()


def set_aside(run_id: str, state: RunState) -> None:
    """Its share link goes with it. Only a browser has a history to keep it in."""
    run = Run.objects.get(id=run_id)
    Run.objects.filter(id=run_id).update(title=Run.title_for(state.turn.text))
    if run.channel != Run.Channel.WEB or not state.turn.is_undoable:
        return
    theirs = state.model_copy(deep=True)
    restore(theirs)
    last = theirs.earlier.pop() if theirs.earlier else None
    theirs.turn = Turn(today=state.turn.today, number=run.turn, text=last.text if last else "")
    message = (Message(code="found", count=len(theirs.picks)),)
    theirs.outcome = Outcome(status=status_of(theirs.picks), message=message)

    Run.objects.filter(id=run_id).update(share_token="", share_is_open=False)
    run.id, run.request_key, run.holder, run.shop_data_expires = new_run_id(), "", "", None
    run.lease_until = None
    run.status, run.interests = theirs.outcome.status, list(theirs.profile.interests)
    run.state = theirs.model_dump_json(exclude_none=True)
    run.save(force_insert=True)
    recipient_changed.send(Run, run_id=run_id, earlier=run)
