"""The Responses API: the same conversation as input items, and its reply as a decision."""

import json
from collections.abc import Collection, Sequence
from typing import Any

from agents.guard.symptoms import Symptom, ToolFailure
from agents.planners.completions import read_completion, storable
from agents.planners.conversation import (
    JSON,
    NUDGE_MESSAGE,
    instructions_for,
    replayable,
    request_of,
    steps_of,
)
from agents.planners.schemas import tool_schema
from agents.run.history import Decision
from agents.run.state import RunState
from agents.tools.base import AnyTool

ITEMS = "output_items"  # in `Decision.extra`, in the order that they came


def responses_request(state: RunState, offered: Sequence[AnyTool]) -> JSON:
    items: list[JSON] = [{"role": "user", "content": request_of(state)}]
    used: set[str] = set()
    for step, (decision, replies) in enumerate(steps_of(state)):
        ids = [f"{call.id}_{step}" if call.id in used else call.id for call in decision.calls]
        used.update(ids)
        calls = [
            call.extra
            | {"type": "function_call", "call_id": key, "name": call.name}
            | {"arguments": replayable(call.arguments)}
            for call, key in zip(decision.calls, ids, strict=True)
        ]
        for item in decision.extra.get(ITEMS, []):
            if item["type"] != "function_call":
                items.append(item)
            elif calls:
                items.append(calls.pop(0))
        items += calls
        items += (
            {"type": "function_call_output", "call_id": key, "output": reply}
            for key, reply in zip(ids, replies, strict=True)
        )
        items += [] if decision.calls else [NUDGE_MESSAGE]
    request: JSON = {"instructions": instructions_for(state), "input": items}
    if offered:
        request["tools"] = [{"type": "function", **tool_schema(t)["function"]} for t in offered]
    return request


def read_response(body: object, offered: Collection[str]) -> Decision:
    """By way of a chat completion, so that bent replies are mended in one place."""
    match reply := storable(body):
        case {"error": {"code": "rate_limit_exceeded"}}:
            raise ToolFailure(Symptom.RATE_LIMITED, json.dumps(reply["error"]))
        case {"error": error} if error:
            raise ToolFailure(Symptom.SERVER_ERROR, json.dumps(error))
        case {"output": list(output)}:
            items = [item for item in output if isinstance(item, dict) and "type" in item]
        case _:
            raise ToolFailure(Symptom.WRONG_SHAPE, f"Not a response: {json.dumps(reply)}")

    parts = [
        part
        for item in items
        if item["type"] == "message" and isinstance(item.get("content"), list)
        for part in item["content"]
        if isinstance(part, dict)
    ]
    calls = [item for item in items if item["type"] == "function_call"]
    message = {
        "content": parts,
        "refusal": any(part.get("type") == "refusal" for part in parts),
        "tool_calls": [{"id": item.get("call_id"), "function": item} for item in calls],
    }
    reason = _field(reply.get("incomplete_details"), "reason")
    ending = {"max_output_tokens": "length", "content_filter": "content_filter"}.get(str(reason))
    usage = {
        "prompt_tokens": _field(reply.get("usage"), "input_tokens"),
        "completion_tokens": _field(reply.get("usage"), "output_tokens"),
    }
    choice = {"message": message, "finish_reason": ending}
    decision = read_completion({"choices": [choice], "usage": usage}, offered)

    own_ids = {item.get("call_id"): {"id": item["id"]} for item in calls if item.get("id")}
    with_ids = (c.model_copy(update={"extra": own_ids.get(c.id, {})}) for c in decision.calls)
    kept = [
        {"type": "function_call"} if item in calls else item
        for item in items
        # Nothing is stored there, so reasoning can't be found again by its id alone.
        if item["type"] != "reasoning" or item.get("encrypted_content")
    ]
    return decision.model_copy(update={"calls": tuple(with_ids), "extra": {ITEMS: kept}})


def _field(holder: object, name: str) -> Any:
    return holder.get(name) if isinstance(holder, dict) else None
