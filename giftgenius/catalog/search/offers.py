"""A product's row as a candidate's details: today's price, and one country's shipping."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from typing import Any

from babel.numbers import get_currency_precision
from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from agents.domain.candidate import Shipping, ShippingService
from agents.domain.money import convert
from agents.domain.profile import Gender
from giftgenius.catalog.formats.records import Offer
from giftgenius.catalog.models import HiddenProduct, Product, Store
from giftgenius.catalog.sales import price_at
from giftgenius.process.prepared import Prepared

Details = dict[str, Any]  # a `Candidate`'s fields, but for those that depend on the query
Terms = Mapping[str, Any]  # one of a product's shipping rules

SERVICE_TERMS = ("cost", "min_days", "max_days")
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
    return for_sale().filter(store_id=store_id, generation=generation)


def for_sale(now: datetime | None = None) -> QuerySet[Product]:
    return Product.objects.exclude(in_stock=False).exclude(expires_at__lte=now or timezone.now())


def not_hidden(products: QuerySet[Product]) -> QuerySet[Product]:
    hidden = HiddenProduct.objects.filter(store=OuterRef("store"), key=OuterRef("key"))
    return products.filter(~Exists(hidden))


def live_products(store_id: int, keys: list[str], now: datetime) -> QuerySet[Product]:
    return for_sale(now).filter(store=store_id, key__in=keys, generation=F("store__generation"))


@Prepared
def store_terms() -> QuerySet[Store]:
    return Store.objects.only(*STORE_TERMS).order_by("pk")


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
        "price": _rounded(price_at(product, now), product.currency),
        "currency": product.currency,
        "image_url": product.image_url,
        "purchase_url": product.purchase_url,
        "cart_url": product.cart_url,
        "shop": store.name,
        "in_stock": product.in_stock,
        "condition": product.condition or "new",
        "adult": product.adult,
        "form": "digital" if product.digital else "thing",
        "shipping": shipping_to(product, store, country),
        "category": product.category,
        "brand": product.brand,
        "rating": product.rating,
        "review_count": product.review_count,
        "min_age": min_age,
        "max_age": max_age,
        "gender": GENDERS.get(product.gender),
    }


def shipping_to(product: Product | Offer, store: Store, country: str) -> Shipping:
    if product.digital:
        services = [ShippingService(cost=_rounded(Decimal(0), product.currency))]
    else:
        entries = _feed_terms(product.shipping, country)
        # A faster service at the store's usual cost would be a guess.
        entries[1:] = [entry for entry in entries[1:] if entry.get("cost") is not None]
        services = [_service(entry, product, store) for entry in entries]
    return Shipping(
        **dict(services[0]),
        faster=tuple(_faster(services)),
        countries=tuple(store.countries) or feed_countries(product.shipping),
        back_order=product.back_order,
        available_on=product.available_on,
    )


def _feed_terms(entries: Sequence[Terms], country: str) -> list[Terms]:
    """The services to that country, or else those to anywhere, the cheapest first."""
    stated = [one for one in entries if any(one.get(name) is not None for name in SERVICE_TERMS)]
    for wanted in (country, ""):
        if services := [entry for entry in stated if (entry.get("country") or "") == wanted]:
            return sorted(services, key=lambda one: (_most(one, "cost"), _most(one, "max_days")))
    return [{}]


def _most(entry: Terms, name: str) -> Decimal:
    return Decimal("Infinity" if entry.get(name) is None else entry[name])


def _service(entry: Terms, product: Product | Offer, store: Store) -> ShippingService:
    """The store's terms fill in what the file left out, but not what it said unclearly."""
    unclear = product.unclear or ()
    cost, least, most = map(entry.get, SERVICE_TERMS)
    if cost is None and "cost" not in unclear:
        cost = _store_cost(product, store)
    if least is None and most is None and "days" not in unclear:
        most = store.delivery_days
    if handling := product.handling_days:
        if most is None:
            least = max(least or 0, handling)
        elif most <= handling:
            most += handling
    return ShippingService(
        cost=None if cost is None else _rounded(Decimal(cost), product.currency),
        min_days=least,
        max_days=None if "stock" in unclear else most,
    )


def _faster(services: list[ShippingService]) -> Iterator[ShippingService]:
    """Those that are quicker than every cheaper one."""
    days = services[0].max_days or services[0].min_days or 0
    for service in services[1:]:
        if service.max_days is not None and service.max_days < days:
            days = service.max_days
            yield service


def _store_cost(product: Product | Offer, store: Store) -> Decimal | None:
    if not store.shipping_cost or store.currency in ("", product.currency):
        return store.shipping_cost
    return convert(store.shipping_cost, store.currency, product.currency)


def _rounded(amount: Decimal, currency: str) -> Decimal:
    return amount.quantize(_smallest_unit(currency), ROUND_HALF_UP)


@cache
def _smallest_unit(currency: str) -> Decimal:
    return Decimal(10) ** -get_currency_precision(currency)
