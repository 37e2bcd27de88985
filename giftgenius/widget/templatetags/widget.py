from functools import cache

from django import template
from lucide.templatetags.lucide import lucide

register = template.Library()


@register.simple_tag
@cache
def icon(name: str) -> str:
    """A decoration beside words, so screen readers pass over it."""
    return lucide(name, size=None, **{"class": "icon", "aria-hidden": "true"})
