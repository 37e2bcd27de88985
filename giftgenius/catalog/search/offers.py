"""A product's row as a candidate's details: today's price, and one country's shipping."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from typing import Any

from babel.numbers import get_currency_precision
from django.db.models import QuerySet

from agents.domain.candidate import Shipping
from agents.domain.money import convert
from agents.domain.profile import Gender
from giftgenius.catalog.models import Product, Store

Details = dict[str, Any]  # a `Candidate`'s fields, but for those that depend on the query

# Google Merchant's age groups, in years.
AGES: dict[str, tuple[int, int | None]] = {
    "newborn": (0, 0),
    "infant": (0, 1),
    "toddler": (1, 5),
    "kids": (5, 13),
    "adult": (13, None),
}
STORE_TERMS = (
    "id",
    "generation",
    "name",
    "currency",
    "countries",
    "shipping_cost",
    "delivery_days",
)
GENDERS: dict[str, Gender] = {"female": "female", "male": "male"}


def on_offer(store_id: int, generation: int) -> QuerySet[Product]:
    return Product.objects.filter(store_id=store_id, generation=generation).exclude(in_stock=False)


def feed_countries(entries: Sequence[Mapping[str, Any]]) -> tuple[str, ...]:
    """Empty when the feed does not say, or has terms that hold anywhere."""
    countries = {entry.get("country") or "" for entry in entries}
    return () if "" in countries else tuple(sorted(countries))


def details(product: Product, store: Store, country: str, now: datetime) -> Details:
    min_age, max_age = AGES.get(product.age_group, (None, None))
    return {
        "id": f"store:{store.pk}:{product.key}",
        "title": product.title,
        "description": product.description,
        "price": _rounded(_price(product, now), product.currency),
        "currency": product.currency,
        "image_url": product.image_url,
        "purchase_url": product.purchase_url,
        "shop": store.name,
        "in_stock": product.in_stock,
        "form": "digital" if product.digital else "thing",
        "shipping": _shipping(product, store, country),
        "category": product.category,
        "brand": product.brand,
        "rating": product.rating,
        "review_count": product.review_count,
        "min_age": min_age,
        "max_age": max_age,
        "gender": GENDERS.get(product.gender),
    }


def _price(product: Product, now: datetime) -> Decimal:
    started = product.sale_starts is None or product.sale_starts <= now
    ended = product.sale_ends is not None and product.sale_ends <= now
    if product.sale_price is not None and started and not ended:
        return product.sale_price
    return product.price


def _shipping(product: Product, store: Store, country: str) -> Shipping:
    countries = tuple(store.countries) or feed_countries(product.shipping)
    if product.digital:
        return Shipping(cost=_rounded(Decimal(0), product.currency), countries=countries)
    terms = _feed_terms(product.shipping, country)
    cost = Decimal(terms["cost"]) if terms.get("cost") is not None else _store_cost(product, store)
    has_days = terms.get("min_days") is not None or terms.get("max_days") is not None
    return Shipping(
        cost=None if cost is None else _rounded(cost, product.currency),
        min_days=terms.get("min_days"),
        max_days=terms.get("max_days") if has_days else store.delivery_days,
        countries=countries,
    )


def _feed_terms(entries: Sequence[Mapping[str, Any]], country: str) -> Mapping[str, Any]:
    """The cheapest service to that country, or else the cheapest to anywhere."""
    for wanted in (country, ""):
        if services := [entry for entry in entries if (entry.get("country") or "") == wanted]:
            return min(services, key=_cost_or_infinity)
    return {}


def _cost_or_infinity(entry: Mapping[str, Any]) -> Decimal:
    return Decimal("Infinity" if entry.get("cost") is None else entry["cost"])


def _store_cost(product: Product, store: Store) -> Decimal | None:
    if not store.shipping_cost or store.currency in ("", product.currency):
        return store.shipping_cost
    return convert(store.shipping_cost, store.currency, product.currency)


def _rounded(amount: Decimal, currency: str) -> Decimal:
    return amount.quantize(_smallest_unit(currency), ROUND_HALF_UP)


@cache
def _smallest_unit(currency: str) -> Decimal:
    return Decimal(10) ** -get_currency_precision(currency)
