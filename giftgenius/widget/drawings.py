"""Draws an idea's picture: a Lucide icon on a sheet of wrapping paper."""

import re
import zlib
from functools import cache
from importlib.resources import files
from io import BytesIO
from zipfile import ZipFile

from django.conf import settings
from django.template.loader import render_to_string
from lucide import IconDoesNotExist

PATH = re.compile(r"/icons/(?P<name>[a-z0-9-]+)\.svg")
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


@cache
def draw(name: str) -> str:
    """The picture as SVG. Raises `lucide.IconDoesNotExist`."""
    icon = _icon(name)
    pattern, tint = divmod(zlib.crc32(name.encode()), len(TINTS))
    context = {"icon": icon, "pattern": PATTERNS[pattern % len(PATTERNS)], **TINTS[tint]}
    return render_to_string("widget/picture.svg", context)


def _icon(name: str) -> str:
    """The shapes inside its `svg` element."""
    try:
        whole = _icons().read(f"{name}.svg").decode()
    except KeyError:
        raise IconDoesNotExist(name) from None
    return whole.partition("<svg")[2].partition(">")[2].rpartition("</svg>")[0]


@cache
def _icons() -> ZipFile:
    """Lucide's own loader reads the archive's whole index again for each icon."""
    return ZipFile(BytesIO(files("lucide").joinpath("lucide.zip").read_bytes()))


def own_path(address: str) -> re.Match[str] | None:
    """The path in a card's picture address, if the picture is one of these."""
    return PATH.fullmatch(address.removeprefix(settings.GIFTGENIUS_BASE_URL))
