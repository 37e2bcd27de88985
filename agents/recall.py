"""Looks candidates up again: those that could not be stored, and those that may have changed."""

import asyncio
from collections.abc import Sequence

from agents.agent import Agent
from agents.guard.guard import Guard
from agents.guard.symptoms import ToolFailure
from agents.ranking.rules import allows
from agents.run.briefing import country_of, rules_of
from agents.run.ending import PLAIN_WHY
from agents.run.state import Pick, RunState
from agents.tools.search import SearchTool


async def recall(agent: Agent, guard: Guard, state: RunState, ids: Sequence[str]) -> None:
    """One batch for each shop. What now breaks a rule comes back only for its card to say so."""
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
        if isinstance(found, ToolFailure):
            return
        for key in found.gone & missing.keys():
            state.forgotten[key] = missing[key].model_copy(update={"is_gone": True})
        on_show = {pick.id for pick in state.picks}
        for item in found.candidates:
            if item.id in missing and (item.id in on_show or allows(item, rules_of(state))):
                state.candidates[item.id] = item.model_copy(
                    update={"query": missing[item.id].query}
                )
                state.forgotten.pop(item.id, None)

    await asyncio.gather(*map(look_up, agent.sources.values()))


async def renew(agent: Agent, state: RunState) -> None:
    """Give stored candidates today's facts, from each source that has them to hand."""
    for name, tool in agent.sources.items():
        stored = [item for item in state.candidates.values() if item.tool == name]
        for item in await tool.source.renew(stored, country_of(state)) if stored else ():
            before, state.candidates[item.id] = state.candidates[item.id], item
            if (before.price, before.shipping) != (item.price, item.shipping):
                for picks in (state.picks, state.turn.staying):
                    picks[:] = [_timeless(pick) if pick.id == item.id else pick for pick in picks]


def _timeless(pick: Pick) -> Pick:
    """Without the reasons that may rest on the old price or date."""
    why = tuple(
        reason
        for reason in pick.why
        if reason.code not in ("why_in_time", "why_room_left")
        and not (reason.code == "verbatim" and any(map(str.isdigit, reason.text)))
    )
    return Pick(id=pick.id, why=why or PLAIN_WHY)
