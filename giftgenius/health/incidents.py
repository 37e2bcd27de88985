"""Files failures by signature, so that like ones make one entry and one alert."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from agents.guard.scrubbing import scrub
from agents.guard.signatures import message_of, signature_of
from agents.guard.symptoms import Symptom, ToolFailure
from giftgenius.health.alerts import alert
from giftgenius.health.models import AffectedRun, Incident, Occurrence

FIRST_KEPT = 5
LATEST_KEPT = 15
# Unresolved entries for one tool and symptom. Further wordings share one more.
MAX_VARIANTS = 10
OTHER_MESSAGES = "Various other messages"


def file_incident(tool: str, symptom: Symptom, detail: str) -> None:
    """For trouble outside any run. It is not held against the tool's breaker."""
    file_failure(tool, ToolFailure(Symptom(symptom), scrub(detail)))


def file_failure(
    tool: str,
    failure: ToolFailure,
    run_id: str = "",
    *,
    announce: bool = True,
    joining: Incident | None = None,
) -> Incident:
    """The failure's detail must be scrubbed already."""
    with transaction.atomic(savepoint=False):
        if joining:
            incident, is_new = Incident.objects.select_for_update().get(id=joining.id), False
        else:
            incident, is_new = _locked_entry(tool, failure)
        came_back = incident.status == Incident.Status.RESOLVED
        if came_back:
            incident.status = Incident.Status.REGRESSED
        incident.count += 1
        incident.last_seen = timezone.now()
        if run_id:
            _, is_first = AffectedRun.objects.get_or_create(incident=incident, run_id=run_id)
            incident.runs_affected += is_first
        incident.save(update_fields=["status", "count", "last_seen", "runs_affected"])
        _sample(incident, failure.detail, run_id)
        if announce and (is_new or came_back):
            subject = f"{'Incident is back' if came_back else 'New incident'} in {incident}"
            alert(subject, with_last_cause(failure.detail, incident), path_of(incident))
    return incident


def resolve(incidents: QuerySet[Incident], who: str) -> int:
    return incidents.exclude(status=Incident.Status.RESOLVED).update(
        status=Incident.Status.RESOLVED, resolved_at=timezone.now(), resolved_by=who
    )


def path_of(incident: Incident) -> str:
    return f"/admin/health/incident/{incident.id}/change/"


def with_last_cause(text: str, incident: Incident | None) -> str:
    cause = incident.causes.first() if incident else None
    if cause is None:
        return text
    return f"Last time: {cause.what}\nCheck: {cause.how_to_check}\nFix: {cause.fix}\n\n{text}"


def _locked_entry(tool: str, failure: ToolFailure) -> tuple[Incident, bool]:
    entries, symptom = Incident.objects.select_for_update(), failure.symptom
    message = message_of(symptom, failure.detail)
    if known := entries.filter(signature=signature_of(tool, symptom, message)).first():
        return known, False
    variants = Incident.objects.filter(tool=tool, symptom=symptom)
    if variants.exclude(status=Incident.Status.RESOLVED).count() >= MAX_VARIANTS:
        message = OTHER_MESSAGES
    return entries.get_or_create(
        signature=signature_of(tool, symptom, message),
        defaults={"tool": tool, "symptom": symptom.value, "message": message},
    )


def _sample(incident: Incident, detail: str, run_id: str) -> None:
    """The first few stay; the later ones go round a ring."""
    number = incident.count
    slot = number if number <= FIRST_KEPT else FIRST_KEPT + 1 + number % LATEST_KEPT
    fields = {"number": number, "at": incident.last_seen, "run_id": run_id, "detail": detail}
    Occurrence.objects.bulk_create(
        [Occurrence(incident=incident, slot=slot, **fields)],
        update_conflicts=True,
        unique_fields=["incident", "slot"],
        update_fields=list(fields),
    )
