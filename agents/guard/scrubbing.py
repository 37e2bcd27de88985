"""Takes secrets and the user's own words out of an error before staff read it."""

import html
import json
import os
import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote, quote_plus

MAX_DETAIL = 2000

_SECRET_SETTING = re.compile(r"KEY|SECRET|TOKEN|PASSWORD|CREDENTIAL|WEBHOOK")
_SECRET_SHAPES = [
    re.compile(r"(?i)(\b(?:bearer|basic) )[\w.~+/|=-]{8,}"),
    re.compile(
        r"""(?i)((?:key|secret|token|password|passwd|signature)\\?["']?\s?[:=]\s?\\?["']?)[^\s"'&,;<\\]+"""
    ),
    re.compile(r"(://)[^/\s@]{1,300}(?=@)"),
    re.compile(r"()\b(?:sk|shpat|shpss)[-_][\w*-]{8,}"),
]
_WORDS_IN_A_QUOTE = 3
_INSIDE_A_SENTENCE = re.compile(r"(?<=[\w,] )\w+")


def scrub(detail: str, private: Iterable[str] = ()) -> str:
    # Cut late, so that the cut cannot leave half a secret unrecognised.
    detail = detail[: MAX_DETAIL * 10].encode(errors="replace").decode().replace("\0", " ")
    for name, value in os.environ.items():
        if _SECRET_SETTING.search(name) and len(value) >= 6:
            detail = detail.replace(value, "[secret]").replace(quote(value, safe=""), "[secret]")
    for shape in _SECRET_SHAPES:
        detail = shape.sub(r"\1[secret]", detail)
    return _without_quotes(detail[:MAX_DETAIL], private)


def _without_quotes(detail: str, private: Iterable[str]) -> str:
    """Servers echo requests in their errors, whole, in part, escaped or encoded in an address."""
    phrases = {
        spelling
        for text in private
        for part in _telling_parts(text)
        for spelling in (
            part,
            quote(part),
            quote_plus(part),
            json.dumps(part)[1:-1],
            html.escape(part),
        )
    }

    lowered = detail.lower()
    hidden = list(detail)
    for phrase in phrases:
        if len(phrase) > 2 and phrase.lower() in lowered:
            for match in re.finditer(rf"(?<!\w){re.escape(phrase)}(?!\w)", detail, re.I):
                hidden[match.start() : match.end()] = "\0" * len(match[0])
    return re.sub(r"\0(?:\s?\0)*", "[user's words]", "".join(hidden))


def _telling_parts(text: str) -> Iterator[str]:
    """Any few words in a row, and names even on their own."""
    for line in text.splitlines():
        words = line.split()
        for start in range(max(1, len(words) - _WORDS_IN_A_QUOTE + 1)):
            yield " ".join(words[start : start + _WORDS_IN_A_QUOTE])
    yield from filter(str.istitle, _INSIDE_A_SENTENCE.findall(text))
