"""Rebuilds the model's conversation from the state, as Chat Completions messages."""

import json
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from openai import pydantic_function_tool
from pydantic_core import to_json

from agents.domain.candidate import Candidate
from agents.run.briefing import country_of, staying_picks
from agents.run.history import Call, Exchange, Reply
from agents.run.phases import Phase
from agents.run.state import RunState
from agents.tools.base import AnyTool

JSON = dict[str, Any]

TITLE_LENGTH = 140
DESCRIPTION_LENGTH = 200
NUDGE = "The user cannot see that. Continue by calling one of the tools on offer."


@cache
def system_prompt() -> str:
    return files("agents.planners").joinpath("prompt.md").read_text(encoding="utf-8")


@lru_cache(maxsize=64)
def tool_schema(tool: AnyTool) -> JSON:
    return dict(
        pydantic_function_tool(tool.arguments, name=tool.name, description=tool.description)
    )


def messages_for(state: RunState, phase: Phase) -> list[JSON]:
    # Only facts that code vouches for go in the system message.
    now = (
        f"\n## Now\n\nToday is {state.turn.today:%A %Y-%m-%d}. The phase is `{phase}`. Unless they "
        f"say otherwise, the user is in {country_of(state)} and writes in `{state.language}`.\n"
    )
    messages = [
        {"role": "system", "content": system_prompt() + now},
        {"role": "user", "content": _compact(_request(state))},
    ]
    for exchange in state.turn.history:
        messages += _exchange(exchange, state)
    return messages


def _request(state: RunState) -> JSON:
    def titles(ids: list[str]) -> list[str]:
        return [
            state.candidates[key].title[:TITLE_LENGTH] for key in ids if key in state.candidates
        ]

    turn = state.turn
    request = {
        "earlier": [
            {"user": earlier.text, "we_asked": " ".join(m.text or m.code for m in earlier.answer)}
            for earlier in state.earlier
        ],
        "saved_profile": state.profile.model_dump(mode="json", exclude_defaults=True),
        "form_fields": turn.fields.model_dump(mode="json", exclude_defaults=True),
        "cards_that_stay": titles([pick.id for pick in staying_picks(state)]),
        "wants_more_like": titles(turn.liked),
        "already_has": titles(state.owned),
        "wants_cheaper_than": state.price_ceiling,
        "message": turn.text or "Find gifts for the saved profile.",
    }
    return {name: value for name, value in request.items() if value}


def _exchange(exchange: Exchange, state: RunState) -> list[JSON]:
    decision = exchange.decision
    if not decision.calls:
        said = {"role": "assistant", "content": decision.text or "…"}
        return [said, {"role": "user", "content": NUDGE}]
    calls = [_tool_call(call) for call in decision.calls]
    return [
        {**decision.extra, "role": "assistant", "content": decision.text, "tool_calls": calls},
        *(
            {"role": "tool", "tool_call_id": call.id, "content": _reply(reply, state)}
            for call, reply in zip(decision.calls, exchange.replies, strict=True)
        ),
    ]


def _tool_call(call: Call) -> JSON:
    try:
        is_object = isinstance(json.loads(call.arguments), dict)
    except (ValueError, RecursionError):
        is_object = False
    # Servers parse earlier arguments for their templates, and refuse the request if they can't.
    function = {"name": call.name, "arguments": call.arguments if is_object else "{}"}
    return {**call.extra, "id": call.id, "type": "function", "function": function}


def _reply(reply: Reply, state: RunState) -> str:
    if not reply.candidate_ids:
        return _compact(reply.facts)
    known = [state.candidates[key] for key in reply.candidate_ids if key in state.candidates]
    in_detail = "fit" in reply.facts
    return _compact(reply.facts | {"candidates": [_listing(item, in_detail) for item in known]})


def _listing(candidate: Candidate, in_detail: bool) -> JSON:
    listing = {
        "id": candidate.id,
        "title": candidate.title[:TITLE_LENGTH],
        "price": float(candidate.price),
        "currency": candidate.currency,
    }
    if in_detail:
        listing |= {"kind": candidate.kind, "about": candidate.description[:DESCRIPTION_LENGTH]}
        listing |= {"rating": candidate.rating} if candidate.rating else {}
    return listing


def _compact(value: object) -> str:
    return to_json(value).decode()
