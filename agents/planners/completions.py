"""Reads a Chat Completions reply, as servers really send it."""

import json
import re
from collections.abc import Collection
from typing import Any

from agents.guard.symptoms import Symptom, ToolFailure
from agents.guard.validator import symptom_in
from agents.run.history import Call, Decision, new_call_id

MAX_CALLS = 12
MAX_TEXT = 1000
MAX_ARGUMENTS = 20_000

_THOUGHTS = re.compile(r"\A.*</think>", re.S)
_WRAPPING = re.compile(r"</?tool_call>|\[TOOL_CALLS\]|<\|python_tag\|>|```(?:json)?")
_CALL_FIELDS = {"id", "type", "function", "index"}
_REASONING_FIELDS = ("reasoning_content", "reasoning", "reasoning_details", "extra_content")


def read_completion(body: object, offered: Collection[str]) -> Decision:
    choice = _first_choice(body)
    message = choice["message"]
    if message.get("refusal") or choice.get("finish_reason") == "content_filter":
        raise ToolFailure(Symptom.REFUSED_REQUEST, "The provider refused the request's content")

    text = _THOUGHTS.sub("", _text_of(message.get("content"))).strip()
    # Whether there are calls decides; `finish_reason` is often wrong.
    listed = message.get("tool_calls") or [{"function": message.get("function_call")}]
    calls = _calls(listed if isinstance(listed, list) else [listed])
    if not calls and (calls := _calls_written_as(text, offered)):
        text = ""
    if not calls and not text and choice.get("finish_reason") not in ("tool_calls", "length"):
        raise ToolFailure(Symptom.EMPTY, "The reply holds neither text nor calls")

    usage = body.get("usage") if isinstance(body, dict) else None
    return Decision(
        calls=tuple(calls[:MAX_CALLS]),
        text="" if symptom_in(text) else text[:MAX_TEXT],
        extra={name: message[name] for name in _REASONING_FIELDS if message.get(name) is not None},
        tokens_in=_count(usage, "prompt_tokens"),
        tokens_out=_count(usage, "completion_tokens"),
    )


def storable(body: object) -> Any:
    """Through JSON once more: it turns decimals into floats and drops what cannot be stored."""
    plain = json.dumps(body, ensure_ascii=False, default=float).replace("\\u0000", "\\u0020")
    return json.loads(plain.encode(errors="replace"))


def _first_choice(body: object) -> dict[str, Any]:
    match reply := storable(body):
        case {"choices": [{"message": dict()} as choice, *_]}:
            return dict(choice)
        case {"error": {"code": 429}}:
            raise ToolFailure(Symptom.RATE_LIMITED, _quoted(reply))
        case {"error": error} if error:
            raise ToolFailure(Symptom.SERVER_ERROR, _quoted(reply))
        case {"choices": [] | None}:
            raise ToolFailure(Symptom.EMPTY, "The reply has no choices")
    raise ToolFailure(Symptom.WRONG_SHAPE, f"Not a chat completion: {_quoted(reply)}")


def _quoted(reply: object) -> str:
    return json.dumps(reply, ensure_ascii=False)


def _text_of(content: object) -> str:
    if isinstance(content, list):
        return "".join(_text_of(part.get("text")) for part in content if isinstance(part, dict))
    return content if isinstance(content, str) else ""


def _calls(listed: list[Any]) -> list[Call]:
    calls: dict[str, Call] = {}
    for entry in listed:
        match entry:
            case {"function": {"name": str(name)} as function} if name:
                given = entry.get("id")
                usable = given and isinstance(given, str) and given not in calls
                call = Call(
                    id=given if usable else new_call_id(),
                    name=name.partition("<|")[0].removeprefix("functions.").strip()[:64],
                    arguments=_arguments(function.get("arguments")),
                    extra={key: value for key, value in entry.items() if key not in _CALL_FIELDS},
                )
                calls[call.id] = call
    return list(calls.values())


def _arguments(given: object) -> str:
    if not isinstance(given, str):
        given = json.dumps(given, ensure_ascii=False)
    return "{}" if given.strip() in ("", "null") else given[:MAX_ARGUMENTS]


def _calls_written_as(text: str, offered: Collection[str]) -> list[Call]:
    """Calls put in the text, if the text is nothing but calls to tools on offer."""
    rest = _WRAPPING.sub(" ", text).strip()
    written: list[Any] = []
    while rest:
        try:
            value, end = json.JSONDecoder().raw_decode(rest)
        except (ValueError, RecursionError):
            return []
        written += value if isinstance(value, list) else [value]
        rest = rest[end:].strip()

    if not all(isinstance(entry, dict) for entry in written):
        return []
    calls = _calls([{"function": {"arguments": e.get("parameters"), **e}} for e in written])
    return calls if len(calls) == len(written) and all(c.name in offered for c in calls) else []


def _count(usage: object, name: str) -> int:
    count = usage.get(name) if isinstance(usage, dict) else None
    return count if isinstance(count, int) and 0 <= count < 10**8 else 0
