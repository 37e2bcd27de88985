"""The one place that puts the agent together. The apps get it from `runs.agent`."""

import os
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from django.conf import settings
from threadpoolctl import threadpool_limits

from agents import ranking
from agents.agent import Agent, toolbox
from agents.domain.scope import Scope, ShopRange
from agents.guard.clock import offload
from agents.guard.gate import Gate
from agents.knowledge import reading
from agents.knowledge.meaning import has_meaning
from agents.run.counter import enter_shop
from agents.run.state import RunState
from agents.shops import live_shops
from agents.shops.base import LiveShop
from agents.sources.ideas import IdeasSource
from agents.sources.local_store import LocalStoreSource
from agents.sources.one_shop import OneShopSource
from agents.tools.search import SearchTool
from giftgenius.catalog import search
from giftgenius.catalog.models import Store
from giftgenius.catalog.ranges import range_of
from giftgenius.catalog.rates import load_rates
from giftgenius.catalog.search.catalogue import tidy_connection
from giftgenius.catalog.store_names import find_store
from giftgenius.health.store import DatabaseHealth
from giftgenius.runs.agent import the_agent
from giftgenius.storefront.models import featured_in
from giftgenius.widget.models import Embed

if TYPE_CHECKING:
    from agents.planners.model import ModelPlanner


class OptionalIdeas(IdeasSource):
    async def is_set_up(self) -> bool:
        return bool(settings.GIFTGENIUS_IDEAS)


def assemble() -> Agent:
    # NumPy's own threads would spin after every multiplication, doubling the CPU time of a run.
    threadpool_limits(1, user_api="blas")
    reading.read_with(search.word_encoder)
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
        gate=Gate(limits.model_calls_at_once, limits.model_seconds),
    )


async def narrow(agent: Agent, state: RunState, scope: Scope, embed: str) -> Agent:
    """Any source that is neither a store nor a live shop counts as ideas."""
    shop, state.featured = await offload(lambda: _shop_facts(scope, embed))
    if shop and shop.size:
        enter_shop(state, shop)
    tools = dict(agent.tools)
    for name, tool in agent.sources.items():
        if not isinstance(tool.source, LocalStoreSource):
            if not (scope.live_shops if isinstance(tool.source, LiveShop) else scope.ideas):
                del tools[name]
        elif shop:
            tools[name] = SearchTool(OneShopSource(search.product_search, search.embedder, shop))
    return replace(agent, tools=tools)


def _shop_facts(scope: Scope, embed: str) -> tuple[ShopRange | None, frozenset[str]]:
    with tidy_connection():
        return None if scope.stores is None else range_of(scope.stores), featured_in(embed)


def start_in(store_name: str) -> dict[str, Any]:
    """The options with which a store's own widget starts a run, or a new one would."""
    if not (store := find_store(store_name)):
        names = Store.objects.order_by("name").values_list("name", flat=True)
        known = f"Choose from: {', '.join(names)}." if names else "None has been imported yet."
        raise LookupError(f"There is no store called “{store_name}”. {known}")
    pk = store.pk
    embeds = Embed.objects.filter(stores=pk).order_by("pk")
    embed = next((embed for embed in embeds if embed.scope.stores == (pk,)), None)
    if embed is None:
        embed = Embed(key="")
        embed.scope = Scope((pk,), ideas=False, live_shops=False)
    country = embed.country_for(settings.GIFTGENIUS_COUNTRY)
    return {"scope": embed.scope, "embed": embed.key, "country": country}


def warm_up() -> None:
    """Load what the first run would otherwise spend its time limit on."""
    agent = the_agent()
    load_rates()
    reading.warm_up()
    ranking.warm_up()
    search.warm_up()
    has_meaning("ranking")
    for tool in agent.sources.values():
        if agent.model and isinstance(tool.source, IdeasSource):
            tool.source.by_query.prepare_soon(patience=1.0)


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
        api=settings.GIFTGENIUS_MODEL_API,
    )
    return ModelPlanner(model, settings.GIFTGENIUS_LIMITS.model_seconds)
