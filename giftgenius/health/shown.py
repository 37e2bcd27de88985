"""What an incident meant for the people who were looking for gifts."""

from django.utils import translation

from agents.guard.health import MODEL
from agents.guard.signatures import message_of
from agents.guard.symptoms import Symptom
from agents.loop import INCIDENT_FOR
from agents.planners.asking import BACKLOG
from agents.run.state import Notice
from giftgenius.health.models import Incident
from giftgenius.runs.wording.conversation import LIMIT_SENTENCES, STATUS_SENTENCES
from giftgenius.runs.wording.notices import notice_text

NOTHING_SHOWN: dict[str, str] = {
    Symptom.BAD_ITEM: "No message. The item was left out, and the others were kept.",
    Symptom.BAD_TEXT: "No message. Built-in wording took the place of the model's.",
}


def what_users_saw(incident: Incident) -> list[str]:
    if not incident.runs_affected:
        return ["Nothing: it has not happened in a user's run."]
    if incident.symptom in NOTHING_SHOWN:
        return [NOTHING_SHOWN[incident.symptom]]
    with translation.override("en"):
        quotes = [f"“{sentence}”" for sentence in _sentences(incident)]
    return quotes or ["No message. The built-in planner did the work."]


def _sentences(incident: Incident) -> list[str]:
    for reason, failure in INCIDENT_FOR.items():
        if message_of(failure.symptom, failure.detail) == incident.message:
            return [str(LIMIT_SENTENCES[reason])]
    if incident.tool == "planner":
        return [str(STATUS_SENTENCES["failed"])]
    if incident.symptom == Symptom.LIMIT:
        return []
    is_busy = incident.symptom == Symptom.RATE_LIMITED and incident.tool != MODEL
    is_busy |= incident.message == BACKLOG.detail
    notice = Notice(tool=incident.tool, reason="busy" if is_busy else "unavailable")
    # A source's notice depends on whether the others found anything.
    return list(dict.fromkeys(notice_text(notice, has_gifts=found) for found in (True, False)))
