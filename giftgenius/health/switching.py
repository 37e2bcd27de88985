"""Changes a tool's state. The breaker can only open; closing it takes a person and a note."""

import time

from django.db import transaction
from django.utils import timezone

from agents.guard.symptoms import ToolFailure
from giftgenius.health.alerts import alert
from giftgenius.health.incidents import with_last_cause
from giftgenius.health.models import Incident, Tool

BREAKER = "the breaker"
MAX_NOTE = 2000
# For so long, a process that found every tool well does not read the registry again.
NOTICED_WITHIN_SECONDS = 0.1


class BadNote(ValueError):
    """Its message is for staff."""


class ChangedMeanwhile(Exception):
    """Its message is for staff."""


def locked(name: str) -> Tool:
    return Tool.objects.select_for_update().get_or_create(name=name)[0]


@transaction.atomic
def trip(name: str, canary: ToolFailure) -> None:
    tool = locked(name)
    if tool.is_out:
        return
    note = f"It failed repeatedly, and then the canary failed too.\n{canary}"
    _change(tool, Tool.State.TRIPPED, BREAKER, note, tool.last_incident)
    advice = "It stays off until someone resets it."
    alert(f"{name} has tripped", with_last_cause(f"{note}\n\n{advice}", tool.last_incident))


@transaction.atomic
def switch(name: str, state: Tool.State, who: str, note: str, seen: str | None = None) -> bool:
    """Reset a tool or switch it off. False if it was in that state already.

    `seen` is the id of its latest change as the caller saw it, or "" for none.
    """
    note = note.replace("\0", " ").encode(errors="replace").decode().strip()
    if not note:
        raise BadNote("A note is required: say what you found, or why.")
    if len(note) > MAX_NOTE:
        raise BadNote(f"The note is too long: keep it within {MAX_NOTE:,} characters.")
    tool = locked(name)
    if tool.state == state:
        return False
    latest = tool.changes.first()
    if seen is not None and latest and seen != str(latest.id):
        raise ChangedMeanwhile(
            f"Nothing was changed: since you opened the page, {name} was {latest.verb} by "
            f"{latest.who} ({latest.note}). Your note was: {note}"
        )
    opening = latest if tool.is_out else None
    _change(tool, state, who, note, opening.incident if opening else None)
    if tool.is_out:  # so that no step that starts after this returns can use it
        transaction.on_commit(lambda: time.sleep(NOTICED_WITHIN_SECONDS))
    verb = "was switched off" if tool.is_out else "was reset"
    alert(f"{name} {verb}", f"By {who}: {note}")
    return True


def _change(tool: Tool, state: Tool.State, who: str, note: str, incident: Incident | None) -> None:
    now = timezone.now()
    since, out_for = tool.out_since or now, None
    if state == Tool.State.ENABLED:
        tool.out_since, tool.failure_count, out_for = None, 0, now - since
    else:
        # An earlier probe's word no longer holds; "answering again" must date from after this.
        tool.out_since, tool.reachable, tool.reachable_since = since, None, None
    tool.state, tool.canary_until, tool.reminded_at, tool.doubt = state, None, now, ""
    tool.save()
    tool.changes.create(state=state, at=now, who=who, note=note, out_for=out_for, incident=incident)
