import json
from datetime import datetime, timedelta

from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.timesince import timesince

from agents.run.journal import StepRecord
from giftgenius.health import charts, registry
from giftgenius.health.figures import REASONS
from giftgenius.health.incidents import path_of
from giftgenius.health.models import SYMPTOM_NAMES, AffectedRun

register = template.Library()

register.simple_tag(registry.tools_in_trouble)
register.filter("seconds", charts.seconds_text)


@register.inclusion_tag("admin/health/timeline.html")
def timeline(steps: list[StepRecord], run_id: str = "") -> dict[str, object]:
    """Every bar is drawn to the scale of the longest."""
    lengths = [step.model_seconds for step in steps]
    lengths += [call.seconds for step in steps for call in step.calls]
    met = AffectedRun.objects.filter(run_id=run_id).select_related("incident") if run_id else []
    incidents = {(each.incident.tool, each.incident.symptom): each.incident for each in met}
    return {"steps": steps, "longest": max(lengths, default=0), "incidents": incidents}


@register.simple_tag(takes_context=True)
def failure(context: template.Context, tool: str, symptom: str) -> str:
    """The symptom, linked to the incident that this run's failure was filed under."""
    if incident := context["incidents"].get((tool, symptom)):
        return format_html('<a href="{}">{}</a>', path_of(incident), symptom_name(symptom))
    return symptom_name(symptom)


@register.filter
def duration(length: timedelta, depth: int = 2) -> str:
    if length < timedelta(minutes=1):
        return "under a minute"
    now = timezone.now()
    return timesince(now - length, now, depth=depth).replace("\xa0", " ")


@register.filter
def ago(moment: datetime) -> str:
    age = timezone.now() - moment
    return "just now" if age < timedelta(minutes=1) else f"{duration(age, depth=1)} ago"


@register.filter
def clock(moment: datetime) -> str:
    """The time alone if it is today."""
    local = timezone.localtime(moment)
    if local.date() == timezone.localdate():
        return f"{local:%H:%M}"
    return f"{local.day} {local:%b %Y, %H:%M}"


@register.filter
def symptom_name(symptom: str) -> str:
    return SYMPTOM_NAMES.get(symptom, symptom)


@register.filter
def stop_reason(reason: str) -> str:
    return REASONS.get(reason, reason)


@register.filter
def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
