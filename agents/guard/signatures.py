"""What like failures have in common, so that they make one incident."""

import hashlib
import re

from agents.guard.symptoms import Symptom

MAX_MESSAGE = 160

_HEADING = re.compile(r"<(?:title|h1)\b[^>]*>([^<]+)", re.I)
_PYTHON_ERROR = re.compile(r"^[\w.]+(?:Error|Exception)\b.*", re.M)
_STATUS = re.compile(r"HTTP \d+: ")
_FIRST_KEY = re.compile(r"""\{\s*["']([\w-]+)["']\s*:""")
_QUOTED = re.compile(r"""(?<!\w)(?:'[^']*'|"[^"]*")""")
_VARIABLE_PARTS = [
    (re.compile(pattern), stand_in)
    for pattern, stand_in in [
        (r"\[user's words\]", "…"),
        (r"""\b[a-zA-Z][\w+]*://[^\s"'<>]+|[\w.+-]+@[\w-]+(?:\.[\w-]+)+""", "<address>"),
        (r"\[[0-9a-f]*:[0-9a-f:]+\](?::\d+)?|(?<![\w:])[0-9a-f:]*::[0-9a-f:]+\b", "<address>"),
        (r"\b(?:\d+\.){3}\d+(?::\d+)?|\blocalhost\b(?::\d+)?", "<address>"),
        (r"\b(?:[a-z\d][a-z\d-]*\.)+[a-z]{2,}\b(?![.\w]\w)(?::\d+)?", "<address>"),
        (r"""(?<![\w<])/[\w.-]+[/?][^\s"'<>]*""", "<address>"),
        (
            r"""((?:\b|_)(?i:id)["']?\s?[:=]\s?["']?|[a-z]I[dD]["']?\s?[:=]\s?["']?)[\w=+/-]+""",
            r"\1#",
        ),
        (r"\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:\d+ )?[A-Z][a-z]{2}\b", "#"),
        (r"\b(?=[\w-]*\d)[\w-]+|\b[a-fA-F]{8,}\b|\b(?:req|ref|trace)[_-][A-Za-z]{8,}\b", "#"),
        (r"-?#(?:[\s.,:/+-]*#)*", "#"),
    ]
]


def message_of(symptom: Symptom, detail: str) -> str:
    """The gist of an error, without its ids, numbers and addresses."""
    message = " ".join(_gist(symptom, detail.strip()).split())[: MAX_MESSAGE * 5]
    for pattern, stand_in in _VARIABLE_PARTS:
        message = pattern.sub(stand_in, message)
    return message[:MAX_MESSAGE].strip() or "No message"


def signature_of(tool: str, symptom: Symptom, message: str) -> str:
    return f"{tool}:{symptom}:{hashlib.sha256(message.encode()).hexdigest()[:10]}"


def _gist(symptom: Symptom, detail: str) -> str:
    """Many details quote a shop's goods, which differ with every search and say nothing."""
    if heading := _HEADING.search(detail):
        return heading[1]
    if symptom is Symptom.CUT_OFF_JSON:
        return "The JSON stops before its end"
    if detail.startswith("An item's "):
        return detail.partition(":")[0]
    if symptom is Symptom.STACK_TRACE:
        error = _PYTHON_ERROR.search(detail)
        return _QUOTED.sub("'…'", error[0]) if error else detail.partition("\n")[0]
    is_payload = symptom in (Symptom.WRONG_SHAPE, Symptom.BAD_OBJECT) and not _STATUS.match(detail)
    if is_payload and (key := _FIRST_KEY.search(detail)):
        return f"Unexpected JSON that starts with the key {key[1]}"
    is_json = "{" in detail.partition("\n")[0]
    return detail if is_json else detail.partition("\n")[0]
