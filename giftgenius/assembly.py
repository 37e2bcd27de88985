"""The one place that puts the agent together. The apps get it from `runs.agent`."""

import os
from typing import TYPE_CHECKING

from django.conf import settings

from agents import ranking
from agents.agent import Agent, toolbox
from agents.knowledge import reading
from agents.shops import live_shops
from agents.sources.ideas import IdeasSource
from agents.sources.local_store import LocalStoreSource
from giftgenius.catalog import search
from giftgenius.health.store import DatabaseHealth
from giftgenius.runs.agent import the_agent

if TYPE_CHECKING:
    from agents.planners.model import ModelPlanner


class OptionalIdeas(IdeasSource):
    async def is_set_up(self) -> bool:
        return bool(settings.GIFTGENIUS_IDEAS)


def assemble() -> Agent:
    limits = settings.GIFTGENIUS_LIMITS
    # Only the scaled set-up has Redis; a REDIS_URL by itself may be another program's.
    redis_url = settings.REDIS_URL if settings.GIFTGENIUS_WORKERS else ""
    sources = [
        OptionalIdeas(search.embedder),
        LocalStoreSource(search.product_search, search.embedder),
        *live_shops({**os.environ, "REDIS_URL": redis_url}),
    ]
    return Agent(
        tools=toolbox(sources, limits, search.embedder),
        health=DatabaseHealth(),
        limits=limits,
        country=settings.GIFTGENIUS_COUNTRY,
        model=_model_planner(),
    )


def warm_up() -> None:
    """Load what the first run would otherwise spend its time limit on."""
    the_agent()
    reading.warm_up()
    ranking.warm_up()
    search.warm_up()


def _model_planner() -> "ModelPlanner | None":
    if not (settings.OPENAI_API_KEY or settings.OPENAI_BASE_URL):
        return None
    # The SDK takes over a second to import, which an install without a model need not pay.
    from agents.planners.model import ModelPlanner, ModelSettings

    model = ModelSettings(
        model=settings.GIFTGENIUS_MODEL,
        api_key=settings.OPENAI_API_KEY,
        base_url=settings.OPENAI_BASE_URL,
        reasoning_effort=settings.GIFTGENIUS_REASONING_EFFORT,
    )
    return ModelPlanner(model, settings.GIFTGENIUS_LIMITS.model_seconds)
