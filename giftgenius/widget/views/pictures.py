"""Draws an idea's picture: a Lucide icon on a sheet of wrapping paper."""

import zlib

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from lucide import IconDoesNotExist
from lucide.templatetags.lucide import lucide

WEEK = 7 * 24 * 60 * 60
PATTERNS = ("dots", "stripes", "crosses", "waves")
# The paper is translucent, so that one picture suits a light card and a dark one.
TINTS = (
    {"paper": "#e0705f", "disc": "#fde3dc", "ink": "#8c2f22"},
    {"paper": "#dfa128", "disc": "#fdefcb", "ink": "#74500a"},
    {"paper": "#5c9e78", "disc": "#dff1e4", "ink": "#245a3e"},
    {"paper": "#4c9aa8", "disc": "#dbf0f2", "ink": "#1b5862"},
    {"paper": "#7189cc", "disc": "#e3e9fb", "ink": "#33478a"},
    {"paper": "#a578bf", "disc": "#f1e4f8", "ink": "#62377b"},
    {"paper": "#d96d92", "disc": "#fce2eb", "ink": "#8a2a4c"},
)


@require_safe
@cache_control(public=True, max_age=WEEK)
def icon(request: HttpRequest, name: str) -> HttpResponse:
    try:
        drawing = lucide(name, size=72, x=164, y=84, stroke_width=1.4)
    except IconDoesNotExist:
        raise Http404 from None
    pattern, tint = divmod(zlib.crc32(name.encode()), len(TINTS))
    context = {"drawing": drawing, "pattern": PATTERNS[pattern % len(PATTERNS)], **TINTS[tint]}
    response = render(request, "widget/picture.svg", context, content_type="image/svg+xml")
    response["Access-Control-Allow-Origin"] = "*"
    response["Cross-Origin-Resource-Policy"] = "cross-origin"
    return response
