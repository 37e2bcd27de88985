import json
from datetime import datetime, timedelta

from django import template
from django.utils import timezone
from django.utils.timesince import timesince

from giftgenius.health import charts, registry
from giftgenius.health.models import SYMPTOM_NAMES

register = template.Library()

register.simple_tag(registry.tools_in_trouble)
register.filter("seconds", charts.seconds_text)


@register.filter
def duration(length: timedelta) -> str:
    if length < timedelta(minutes=1):
        return "under a minute"
    now = timezone.now()
    return timesince(now - length, now).replace("\xa0", " ")


@register.filter
def ago(moment: datetime) -> str:
    is_fresh = timezone.now() - moment < timedelta(minutes=1)
    return "just now" if is_fresh else f"{timesince(moment, depth=1)} ago"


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
def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
