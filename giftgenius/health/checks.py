"""Catches at start-up a tool that no request could ever get to."""

from typing import Any

from django.conf import settings
from django.core.checks import CheckMessage, Error

HINT = (
    "Give it a valid name, list a phase in its `phases`, and let the built-in planner call it "
    "there (agents/gating.py and agents/planners/builtin.py)."
)


def every_tool_can_be_reached(**kwargs: Any) -> list[CheckMessage]:
    """It needs no database and no model, since every command runs it."""
    from agents.agent import toolbox
    from agents.domain.ports import NO_EMBEDDER
    from agents.drills.probing import static_problem
    from agents.shops import live_shops

    # One class makes a tool of every source, so the shops stand for our own two as well.
    tools = toolbox(live_shops({}), settings.GIFTGENIUS_LIMITS, NO_EMBEDDER)
    return [
        Error(f"The tool {name} cannot be reached. {problem}", hint=HINT, id="health.E001")
        for name, tool in tools.items()
        if (problem := static_problem(tool))
    ]
