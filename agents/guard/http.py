"""Reading an HTTP reply that may be broken in any of the known ways."""

import json
from decimal import Decimal
from typing import Any

import httpx2

from agents.guard.clock import time_limit
from agents.guard.symptoms import Symptom, ToolFailure
from agents.guard.validator import symptom_in

MAX_REPLY_BYTES = 4 * 1024 * 1024
STALL_SECONDS = 2.5
EXCERPT_LENGTH = 2000

_STATUS_SYMPTOMS = {
    **dict.fromkeys((401, 402, 403, 407), Symptom.CREDENTIALS),
    **dict.fromkeys((400, 409, 413, 414, 422, 431, 451), Symptom.REFUSED_REQUEST),
    408: Symptom.TIMEOUT,
    429: Symptom.RATE_LIMITED,
}


async def read_json(response: httpx2.Response, stall_seconds: float = STALL_SECONDS) -> Any:
    """Parse a streamed reply, whatever its status. Fractions come back as `Decimal`."""
    return parse_json(await read_text(response, stall_seconds))


async def read_text(response: httpx2.Response, stall_seconds: float = STALL_SECONDS) -> str:
    """The body of a streamed reply, which has `stall_seconds` in all, so dripping is no way out."""
    body = bytearray()
    try:
        async with time_limit(stall_seconds):
            async for chunk in response.aiter_bytes():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise ToolFailure(Symptom.TOO_LARGE, f"Over {MAX_REPLY_BYTES} bytes")
    except TimeoutError:
        detail = f"Unfinished after {stall_seconds} s and {len(body)} bytes"
        raise ToolFailure(Symptom.STALLED, detail) from None
    except httpx2.DecodingError as error:
        raise ToolFailure(Symptom.WRONG_SHAPE, f"Cannot decompress: {error}") from None
    return body.decode("utf-8-sig", errors="replace")


def parse_json(text: str) -> Any:
    text = text.strip()
    if text in ("", "null", '""'):
        raise ToolFailure(Symptom.EMPTY, "The reply has no content")
    try:
        value = json.loads(text, parse_float=Decimal, parse_constant=Decimal)
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise ToolFailure(_why_not_json(text, error), excerpt(text)) from None
    if isinstance(value, str) and (symptom := symptom_in(value)):
        raise ToolFailure(symptom, excerpt(value))
    return value


def failure_for_status(status: int, body: str) -> ToolFailure:
    """Any status not listed, such as a 404 or a redirect, means that the API is not there."""
    default = Symptom.SERVER_ERROR if status >= 500 else Symptom.WRONG_SHAPE
    return ToolFailure(_STATUS_SYMPTOMS.get(status, default), f"HTTP {status}: {excerpt(body)}")


def excerpt(text: str) -> str:
    """Cut between words: half a secret would get past the scrubber."""
    if len(text) <= EXCERPT_LENGTH:
        return text
    cut = max(text.rfind(mark, 0, EXCERPT_LENGTH) for mark in ' \n",<')
    return text[: max(cut, 0)] + "…"


def _why_not_json(text: str, error: Exception) -> Symptom:
    if _ends_early(text, error):
        return Symptom.CUT_OFF_JSON
    # A product's text may joke about this, so the validator allows it; a whole reply may not.
    stringified = "[object " in text
    return symptom_in(text) or (Symptom.BAD_OBJECT if stringified else Symptom.WRONG_SHAPE)


def _ends_early(text: str, error: Exception) -> bool:
    if not isinstance(error, json.JSONDecodeError) or text[0] not in "{[":
        return False
    rest = text[error.pos :]
    inside_last_token = len(rest) < len("\\ud83d\\ude00") and not set(rest) & set(" }]")
    return error.msg.startswith("Unterminated string") or inside_last_token
