"""Probes the tools, and keeps what was found apart from their declared state."""

from django.db import transaction
from django.utils import timezone

from agents.drills.probing import Finding, probe
from agents.guard.symptoms import Symptom, ToolFailure
from giftgenius.health.alerts import alert
from giftgenius.health.doubts import note_doubt
from giftgenius.health.incidents import file_failure, with_last_cause
from giftgenius.health.models import Incident, Tool
from giftgenius.health.registry import Entry, entries
from giftgenius.health.side_loop import wait_for
from giftgenius.health.switching import locked
from giftgenius.runs.agent import the_agent, warm_up

FOUND_NOTHING = ToolFailure(
    Symptom.NO_RESULTS, "The source answered, but with nothing for a canary that used to find gifts"
)


def probe_tools() -> list[Entry]:
    """Tripped tools are tried too. Those switched off by hand are left in peace."""
    warm_up()  # or a first call could run out of time, and raise a false alarm
    before = entries()
    wanted = {e.tool.name for e in before if e.is_set_up and e.state != Tool.State.DISABLED}
    for name, finding in wait_for(probe(the_agent(), wanted)).items():
        if not finding.is_unsure:
            _keep(name, finding)
        elif finding.failure and finding.failure.symptom is Symptom.RATE_LIMITED:
            note_doubt(name, Tool.Doubt.RATE_LIMITED)
        else:
            note_doubt(name, Tool.Doubt.UNSURE)
    gone = [entry.tool.name for entry in before if not entry.is_set_up]
    Tool.objects.filter(name__in=gone).update(
        reachable=None, reachable_since=None, doubt="", probe_error="", canary_found_gifts=False
    )
    return entries()


@transaction.atomic
def _keep(name: str, finding: Finding) -> None:
    tool, now = locked(name), timezone.now()
    was_reachable, tool.reachable = tool.reachable, not finding.problem
    tool.probed_at, tool.probe_error, tool.doubt = now, finding.problem, ""
    if tool.reachable != was_reachable:
        tool.reachable_since = now

    if finding.problem:
        is_news = was_reachable is not False and not tool.is_out
        # Filed as users' calls are, so that one outage is one entry, with its known causes.
        failure = finding.failure or ToolFailure(Symptom.UNREACHABLE, finding.problem)
        incident = file_failure(name, failure, announce=False, joining=_outage_of(tool, failure))
        if is_news:
            tool.reminded_at = now
            alert(f"{name} is enabled but unreachable", with_last_cause(finding.problem, incident))
    else:
        _announce_return(tool, was_reachable)
        if tool.canary_found_gifts and not finding.found_gifts:
            file_failure(name, FOUND_NOTHING)
        tool.canary_found_gifts = finding.found_gifts
    tool.save()


def _outage_of(tool: Tool, failure: ToolFailure) -> Incident | None:
    """The entry that users' calls have made, though their error may be worded otherwise."""
    last = tool.last_incident
    is_ongoing = tool.recent_failures or tool.state == Tool.State.TRIPPED
    return last if last and is_ongoing and last.symptom == failure.symptom else None


def _announce_return(tool: Tool, was_reachable: bool | None) -> None:
    if tool.state == Tool.State.TRIPPED and not was_reachable:
        alert(f"{tool} is answering again", "It is still tripped, until someone resets it.")
    elif was_reachable is False:
        alert(f"{tool} is reachable again", "The probe got through to it.")
