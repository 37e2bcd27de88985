import re
from functools import cache
from html import escape

from django import template
from django.template.base import FilterExpression, Parser, TextNode, Token
from django.template.defaulttags import CsrfTokenNode
from django.templatetags.i18n import do_translate
from django.utils.safestring import mark_safe
from django.utils.translation import get_language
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


class SameForNode(template.Node):
    def __init__(self, keys: list[FilterExpression], content: template.NodeList) -> None:
        self.keys, self.nodelist = keys, content
        self._drawn: dict[tuple[object, ...], str] = {}

    def render(self, context: template.Context) -> str:
        key = (get_language(), *(each.resolve(context) for each in self.keys))
        if key not in self._drawn:
            self._drawn[key] = self.nodelist.render(context)
        return self._drawn[key]


@register.tag
def same_for(parser: Parser, token: Token) -> template.Node:
    """Markup that depends on nothing but the language and these values, of which there are few.

    It is drawn once for each. Django's `cache` tag costs about as much as such a part does.
    """
    keys = [parser.compile_filter(given) for given in token.split_contents()[1:]]
    content = parser.parse(("end_same_for",))
    parser.delete_first_token()
    return SameForNode(keys, content)


@register.tag
def translate(parser: Parser, token: Token) -> template.Node:
    """Django's own tag, but plain words are looked up once for each language."""
    node = do_translate(parser, token)
    _, words, *options = token.split_contents()
    is_plain = not options and words[0] == words[-1] and words[0] in "'\""
    return SameForNode([], template.NodeList([node])) if is_plain else node


@register.simple_tag(takes_context=True)
def stamp(context: template.Context) -> str:
    """What each of a run's forms says about the screen that it was drawn on."""
    run = context["run"]
    name, value = ("turn", run.turn) if run.is_running else ("revision", run.revision)
    token = CsrfTokenNode().render(context) if "csrf_token" in context else ""
    return mark_safe(f'{token}<input type="hidden" name="{name}" value="{value:d}">')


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
