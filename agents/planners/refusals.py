"""What a provider's error means, and which of our options it may be refusing."""

import re
from typing import Any

import openai

from agents.guard.http import failure_for_status
from agents.guard.symptoms import Symptom, ToolFailure

EFFORT = "reasoning_effort"
LONGEST_COMPLAINT = 700

# No wait will cure these, though they come as 429s and 400s.
_BILLING = re.compile(
    r"insufficient_quota|credit_balance_exhausted|\w+_spend_limit_exceeded"
    r"|organization_usage_limit_exceeded"
)
_BAD_KEY = re.compile(r"API_KEY_INVALID|API key (?:not valid|expired)|pass a valid API key")
_ABOUT_EFFORT = re.compile(r"(?i)\breasoning\b|\bthinking\b|\beffort\b")


def failure_of(error: openai.APIStatusError) -> ToolFailure:
    is_billing = any(_BILLING.fullmatch(str(label)) for label in (error.code, error.type))
    if is_billing or _BAD_KEY.search(_complaint(error)):
        return ToolFailure(Symptom.CREDENTIALS, error.response.text)
    return failure_for_status(error.status_code, error.response.text)


def is_bad_generation(error: openai.APIStatusError) -> bool:
    """The model garbled a call, and may well get it right the second time."""
    return error.status_code == 400 and error.code == "tool_use_failed"


def refused_option(error: openai.APIStatusError, options: dict[str, Any]) -> str | None:
    """The option that a server says it doesn't take."""
    if error.status_code not in (400, 422):
        return None
    param, complaint = (error.param or "").replace(".", "_"), _complaint(error)
    if param in options:
        return param
    named = [name for name in options if re.search(rf"\b{name}\b", complaint)]
    if EFFORT in options and _ABOUT_EFFORT.search(complaint):
        named.append(EFFORT)
    return next(iter(named), None)


def _complaint(error: openai.APIStatusError) -> str:
    """A server may quote the request, and a visitor's words must not change the options."""
    text = error.response.text
    is_own = len(text) < LONGEST_COMPLAINT and not re.search(r"messages|role\W+user", text)
    return text if is_own and error.code != "tool_use_failed" else ""
