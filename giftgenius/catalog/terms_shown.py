"""A product's terms in a few words for staff: what its cards will promise."""

from datetime import datetime

from babel.numbers import format_currency
from django.conf import settings

from agents.domain.candidate import ShippingService
from giftgenius.catalog.formats.records import Offer
from giftgenius.catalog.models import Product, Store
from giftgenius.catalog.search.offers import feed_countries, shipping_to


def delivery_lines(item: Offer | Product, store: Store) -> list[str]:
    """Its services to one country: the site's own, if it is sold there."""
    if item.digital:
        return ["Nothing to ship"]
    served = store.countries or feed_countries(item.shipping) or [settings.GIFTGENIUS_COUNTRY]
    country = settings.GIFTGENIUS_COUNTRY if settings.GIFTGENIUS_COUNTRY in served else served[0]
    shipping = shipping_to(item, store, country)
    place = f"{country}: " if feed_countries(item.shipping) else ""
    return [
        f"{place}{_cost(service, item.currency)} · {_days(service)}"
        for service in (shipping, *shipping.faster)
    ]


def badges(item: Offer | Product, now: datetime) -> list[str]:
    due = f"due {item.available_on}" if item.available_on else "no date"
    marks = {
        f"Back order, {due}": item.back_order,
        "Expired": item.expires_at and item.expires_at <= now,
        "Adults only": item.adult,
        f"Condition: {item.condition}": item.condition,
    }
    return [label for label, applies in marks.items() if applies]


def _cost(service: ShippingService, currency: str) -> str:
    if service.cost is None:
        return "Shipping unknown"
    amount = format_currency(service.cost, currency, locale="en")
    return f"{amount} shipping" if service.cost else "Free shipping"


def _days(service: ShippingService) -> str:
    least, most = service.min_days, service.max_days
    if most is None:
        return f"{least} business days or more" if least else "days unknown"
    span = f"{least}–{most}" if least and least < most else most
    return f"{span} business day{'' if span == 1 else 's'}"
