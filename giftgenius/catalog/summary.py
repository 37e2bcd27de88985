"""What an import would change, for staff to check before they confirm it."""

from collections import defaultdict
from datetime import datetime
from typing import Any

from babel.numbers import format_currency
from django.utils import timezone

from giftgenius.catalog.formats.records import Catalogue, Offer, Skipped
from giftgenius.catalog.matching import live_products
from giftgenius.catalog.models import Product, Store
from giftgenius.catalog.sales import price_at
from giftgenius.catalog.terms_shown import badges, delivery_lines

SAMPLES = 12
NAMED = 5  # of the products that would be removed
MOST_UNREAD = 500  # different texts; the command lists them all


def summarise(catalogue: Catalogue, store: Store) -> dict[str, Any]:
    offers = catalogue.offers
    now = timezone.now()
    live = live_products(store)
    rows = live.values_list("key", "price", "sale_price", "currency").iterator()
    before = {row[0]: row[1:] for row in rows}
    kept = [offer for offer in offers if offer.key in before]
    removed = sorted(before.keys() - {offer.key for offer in kept})
    currency = offers[0].currency
    prices = [price_at(offer, now) for offer in offers if offer.currency == currency]
    samples = offers[:: max(1, len(offers) // SAMPLES)][:SAMPLES]
    return {
        "format": catalogue.format,
        "notes": catalogue.notes,
        "products": len(offers),
        "skipped": len(catalogue.skipped),
        "added": len(offers) - len(kept),
        "removed": len(removed),
        "removed_titles": list(
            live.filter(key__in=removed[:NAMED]).values_list("title", flat=True)
        ),
        "repriced": sum(before[o.key] != (o.price, o.sale_price, o.currency) for o in kept),
        "sold_out": sum(offer.in_stock is False for offer in offers),
        "without_picture": sum(not offer.image_url for offer in offers),
        "lowest": format_currency(min(prices), currency, locale="en"),
        "highest": format_currency(max(prices), currency, locale="en"),
        "samples": [tile(offer, now, store) for offer in samples],
        "unread": len(catalogue.unread),
        "unread_cells": rows_by_reason(catalogue.unread)[:MOST_UNREAD],
    }


def rows_by_reason(skipped: list[Skipped]) -> list[tuple[str, str]]:
    """Rare reasons first, so that a mistyped price isn't lost among hundreds of drafts."""
    rows = defaultdict(list)
    for skip in skipped:
        rows[skip["reason"]].append(skip["row"])
    return [(reason, _ranges(rows[reason])) for reason in sorted(rows, key=lambda r: len(rows[r]))]


def _ranges(numbers: list[int]) -> str:
    present = set(numbers)
    firsts = (number for number in sorted(present) if number - 1 not in present)
    lasts = (number for number in sorted(present) if number + 1 not in present)
    return ", ".join(
        f"{first}–{last}" if last > first else str(first)
        for first, last in zip(firsts, lasts, strict=True)
    )


def tile(item: Offer | Product, now: datetime, store: Store | None = None) -> dict[str, Any]:
    """A product as the admin shows it."""
    price = price_at(item, now)
    regular = format_currency(item.price, item.currency, locale="en")
    return {
        "title": item.title,
        "price": format_currency(price, item.currency, locale="en"),
        "was": regular if price != item.price else "",
        "image_url": item.image_url,
        "purchase_url": item.purchase_url,
        "sold_out": item.in_stock is False,
        "badges": badges(item, now),
        "delivery": delivery_lines(item, store) if store else [],
    }
