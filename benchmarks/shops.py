"""A turn with three slow shops beside each shop alone, and with one that dies while it is asked."""

import asyncio
from collections.abc import Sequence
from contextlib import ExitStack

from agents.guard.symptoms import Symptom
from agents.shops import live_shops
from tests.support.loopback import Loopback
from tests.support.shops import FAKE_SHOPS
from tests.support.turns import Conversation

REPLY_SECONDS = 0.5


async def turn(fakes: Sequence[Loopback]) -> tuple[float, Conversation]:
    """The seconds of its first search step. New adapters, so that each pays for its token."""
    environ = {name: value for fake in fakes for name, value in fake.environ.items()}
    conversation = Conversation(*live_shops(environ))
    await conversation.say()
    return next(step.seconds for step in conversation.steps if step.phase == "search"), conversation


def row(name: str, seconds: float, conversation: Conversation) -> str:
    notices = ", ".join(notice.tool for notice in conversation.state.turn.notices) or "none"
    return f"| {name} | {seconds:.2f} s | {len(conversation.ids)} | {notices} |"


async def measure(fakes: list[Loopback]) -> list[str]:
    await turn(fakes)
    for fake in fakes:
        fake.delay = REPLY_SECONDS
    rows = [row(f"{fake.key.title()} alone", *await turn([fake])) for fake in fakes]
    rows.append(row("All three", *await turn(fakes)))
    fakes[1].fault = Symptom.CONNECTION
    return [*rows, row(f"All three, and {fakes[1].key.title()} dies", *await turn(fakes))]


def report() -> str:
    with ExitStack() as stack:
        rows = asyncio.run(measure([stack.enter_context(fake()) for fake in FAKE_SHOPS.values()]))
    return "\n".join(["| Shops | Search step | Cards | Notices |", "|---|---|---|---|", *rows])
