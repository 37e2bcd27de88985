"""Recognises broken output by its symptoms.

The patterns match the structure of an error, never its vocabulary, because shops really sell
mugs that say "404 Not Found" and books called "Traceback".
"""

import json
import re
from functools import lru_cache
from typing import TypeVar
from urllib.parse import urlsplit

from agents.domain.candidate import Candidate, Found
from agents.guard.symptoms import Symptom, ToolFailure

T = TypeVar("T")

INSPECTED_CHARACTERS = 20_000
REMEMBERED_LENGTH = 700
BAD_ITEMS_OF_A_BROKEN_SOURCE = 3  # a narrow search may turn up one odd listing and nothing else

_CONNECTION = re.compile(
    r"ConnectionPool\(host=|Max retries exceeded with url|\[(?:Errno|WinError) -?\d+\] \w"
    r"|\b(?:connect|read|write|getaddrinfo) E[A-Z_]{5,}\b"
    r"|\bE(?:CONN[A-Z]+|NOTFOUND|TIMEDOUT):? [\w.-]+[.:]\w"
    r"|\b(?:Connect(?:ion(?:Refused|Reset)?)?|SSL|Socket)(?:Error|Exception)(?:: |\()"
    r"|\bdial tcp [\w.:\[]|upstream connect error or disconnect|\bcurl: \(\d+\)|cURL error \d+:"
    r"|Connection refused: \w|could not connect to server: |Failed to connect to \S+ port \d"
)
_STACK_TRACE = re.compile(
    r'File "[^"\n]{1,300}", line \d+'
    r"|Traceback \(most recent call last\):\s+(?:File|\.\.\.|\S+Error)"
    r"|\bat [\w$.<> ]{1,200}\([^()\s]{1,300}\.(?:java|kt|scala|[cm]?js|ts):\d+(?::\d+)?\)"
    r"|\bat /\S{1,300}:\d+:\d+|\.cs:line \d+|\.rb:\d+:in [`']|goroutine \d+ \[running\]"
    r"|\.php(?:</b>)? on line (?:<b>)?\d+|#\d+ /\S{1,300}\.php\(\d+\)"
)
_OBJECT_ADDRESS = re.compile(
    r"<[\w.<> ]{1,200} at 0x[0-9a-fA-F]+>|\b(?:\w+\.){2,6}[A-Z]\w*@[0-9a-f]{6,8}\b"
    r"|#<[A-Z][\w:]{0,200}:0x[0-9a-f]+|^System\.(?:Object\[\]|Collections\.\w)"
)
_OBJECT_TAG = re.compile(r"\[object [A-Z]\w+\]")
_HTML_PAGE = re.compile(r"(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body)[^>]*>\s*<", re.I)
_JSON_START = re.compile(r'\{\s*"|\[\s*\{|\[\s*"[^"]*"\s*,')
_WHOLE_RECORD = re.compile(r"""\[?\{\s*(["'])\w+\1:.*\}\]?""")
_NOTHING = {"undefined", "null", "None", "NaN"}


def symptom_in(text: str) -> Symptom | None:
    """What is wrong with a piece of text, if anything."""
    text = text.strip()
    head = text[:INSPECTED_CHARACTERS]
    if not text:
        return Symptom.EMPTY
    if _HTML_PAGE.match(head):
        return Symptom.HTML_PAGE
    if _CONNECTION.search(head):
        return Symptom.CONNECTION
    if _STACK_TRACE.search(head):
        return Symptom.STACK_TRACE
    if _OBJECT_ADDRESS.search(head) or _is_only_object_tags(head):
        return Symptom.BAD_OBJECT
    if _JSON_START.match(head) and _is_cut_off(text):
        return Symptom.CUT_OFF_JSON
    return Symptom.BAD_OBJECT if _WHOLE_RECORD.fullmatch(head) else None


def _is_only_object_tags(text: str) -> bool:
    """A product may joke about `[object Object]`, but then it also says what it is."""
    rest, tags = _OBJECT_TAG.subn(" ", text)
    return tags > 0 and not re.search(r"\w", rest)


def _is_cut_off(text: str) -> bool:
    try:
        json.JSONDecoder().raw_decode(text)
    except (ValueError, RecursionError):
        return True
    return False


def is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return url.lower().startswith(("http://", "https://")) and bool(parts.hostname)


def expect(output: object, kind: type[T]) -> T:
    """The output itself if it is of the promised kind."""
    if isinstance(output, kind):
        return output
    if isinstance(output, str):
        raise ToolFailure(symptom_in(output) or Symptom.WRONG_SHAPE, output)
    if output is None:
        raise ToolFailure(Symptom.EMPTY, "The tool returned nothing")
    raise ToolFailure(Symptom.WRONG_SHAPE, f"Expected {kind.__name__}, got {type(output).__name__}")


# The same titles and descriptions come back from search after search.
_symptom_in_short = lru_cache(maxsize=20_000)(symptom_in)


def flaw_in(candidate: object) -> ToolFailure | None:
    """Why an item cannot be shown, if it cannot."""
    if not isinstance(candidate, Candidate):
        return ToolFailure(Symptom.WRONG_SHAPE, f"An item is a {type(candidate).__name__}")
    if candidate.title.strip() in _NOTHING:
        return ToolFailure(Symptom.BAD_OBJECT, f"An item's title is {candidate.title}")
    for field in ("title", "description", "shop"):
        text = getattr(candidate, field)
        symptom = (_symptom_in_short if len(text) <= REMEMBERED_LENGTH else symptom_in)(text)
        if symptom and not (symptom is Symptom.EMPTY and field == "description"):
            return ToolFailure(symptom, f"An item's {field} is broken: {text}")
    if not is_web_address(candidate.purchase_url):
        return ToolFailure(Symptom.WRONG_SHAPE, "An item's link is not a web address")
    if not candidate.price > 0:
        return ToolFailure(Symptom.WRONG_SHAPE, "An item has no price")
    return None


def keep_good_items(found: Found) -> Found:
    """Drop the bad items. No matches is healthy; nothing but bad items is a failure."""
    flaws = [flaw_in(candidate) for candidate in found.candidates]
    good = [item for item, flaw in zip(found.candidates, flaws, strict=True) if flaw is None]
    failures = [flaw for flaw in flaws if flaw]
    if len(failures) >= BAD_ITEMS_OF_A_BROKEN_SOURCE and not good:
        raise failures[0]
    return Found(good, found.dropped + [failure.detail for failure in failures])
