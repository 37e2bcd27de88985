"""The daily cap on model tokens."""

from dataclasses import replace
from datetime import date

from django.conf import settings
from django.utils import timezone

from agents.agent import Agent
from agents.guard.health import MODEL
from agents.guard.symptoms import Symptom, ToolFailure
from giftgenius.process.database import on_database_thread
from giftgenius.runs.tallies import tallies

CAP_REACHED = ToolFailure(
    Symptom.LIMIT, "The day's model tokens are used up. The built-in planner serves until midnight."
)

_reported_days: set[date] = set()


def is_capped(agent: Agent) -> bool:
    cap: int = settings.GIFTGENIUS_DAILY_TOKENS
    return bool(agent.model and cap) and tallies.tokens_today() >= cap


async def within_token_cap(agent: Agent, run_id: str) -> Agent:
    """The agent for a turn that starts now: without its model, once the day's tokens are spent."""
    if not await on_database_thread(is_capped)(agent):
        return agent
    if (today := timezone.localdate()) not in _reported_days:
        _reported_days.add(today)
        await agent.health.file(MODEL, run_id, CAP_REACHED)
    return replace(agent, model=None)
