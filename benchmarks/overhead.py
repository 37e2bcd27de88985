"""CPU for one complete run: GiftGenius, a bare `openai` loop, and LangGraph with SQLite.

All send the same prompt and tool schemas to the same scripted model, and their tools give fixed
answers. GiftGenius still creates the run, reads the request and saves the profile.
"""

import asyncio
import json
import operator
import uuid
from collections.abc import Awaitable, Callable
from dataclasses import replace
from statistics import median
from time import process_time
from typing import Annotated, Any, TypedDict

import django
import openai
from django.utils import timezone
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.graph import END, START, StateGraph

from agents.agent import toolbox
from agents.domain.candidate import Fit
from agents.domain.message import Message
from agents.domain.ports import NO_EMBEDDER
from agents.domain.profile import Profile
from agents.planners.conversation import system_prompt
from agents.planners.model import ModelPlanner, ModelSettings
from agents.planners.schemas import tool_schema
from agents.run.ending import Conclusion
from agents.run.limits import Limits
from agents.run.state import Outcome, Pick, RunState
from agents.run.turns import first_turn
from agents.tools.base import AnyTool
from agents.tools.filter import FilterAndScore, NoArguments, Ranking
from agents.tools.format import Choices, FormatCards, Formatted
from benchmarks.scratch import in_scratch_folder
from benchmarks.scripted_model import scripted_model
from tests.support.model_server import PROFILE
from tests.support.turns import NIECE, Shelf, unicorns

ROUNDS, RUNS_IN_A_ROUND = 15, 10

ChatMessage = dict[str, Any]
OneRun = Callable[[], Awaitable[None]]


class StubFilter(FilterAndScore):
    async def run(self, args: NoArguments, state: RunState) -> Ranking:
        return Ranking([Fit(id=key) for key in state.candidates])


class StubFormat(FormatCards):
    async def run(self, args: Choices, state: RunState) -> Formatted:
        picks = [Pick(id=choice.id, why=(Message.verbatim(choice.why),)) for choice in args.picks]
        return Formatted(Conclusion(picks, Outcome(status="completed", message=()), []))


TOOLS = toolbox([Shelf()], Limits(), NO_EMBEDDER)
STUBS = {
    FilterAndScore.name: StubFilter(Limits(), NO_EMBEDDER),
    FormatCards.name: StubFormat(NO_EMBEDDER),
}
OFFERED = ("save_profile", "ask_user", "search_gifts", "format_gift_cards")
SCHEMAS = [tool_schema(TOOLS[name]) for name in OFFERED]
LISTED = [{"id": item.id, "title": item.title, "price": float(item.price)} for item in unicorns()]
STUB_REPLIES = {
    "save_profile": {"saved": PROFILE},
    "search_gifts": {"fit": len(LISTED), "candidates": LISTED},
    "format_gift_cards": {"shown": 5},
}
OPENING = [
    {"role": "system", "content": system_prompt()},
    {"role": "user", "content": json.dumps({"message": NIECE})},
]


def report() -> str:
    return in_scratch_folder(__name__)


async def ask(client: openai.AsyncOpenAI, messages: list[ChatMessage]) -> ChatMessage:
    reply = await client.chat.completions.create(model="m", messages=messages, tools=SCHEMAS)
    return reply.choices[0].message.model_dump(exclude_none=True)


def answers(message: ChatMessage) -> list[ChatMessage]:
    return [
        {
            "role": "tool",
            "tool_call_id": call["id"],
            "content": json.dumps(STUB_REPLIES[call["function"]["name"]]),
        }
        for call in message["tool_calls"]
    ]


def is_finished(messages: list[ChatMessage]) -> bool:
    return "shown" in messages[-1]["content"][:10]


def bare_loop(client: openai.AsyncOpenAI) -> OneRun:
    async def run() -> None:
        messages = list(OPENING)
        while not is_finished(messages):
            message = await ask(client, messages)
            messages += [message, *answers(message)]

    return run


class GraphState(TypedDict):
    messages: Annotated[list[ChatMessage], operator.add]


def langgraph_loop(client: openai.AsyncOpenAI, saver: AsyncSqliteSaver) -> OneRun:
    async def model(state: GraphState) -> GraphState:
        return {"messages": [await ask(client, state["messages"])]}

    async def tools(state: GraphState) -> GraphState:
        return {"messages": answers(state["messages"][-1])}

    builder = StateGraph(GraphState).add_node(model).add_node(tools)
    builder.add_edge(START, "model").add_edge("model", "tools")
    builder.add_conditional_edges("tools", lambda s: END if is_finished(s["messages"]) else "model")
    graph = builder.compile(checkpointer=saver)

    async def run() -> None:
        await graph.ainvoke(
            {"messages": OPENING}, {"configurable": {"thread_id": uuid.uuid4().hex}}
        )

    return run


def giftgenius_loop(url: str, tools: dict[str, AnyTool]) -> OneRun:
    from giftgenius.process.database import on_database_thread
    from giftgenius.runs.actions import start_run
    from giftgenius.runs.agent import the_agent
    from giftgenius.runs.models import Run
    from giftgenius.runs.runner import work_on

    model = ModelPlanner(ModelSettings(model="m", base_url=url), Limits.model_seconds)
    agent = replace(the_agent(), tools=tools, model=model)

    async def run() -> None:
        started = await on_database_thread(start_run)(NIECE, channel=Run.Channel.COMMAND)
        state = await work_on(started.id, agent)
        assert state and len(state.picks) == 5 and state.turn.model_steps == 2

    return run


async def reading_alone() -> None:
    first_turn(NIECE, Profile(), today=timezone.localdate(), home_country="US", language="en")


async def milliseconds_each(run: OneRun) -> float:
    started = process_time()
    for _ in range(RUNS_IN_A_ROUND):
        await run()
    return (process_time() - started) / RUNS_IN_A_ROUND * 1000


async def measure(url: str, graph_database: str) -> str:
    client = openai.AsyncOpenAI(api_key="none", base_url=url)
    async with AsyncSqliteSaver.from_conn_string(graph_database) as saver:
        loops = {
            "Bare openai loop": bare_loop(client),
            "GiftGenius": giftgenius_loop(url, TOOLS | STUBS),
            "GiftGenius, with its real filter and format tools": giftgenius_loop(url, TOOLS),
            "Of either, reading the request": reading_alone,
            "LangGraph with SQLite": langgraph_loop(client, saver),
        }
        # Interleaved, so that a busy moment falls on them all. The first round warms up.
        rounds = [
            [await milliseconds_each(run) for run in loops.values()] for _ in range(ROUNDS + 1)
        ]
    costs = [median(column) for column in zip(*rounds[1:], strict=True)]
    rows = [
        f"| {name} | {cost:.1f} ms | {cost / costs[0]:.2f} |"
        for name, cost in zip(loops, costs, strict=True)
    ]
    return "\n".join(["| Loop | CPU a run | Ratio |", "|---|---|---|", *rows])


def main() -> None:
    django.setup()
    from django.conf import settings

    from giftgenius.process.commands import prepare_database

    prepare_database()
    with scripted_model({NIECE: (PROFILE, ["unicorn toy"])}) as url:
        print(asyncio.run(measure(url, str(settings.GIFTGENIUS_DATA_DIR / "langgraph.sqlite3"))))


if __name__ == "__main__":
    main()
