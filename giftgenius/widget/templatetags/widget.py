import re
from functools import cache
from html import escape

from django import template
from django.template.base import FilterExpression, Parser, TextNode, Token
from django.utils.safestring import mark_safe
from lucide.templatetags.lucide import lucide

from agents.run.state import RunState
from giftgenius.runs.models import Run
from giftgenius.runs.schema import Gift
from giftgenius.widget.preview import render_preview

register = template.Library()


@cache
def icon(name: str) -> str:
    """A decoration beside words, so screen readers pass over it."""
    return lucide(name, size=None, **{"class": "icon", "aria-hidden": "true"})


class IconNode(template.Node):
    def __init__(self, name: FilterExpression) -> None:
        self.name = name

    def render(self, context: template.Context) -> str:
        return icon(self.name.resolve(context))


@register.tag("icon")
def icon_tag(parser: Parser, token: Token) -> template.Node:
    """A screen has some sixty, and most are known as soon as the template is read."""
    _, given = token.split_contents()
    name = parser.compile_filter(given)
    return IconNode(name) if name.is_var or name.filters else TextNode(icon(name.var))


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
    known = ((name, escape(str(value))) for name, value in facts.items() if value is not None)
    return mark_safe("".join(f' data-{name}="{text}"' for name, text in known))


@register.simple_tag(takes_context=True)
def users_screen(context: template.RequestContext, run: Run, state: RunState) -> str:
    """The run's whole page, for staff to see in a frame."""
    return render_preview(context.request, run, state).content.decode()
