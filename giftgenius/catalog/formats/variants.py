"""Making one product of its variants, and keeping distinct products apart."""

import hashlib
from collections import Counter
from dataclasses import replace
from decimal import Decimal

from django.utils import timezone

from giftgenius.catalog.formats.links import untracked
from giftgenius.catalog.formats.records import Offer
from giftgenius.catalog.sales import price_at

MAX_KEY = 200


def merge_variants(variants: list[Offer]) -> Offer:
    """The cheapest variant that can be bought, with the group's present or next sale."""
    if len(variants) == 1:
        return variants[0]
    now = timezone.now()
    buyable = [offer for offer in variants if offer.in_stock is not False] or variants
    buyable = [offer for offer in buyable if not offer.condition] or buyable
    buyable = [offer for offer in buyable if offer.currency == buyable[0].currency]
    cheapest = min(buyable, key=lambda offer: (price_at(offer, now), not offer.in_stock))
    cheapest.adult = any(offer.adult for offer in variants)
    cheapest.cart_url = ""  # the buyer has a choice to make first
    picture = cheapest.image_url or next((v.image_url for v in variants if v.image_url), "")
    standing = min(map(_standing_price, buyable))
    sales = [
        offer
        for offer in buyable
        if offer.sale_price and offer.sale_price < standing and (offer.sale_ends or now) >= now
    ]
    if not sales:
        return replace(cheapest, image_url=picture)
    sale = min(sales, key=lambda offer: (max(offer.sale_starts or now, now), offer.sale_price))
    return replace(
        cheapest,
        image_url=picture,
        price=standing,
        sale_price=sale.sale_price,
        sale_starts=sale.sale_starts,
        sale_ends=sale.sale_ends,
    )


def _standing_price(offer: Offer) -> Decimal:
    """What it costs outside any dated sale."""
    dated = offer.sale_starts or offer.sale_ends
    return offer.price if dated else offer.sale_price or offer.price


def digest(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]


def make_keys_distinct(offers: list[Offer]) -> None:
    """Products that share an id are told apart by title and link, whatever their order."""
    for offer in offers:
        if len(offer.key) > MAX_KEY or not offer.key.isprintable():
            offer.key = digest(offer.key)
    uses = Counter(offer.key for offer in offers)
    seen: Counter[str] = Counter()
    for offer in offers:
        if uses[offer.key] > 1:
            key = f"{offer.key}~{digest(offer.title, untracked(offer.purchase_url))}"
            seen[key] += 1
            offer.key = key if seen[key] == 1 else f"{key}~{seen[key]}"
