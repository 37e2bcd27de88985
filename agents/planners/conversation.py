"""Rebuilds the model's conversation from the state. What never changes comes first, for caching."""

import json
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic_core import to_json

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.ranking.delivery import delivery_of
from agents.ranking.exclusions import is_excluded
from agents.ranking.rules import is_in_budget
from agents.run.briefing import (
    brief_of,
    budget_of,
    country_of,
    is_available,
    new_candidates,
    rules_of,
    staying_picks,
)
from agents.run.history import Call, Decision
from agents.run.limits import MAX_CARDS
from agents.run.phases import Phase
from agents.run.state import EarlierTurn, RunState

JSON = dict[str, Any]

TITLE_LENGTH = 100
DESCRIPTION_LENGTH = 90
SHOWN_DESCRIPTION_LENGTH = 400
EARLIER_ANSWER_LENGTH = 300
NUDGE = "The user cannot see that. Continue by calling one of the tools on offer."
NUDGE_MESSAGE = {"role": "user", "content": NUDGE}


@cache
def system_prompt() -> str:
    return files("agents.planners").joinpath("prompt.md").read_text(encoding="utf-8")


def messages_for(state: RunState, phase: Phase) -> list[JSON]:
    """As Chat Completions messages."""
    messages: list[JSON] = [
        {"role": "system", "content": instructions_for(state)},
        {"role": "user", "content": request_of(state)},
    ]
    for step, (decision, replies) in enumerate(steps_of(state)):
        said = {**decision.extra, "role": "assistant", "content": decision.text}
        if not decision.calls:
            messages += [said | {"content": decision.text or "…"}, NUDGE_MESSAGE]
            continue
        # Servers reuse ids, and Mistral takes only nine letters or digits.
        ids = [f"call{step:03}{place:02}" for place in range(len(replies))]
        calls = [_tool_call(call, key) for call, key in zip(decision.calls, ids, strict=True)]
        messages.append(said | {"tool_calls": calls})
        messages += (
            {"role": "tool", "tool_call_id": key, "content": reply}
            for key, reply in zip(ids, replies, strict=True)
        )
    return messages


def instructions_for(state: RunState) -> str:
    """Only facts that code vouches for are added to the prompt."""
    return (
        f"{system_prompt()}\nToday is {state.turn.today:%A %Y-%m-%d}. Unless they say otherwise, "
        f"the user is in {country_of(state)} and writes in `{state.language}`."
    )


def request_of(state: RunState) -> str:
    def titles(ids: Iterable[str]) -> list[str]:
        known = (state.candidates[key] for key in ids if key in state.candidates)
        return [item.title[:TITLE_LENGTH] for item in known]

    turn = state.turn
    request = {
        "earlier": [_earlier(each) for each in state.earlier],
        "saved_profile": (turn.number > 1 or turn.unread)
        and state.profile.model_dump(mode="json", exclude_defaults=True),
        "form_fields": turn.fields.model_dump(mode="json", exclude_defaults=True),
        "cards_on_show": _cards_on_show(state, in_detail=bool(turn.text) and not turn.sources),
        "cards_that_stay": titles(pick.id for pick in staying_picks(state)),
        "wants_more_like": titles(turn.liked),
        "already_has": [*(state.past.titles if state.past else ()), *titles(state.owned)],
        "wants_cheaper_than": state.price_ceiling,
        "wants_dearer_than": state.price_floor,
        "message": turn.text or "Find gifts for the saved profile.",
    }
    return _compact({name: value for name, value in request.items() if value})


def steps_of(state: RunState) -> list[tuple[Decision, list[str]]]:
    """Each decision with its results. The last of them also has what now passes the filter."""
    history = state.turn.history
    facts = [[dict(reply.facts) for reply in exchange.replies] for exchange in history]
    if state.turn.sources and not state.unfiltered and any(facts):
        next(filter(None, reversed(facts)))[-1].update(_candidates(state))
    return [
        (exchange.decision, list(map(_compact, replies)))
        for exchange, replies in zip(history, facts, strict=True)
    ]


def replayable(arguments: str) -> str:
    """Servers parse earlier arguments for their templates, and refuse the request if they can't."""
    try:
        given = json.loads(arguments)
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        return "{}"
    said = {name: value for name, value in given.items() if value is not None}
    return (
        json.dumps(said, separators=(",", ":"), ensure_ascii=False)
        .encode(errors="replace")
        .decode()
    )


def _tool_call(call: Call, key: str) -> JSON:
    function = {"name": call.name, "arguments": replayable(call.arguments)}
    return {**call.extra, "id": key, "type": "function", "function": function}


def _earlier(turn: EarlierTurn) -> JSON:
    own = [part.text for part in turn.answer if part.code == "verbatim"]
    answer = " ".join(own or [f"({part.code})" for part in turn.answer[:1]])
    return {"user": turn.text, "you": answer[:EARLIER_ANSWER_LENGTH]}


def _cards_on_show(state: RunState, *, in_detail: bool) -> list[JSON]:
    cards, reasons = [], {pick.id: pick.why for pick in state.picks}
    for number, key in enumerate(state.turn.shown, start=1):
        card: JSON = {"number": number}
        if item := state.candidates.get(key):
            card |= {"title": item.title[:TITLE_LENGTH], "price": f"{item.price} {item.currency}"}
        if item and in_detail:
            delivery = delivery_of(item, rules_of(state))
            card |= {
                "kind": item.kind,
                "listing": item.description[:SHOWN_DESCRIPTION_LENGTH],
                "rating": item.rating,
                "arrives": delivery.arrives_by or delivery.kind,
                "why": " ".join(r.text for r in reasons.get(key, ()) if r.code == "verbatim"),
            }
        card["unavailable"] = not is_available(state, key, rules_of(state))
        card |= {"kept": key in state.kept, "dropped": key in state.rejected}
        cards.append({name: value for name, value in card.items() if value})
    return cards


def _candidates(state: RunState) -> JSON:
    fitting = [state.candidates[fit.id] for fit in state.fits if fit.id in state.candidates]
    ids = {item.id for item in fitting} | set(state.turn.shown)
    own = (item for item in new_candidates(state) if item.proposed and item.id not in ids)
    vetoed = {item.title: _objection(item, brief_of(state)) for item in own}
    currency = budget_of(state).currency
    listed: JSON = {
        "fit": len(fitting),
        "room_for": MAX_CARDS - len(staying_picks(state)),
        "candidates": [_listing(item, currency) for item in fitting],
    }
    return listed | ({"your_ideas_that_break_a_limit": vetoed} if vetoed else {})


def _objection(idea: Candidate, brief: Brief) -> str:
    if not is_in_budget(idea, brief):
        return "price"
    named = [topic for topic in brief.avoid if is_excluded(idea, (topic,))]
    return f"its words touch on {named[0]}" if named else "not safe or fitting for them"


def _listing(item: Candidate, currency: str) -> JSON:
    listing: JSON = {"id": item.id, "title": item.title[:TITLE_LENGTH], "price": float(item.price)}
    if item.currency != currency:
        listing["currency"] = item.currency
    if item.kind == "product":  # an idea's title says what it is
        listing["about"] = item.description[:DESCRIPTION_LENGTH]
    return listing | ({"rating": item.rating} if item.rating else {})


def _compact(value: object) -> str:
    return to_json(value).decode()
