"""Turns through the real loop, with shelves for shops and a journal in memory."""

import asyncio
from datetime import date
from decimal import Decimal

from agents.agent import Agent, toolbox
from agents.domain.candidate import Candidate, Found
from agents.domain.ports import NO_EMBEDDER
from agents.domain.profile import Profile
from agents.guard.health import Unrecorded
from agents.loop import run_turn
from agents.planners.model import ModelPlanner, ModelSettings
from agents.run import turns
from agents.run.limits import Limits
from agents.run.state import RunState
from agents.sources.base import Source

TODAY = date(2027, 3, 1)
NIECE = "my niece is 6 and loves unicorns, up to $25"
UNICORN_THINGS = [
    "Plush Toy", "Jigsaw Puzzle", "Painting Craft Kit", "Night Light", "Board Game", "Backpack",
    "Picture Book", "Jewelry Box", "Umbrella", "Kite", "Tea Set", "Walkie Talkies",
]  # fmt: skip


def product(key, title, price, **details):
    defaults = {"currency": "USD", "shop": "Shelf", "category": "Toys & Games", "relevance": 0.9}
    link = f"https://shop.example/{key}"
    return Candidate(
        id=key, title=title, price=Decimal(price), purchase_url=link, **defaults | details
    )


def unicorns(prices=range(12, 24), prefix="shelf"):
    return [
        product(f"{prefix}:{number}", f"Unicorn {thing} for Kids", price)
        for number, (thing, price) in enumerate(zip(UNICORN_THINGS, prices, strict=False))
    ]


class Shelf(Source):
    label = "Shelf"
    description = "A test shop."

    def __init__(self, stock=None, name="search_gifts", errors=(), wait=None):
        self.name = name
        self.stock = unicorns() if stock is None else stock
        self.errors = list(errors)
        self.wait = wait
        self.searches = []

    async def search(self, queries, brief):
        self.searches.append(list(queries))
        if self.wait:
            await self.wait()
        if self.errors:
            raise self.errors.pop(0)
        return Found([item.model_copy(update={"query": queries[0]}) for item in self.stock])


async def for_ever():
    await asyncio.Event().wait()


class Ledger(Unrecorded):
    def __init__(self, off=()):
        self.off = frozenset(off)
        self.reports = []
        self.filed = []

    async def unavailable(self):
        return self.off

    async def record(self, report):
        self.reports.append(report)
        return False

    async def file(self, tool, run_id, problem):
        self.filed.append((tool, problem.symptom))

    @property
    def counted(self):
        return [(r.tool, r.failure.symptom) for r in self.reports if r.failure and r.failure.counts]


class Conversation:
    def __init__(self, *sources, server=None, off=(), **limits):
        self.sources = sources or (Shelf(),)
        self.health = Ledger(off)
        limits = Limits(**limits)
        model = server and ModelPlanner(
            ModelSettings(model="gpt-6-luna", base_url=f"{server.url}/v1"), limits.model_seconds
        )
        tools = toolbox(self.sources, limits, NO_EMBEDDER)
        self.agent = Agent(tools, self.health, limits, "US", model)
        self.state = None
        self.steps, self.checkpoints, self.shown = [], [], []

    async def commit(self, state, step, progress):
        self.steps.append(step)
        self.checkpoints.append(state.model_dump_json(exclude_none=True))
        self.shown.append(progress)

    async def show(self, progress):
        self.shown.append(progress)

    async def say(self, text=NIECE, **fields):
        if self.state is None:
            self.state = turns.first_turn(
                text, Profile(**fields), today=TODAY, home_country="US", language="en"
            )
        else:
            turns.say(self.state, text, Profile(**fields), TODAY)
        return await self.go_on()

    async def go_on(self):
        await run_turn(self.agent, "run", self.state, self)
        # What the next turn starts from is what was stored.
        self.state = RunState.model_validate_json(self.checkpoints[-1])
        return self.state

    async def resume(self, checkpoint):
        self.state = RunState.model_validate_json(checkpoint)
        return await self.go_on()

    @property
    def status(self):
        return self.state.outcome.status

    @property
    def codes(self):
        return [message.code for message in self.state.outcome.message]

    @property
    def ids(self):
        return [pick.id for pick in self.state.picks]

    @property
    def prices(self):
        return [self.state.candidates[key].price for key in self.ids]


async def started(*sources, **options):
    talk = Conversation(*sources, **options)
    await talk.say()
    return talk, talk.ids


async def press(talk, action):
    turns.refine_set(talk.state, action, TODAY)
    await talk.go_on()
