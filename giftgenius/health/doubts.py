"""A tool that is rate limited, or that a probe could not judge, is not known to be working."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from giftgenius.health.alerts import alert
from giftgenius.health.models import Tool
from giftgenius.health.switching import locked

LASTING = timedelta(minutes=5)


@transaction.atomic
def note_doubt(name: str, doubt: Tool.Doubt) -> None:
    """Staff are alerted once, when it is seen again after it has lasted."""
    tool, now = locked(name), timezone.now()
    if not tool.doubt or tool.doubt_since is None or tool.doubted_at is None:
        tool.doubt_since = tool.doubted_at = now
    has_just_lasted = tool.doubted_at - tool.doubt_since < LASTING <= now - tool.doubt_since
    tool.doubt, tool.doubted_at = doubt, now
    if has_just_lasted and tool.only_in_doubt:
        tool.reminded_at = now
        minutes = (now - tool.doubt_since) // timedelta(minutes=1)
        alert(f"{name} is {tool.trouble}", f"No call has got through for {minutes} minutes.")
    tool.save()


def has_lasted(tool: Tool) -> bool:
    since, latest = tool.doubt_since, tool.doubted_at
    return bool(since and latest and latest - since >= LASTING)
