"""The planner that asks a language model, over Chat Completions."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

import httpx2
import openai

from agents.guard.guard import failure_from
from agents.guard.http import failure_for_status, read_json
from agents.guard.symptoms import Symptom, ToolFailure
from agents.planners.completions import read_completion
from agents.planners.conversation import messages_for, tool_schema
from agents.run.history import Decision
from agents.run.phases import Phase
from agents.run.state import RunState
from agents.tools.base import AnyTool

MAX_COMPLETION_TOKENS = 2000
CANARY_MESSAGES = [{"role": "user", "content": "Answer with the one word: ready"}]


@dataclass(frozen=True)
class ModelSettings:
    model: str
    api_key: str = field(default="", repr=False)
    base_url: str = ""
    reasoning_effort: str = "none"  # empty leaves it out


class ModelPlanner:
    def __init__(self, settings: ModelSettings, seconds: float) -> None:
        self._settings = settings
        self._seconds = seconds
        self._options: dict[str, Any] = {"max_completion_tokens": MAX_COMPLETION_TOKENS}
        if settings.reasoning_effort:
            self._options["reasoning_effort"] = settings.reasoning_effort
        # Connections belong to the event loop that opened them.
        self._clients: WeakKeyDictionary[asyncio.AbstractEventLoop, openai.AsyncOpenAI]
        self._clients = WeakKeyDictionary()

    async def decide(self, state: RunState, phase: Phase, offered: Sequence[AnyTool]) -> Decision:
        request: dict[str, Any] = {"messages": messages_for(state, phase)}
        if offered:  # some servers refuse an empty list
            request["tools"] = [tool_schema(tool) for tool in offered]
        return read_completion(await self._complete(request), [tool.name for tool in offered])

    async def run_canary(self) -> Decision:
        return read_completion(await self._complete({"messages": CANARY_MESSAGES}), [])

    async def _complete(self, request: dict[str, Any]) -> object:
        options = dict(self._options)
        try:
            # The raw reply, because the SDK's types assume a well-behaved server.
            response = await self._client().post(
                "/chat/completions",
                body={"model": self._settings.model, **request, **options},
                cast_to=httpx2.Response,
                stream=True,
            )
        except openai.APIStatusError as error:
            body = error.response.text
            if error.status_code in (400, 422) and (refused := _refused_option(error, options)):
                self._options.pop(refused, None)
                return await self._complete(request)
            if error.code == "insufficient_quota":  # a 429 that no wait will cure
                raise ToolFailure(Symptom.CREDENTIALS, body) from error
            raise failure_for_status(error.status_code, body) from error
        except openai.APIConnectionError as error:
            raise failure_from(error.__cause__ or ConnectionError(error)) from error
        try:
            return await read_json(response, self._seconds * 0.75)
        finally:
            await response.aclose()

    def _client(self) -> openai.AsyncOpenAI:
        loop = asyncio.get_running_loop()
        if loop not in self._clients:
            self._clients[loop] = openai.AsyncOpenAI(
                api_key=self._settings.api_key or "none",  # local servers need none; the SDK does
                base_url=self._settings.base_url or "https://api.openai.com/v1",
                max_retries=0,
                timeout=None,  # the guard keeps the time
            )
        return self._clients[loop]


def _refused_option(error: openai.APIStatusError, options: dict[str, Any]) -> str | None:
    """The option that a server says it doesn't take, so that it can be left out from now on."""
    complaint = error.response.text
    if error.param in options:
        return error.param
    # A server may quote the request, and a visitor's words must not change the options.
    is_short = len(complaint) < 500 and "messages" not in complaint
    return next((name for name in options if is_short and name in complaint), None)
