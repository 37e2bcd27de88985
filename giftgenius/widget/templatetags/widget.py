import re
from functools import cache

from django import template
from django.forms.utils import flatatt
from lucide.templatetags.lucide import lucide

from agents.run.state import RunState
from giftgenius.runs.models import Run
from giftgenius.runs.schema import Gift
from giftgenius.widget.preview import render_preview

register = template.Library()


@register.simple_tag
@cache
def icon(name: str) -> str:
    """A decoration beside words, so screen readers pass over it."""
    return lucide(name, size=None, **{"class": "icon", "aria-hidden": "true"})


@register.simple_tag
def item_data(gift: Gift) -> str:
    """What a shop's page is told of a card. An idea's name may echo the visitor's words."""
    is_idea = gift.kind == "idea"
    facts = {
        "gift": gift.id,
        "item-id": "idea" if is_idea else re.sub(r"^store:\d+:", "", gift.id),
        "item-name": "Gift idea" if is_idea else gift.title,
        "price": None if is_idea else gift.price,  # an idea's may be the visitor's own minimum
        "currency": gift.currency,
    }
    return flatatt({f"data-{name}": value for name, value in facts.items()})


@register.simple_tag(takes_context=True)
def users_screen(context: template.RequestContext, run: Run, state: RunState) -> str:
    """The run's whole page, for staff to see in a frame."""
    return render_preview(context.request, run, state).content.decode()
