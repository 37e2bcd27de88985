"""The process's agent. It is made of parts from higher layers, so it is found by name."""

from functools import cache

from django.utils.module_loading import import_string

from agents.agent import Agent

ASSEMBLY = "giftgenius.assembly"


@cache
def the_agent() -> Agent:
    agent: Agent = import_string(f"{ASSEMBLY}.assemble")()
    return agent


def warm_up() -> None:
    """Load what the first run would otherwise spend its time limit on."""
    import_string(f"{ASSEMBLY}.warm_up")()
