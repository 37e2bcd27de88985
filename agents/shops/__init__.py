"""The live shops. Each is off until its settings are there."""

from collections.abc import Mapping

from agents.shops.amazon import Amazon
from agents.shops.etsy import Etsy
from agents.shops.shopify import Shopify
from agents.sources.base import Source


def live_shops(environ: Mapping[str, str]) -> list[Source]:
    """Call this once in a process: the sources hold the tokens and rate limits that runs share."""
    return [shop(environ) for shop in (Amazon, Etsy, Shopify)]
