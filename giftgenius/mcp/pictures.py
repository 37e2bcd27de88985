"""Where the cards' pictures and links lead. A host distrusts every origin that isn't declared."""

import asyncio
import base64
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from urllib.parse import urlsplit

from django.conf import settings
from django.db import connections
from lucide import IconDoesNotExist

from agents.sources.base import Source
from giftgenius.catalog.models import Product, Store
from giftgenius.process.database import on_database_thread
from giftgenius.runs.agent import the_agent
from giftgenius.widget.drawings import draw, own_path

MAX_STORE_ORIGINS = 100  # the host puts them all in one header
# Strict, because the host pastes these into its content security policy.
ORIGIN = re.compile(r"https?://[a-z0-9-]+(\.[a-z0-9-]+)*(:\d{1,5})?(?=[/?#]|\Z)", re.I | re.A)

Generations = tuple[tuple[int, int], ...]


def embedded(address: str) -> str:
    """Our own drawings go inside the card: browsers keep a chat from loading a local address."""
    if not (path := own_path(address)):
        return address
    try:
        drawing = base64.b64encode(draw(path["name"]).encode()).decode()
    except IconDoesNotExist:
        return address
    # The fragment is how the cards' style tells a drawing from a photograph.
    return f"data:image/svg+xml;base64,{drawing}#{path[0]}"


def own_origin() -> str:
    own = urlsplit(settings.GIFTGENIUS_BASE_URL)
    return f"{own.scheme}://{own.netloc}"


async def link_origins() -> list[str]:
    """Where buy links lead, as far as can be known: Shopify's merchants cannot."""
    return await _origins(lambda source: source.link_origins, "purchase_url")


async def picture_origins() -> list[str]:
    return await _origins(lambda source: source.picture_origins, "image_url", own_origin())


async def _origins(of: Callable[[Source], Sequence[str]], column: str, *first: str) -> list[str]:
    """Those of the sources that are set up, and then those in a column of the products."""
    origins = list(first)
    for tool in the_agent().sources.values():
        if of(tool.source) and await tool.is_set_up():
            origins += of(tool.source)
    generations = await on_database_thread(_live_generations)()
    origins += await asyncio.to_thread(_store_origins, generations, column)
    return list(dict.fromkeys(origins))


def _live_generations() -> Generations:
    return tuple(Store.objects.order_by("id").values_list("id", "generation"))


@lru_cache(maxsize=2)
def _store_origins(generations: Generations, column: str) -> list[str]:
    """The most used first. It reads every product, so it has a thread of its own."""
    counts: Counter[str] = Counter()
    try:
        for store_id, generation in generations:
            products = Product.objects.filter(store_id=store_id, generation=generation)
            addresses = products.values_list(column, flat=True).iterator()
            counts.update(found[0].lower() for found in map(ORIGIN.match, addresses) if found)
    finally:
        connections.close_all()
    return [origin for origin, _count in counts.most_common(MAX_STORE_ORIGINS)]
