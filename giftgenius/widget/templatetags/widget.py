from functools import cache

from django import template
from lucide.templatetags.lucide import lucide

from agents.run.state import RunState
from giftgenius.runs.models import Run
from giftgenius.widget.preview import render_preview

register = template.Library()


@register.simple_tag
@cache
def icon(name: str) -> str:
    """A decoration beside words, so screen readers pass over it."""
    return lucide(name, size=None, **{"class": "icon", "aria-hidden": "true"})


@register.simple_tag(takes_context=True)
def users_screen(context: template.RequestContext, run: Run, state: RunState) -> str:
    """The run's whole page, for staff to see in a frame."""
    return render_preview(context.request, run, state).content.decode()
