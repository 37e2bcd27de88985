import json
from datetime import datetime, timedelta

from django import template
from django.utils import timezone, translation
from django.utils.timesince import timesince

from agents.run.journal import StepRecord
from giftgenius.health import charts, registry
from giftgenius.health.figures import REASONS
from giftgenius.health.models import SYMPTOM_NAMES

register = template.Library()

register.simple_tag(registry.tools_in_trouble)
register.filter("seconds", charts.seconds_text)


@register.inclusion_tag("admin/health/timeline.html")
def timeline(steps: list[StepRecord]) -> dict[str, object]:
    """Every bar is drawn to the scale of the longest."""
    lengths = [step.model_seconds for step in steps]
    lengths += [call.seconds for step in steps for call in step.calls]
    return {"steps": steps, "longest": max(lengths, default=0)}


@register.filter
def duration(length: timedelta, depth: int = 2) -> str:
    if length < timedelta(minutes=1):
        return "under a minute"
    now = timezone.now()
    with translation.override("en"):  # like the words around it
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
