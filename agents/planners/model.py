"""The planner that asks a language model, over the Responses API or Chat Completions."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, urlsplit
from weakref import WeakKeyDictionary

import httpx2
import openai
from pydantic_core import to_json

from agents.guard.guard import failure_from
from agents.guard.http import read_json
from agents.planners.completions import read_completion
from agents.planners.conversation import JSON, messages_for
from agents.planners.refusals import EFFORT, failure_of, is_bad_generation, refused_option
from agents.planners.responses import read_response, responses_request
from agents.planners.schemas import tool_schema
from agents.run.history import Decision
from agents.run.phases import Phase
from agents.run.state import RunState
from agents.tools.base import AnyTool

OPENAI = "https://api.openai.com/v1"
MAX_COMPLETION_TOKENS = 2000
MAX_OUTPUT_TOKENS = 6000  # reasoning counts against this one
CANARY_MESSAGES = [{"role": "user", "content": "Answer with the one word: ready"}]


@dataclass(frozen=True)
class ModelSettings:
    model: str
    api_key: str = field(default="", repr=False)
    base_url: str = ""
    reasoning_effort: str = "none"  # empty leaves it out
    api: str = "auto"  # or "responses", or "chat"

    @property
    def uses_responses(self) -> bool:
        is_openai = urlsplit(self.base_url or OPENAI).hostname == urlsplit(OPENAI).hostname
        return is_openai if self.api == "auto" else self.api == "responses"


class ModelPlanner:
    def __init__(self, settings: ModelSettings, seconds: float) -> None:
        self._settings = settings
        self._seconds = seconds
        # Any of these that the server refuses is left out from then on.
        self._options: dict[str, Any] = {"tool_choice": "required"}
        if settings.uses_responses:
            self._options["max_output_tokens"] = MAX_OUTPUT_TOKENS
        else:
            self._options |= {"max_completion_tokens": MAX_COMPLETION_TOKENS, "store": False}
        if settings.reasoning_effort:
            self._options[EFFORT] = settings.reasoning_effort
        self._none_is_refused = False
        # Connections belong to the event loop that opened them.
        self._clients: WeakKeyDictionary[asyncio.AbstractEventLoop, openai.AsyncOpenAI]
        self._clients = WeakKeyDictionary()

    async def decide(self, state: RunState, phase: Phase, offered: Sequence[AnyTool]) -> Decision:
        if self._settings.uses_responses:
            request = responses_request(state, offered)
        else:
            request = {"messages": messages_for(state, phase)}
            if offered:  # some servers refuse an empty list
                request["tools"] = [tool_schema(tool) for tool in offered]
        return await self._ask(request, [tool.name for tool in offered])

    async def run_canary(self) -> Decision:
        name = "input" if self._settings.uses_responses else "messages"
        return await self._ask({name: CANARY_MESSAGES}, [])

    async def _ask(self, request: JSON, offered: Collection[str]) -> Decision:
        read = read_response if self._settings.uses_responses else read_completion
        response = await self._send(request)
        try:
            return read(await read_json(response, self._seconds * 0.75), offered)
        finally:
            await response.aclose()

    async def _send(self, request: JSON, *, may_repeat: bool = True) -> httpx2.Response:
        options = {
            n: v for n, v in self._options.items() if n != "tool_choice" or "tools" in request
        }
        body = {"model": self._settings.model, **request, **options}
        if self._settings.uses_responses:
            body["store"] = False  # or requests, which describe real people, are kept for a month
            if effort := body.pop(EFFORT, None):
                body["reasoning"] = {"effort": effort}
        path = "/responses" if self._settings.uses_responses else "/chat/completions"
        try:
            # The raw reply, because the SDK's types assume a well-behaved server.
            return await self._client().post(
                path,
                content=to_json(body, inf_nan_mode="null"),
                cast_to=httpx2.Response,
                stream=True,
            )
        except openai.APIStatusError as error:
            if refused := refused_option(error, options):
                self._do_without(refused, options[refused])
                return await self._send(request, may_repeat=may_repeat)
            if may_repeat and is_bad_generation(error):
                return await self._send(request, may_repeat=False)
            raise failure_of(error) from error
        except openai.APIConnectionError as error:
            raise failure_from(error.__cause__ or ConnectionError(error)) from error

    def _do_without(self, option: str, value: object) -> None:
        """With tools, OpenAI's Chat Completions refuses every effort but none, and none at all."""
        self._none_is_refused |= option == EFFORT and value == "none"
        if option == EFFORT and not self._none_is_refused:
            self._options[EFFORT] = "none"
        else:
            self._options.pop(option, None)

    def _client(self) -> openai.AsyncOpenAI:
        loop = asyncio.get_running_loop()
        if loop not in self._clients:
            address, _, query = (self._settings.base_url or OPENAI).partition("?")
            for ending in ("/", "/chat/completions", "/responses"):
                address = address.removesuffix(ending)
            self._clients[loop] = openai.AsyncOpenAI(
                api_key=self._settings.api_key or "none",  # local servers need none; the SDK does
                base_url=address,
                default_query=dict(parse_qsl(query)),  # such as Azure's api-version
                max_retries=0,
                timeout=None,  # the guard keeps the time
            )
        return self._clients[loop]
