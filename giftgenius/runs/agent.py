"""The process's agent. It is made of parts from higher layers, so it is found by name."""

from functools import cache

from django.utils.module_loading import import_string

from agents.agent import Agent
from agents.domain.scope import EVERYWHERE, Scope
from agents.run.state import RunState

ASSEMBLY = "giftgenius.assembly"


@cache
def the_agent() -> Agent:
    agent: Agent = import_string(f"{ASSEMBLY}.assemble")()
    return agent


async def held_to(agent: Agent, state: RunState, scope: Scope, embed: str) -> Agent:
    """The agent with only the sources of a run's scope. The state learns what the shop sells."""
    if scope != EVERYWHERE or embed:
        agent = await import_string(f"{ASSEMBLY}.narrow")(agent, state, scope, embed)
    return agent


def warm_up() -> None:
    """Load what the first run would otherwise spend its time limit on."""
    import_string(f"{ASSEMBLY}.warm_up")()
