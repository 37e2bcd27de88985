"""Looks up again the candidates whose details could not be stored."""

import asyncio
from collections.abc import Sequence

from agents.agent import Agent
from agents.guard.guard import Guard
from agents.guard.symptoms import ToolFailure
from agents.ranking.rules import allows
from agents.run.briefing import rules_of
from agents.run.state import RunState
from agents.tools.search import SearchTool


async def recall(agent: Agent, guard: Guard, state: RunState, ids: Sequence[str]) -> None:
    """One batch for each shop. What is gone, or no longer passes the rules, stays forgotten."""
    missing = {key: state.forgotten[key] for key in ids if key in state.forgotten}
    if not missing:
        return
    off = await agent.health.unavailable()

    async def look_up(tool: SearchTool) -> None:
        batch = [key for key, gone in missing.items() if gone.tool == tool.name]
        if not batch or tool.name in off or not await tool.is_set_up():
            return
        found = await guard.call(
            tool.name,
            lambda: tool.look_up(batch, state),
            seconds=agent.limits.tool_seconds,
            idempotent=True,
            canary=lambda: tool.run_canary(agent.country),
        )
        for item in [] if isinstance(found, ToolFailure) else found.candidates:
            if item.id in missing and allows(item, rules_of(state)):
                state.candidates[item.id] = item.model_copy(
                    update={"query": missing[item.id].query}
                )
                state.forgotten.pop(item.id, None)

    await asyncio.gather(*map(look_up, agent.sources.values()))
