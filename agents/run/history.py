"""A planner's calls and their results, stored together so that neither is left alone."""

import secrets
from typing import Any

from pydantic import BaseModel, Field


def new_call_id() -> str:
    return f"call_{secrets.token_hex(8)}"


class Call(BaseModel, frozen=True):
    name: str
    arguments: str = "{}"  # JSON as the planner wrote it, valid or not
    id: str = Field(default_factory=new_call_id)
    extra: dict[str, Any] = {}  # a provider's own fields, which it wants back


class Reply(BaseModel, frozen=True):
    """A tool's answer. Shop data may not be stored, so candidates are held by id."""

    facts: dict[str, Any] = {}
    candidate_ids: tuple[str, ...] = ()

    @classmethod
    def error(cls, advice: str) -> "Reply":
        return cls(facts={"error": advice})


class Decision(BaseModel, frozen=True):
    calls: tuple[Call, ...] = ()
    text: str = ""  # what the model said beside its calls; never shown to the user
    extra: dict[str, Any] = {}
    tokens_in: int = 0
    tokens_out: int = 0


class Exchange(BaseModel, frozen=True):
    decision: Decision
    replies: tuple[Reply, ...]  # one for each call, in order


class Repeat(BaseModel):
    """A call made earlier in this turn, and how often it has been made."""

    tool: str
    gist: tuple[str, ...]
    reply: Reply | None = None
    count: int = 1
