"""When a gift would arrive, as far as anyone can tell, and by which service."""

from datetime import date
from decimal import Decimal

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Delivery, Shipping, ShippingService
from agents.domain.money import convert
from agents.ranking.working_days import after


def delivery_of(candidate: Candidate, brief: Brief) -> Delivery:
    if is_instant(candidate) and not is_awaited(candidate.shipping, brief.today):
        return Delivery(kind="instant")
    service = service_for(candidate, brief)
    if service.max_days is None or _is_undated(candidate.shipping, brief.today):
        return Delivery(kind="unknown")
    return Delivery(kind="estimated", arrives_by=_arrival(candidate, service, brief))


def is_instant(candidate: Candidate) -> bool:
    """A booking can be given on the day, unless its shop says that something is posted."""
    return candidate.form == "digital" or (
        candidate.form == "experience" and _days(candidate.shipping) is None
    )


def is_awaited(shipping: Shipping, today: date) -> bool:
    """The shop sells it, but doesn't have it yet."""
    return shipping.back_order or (shipping.available_on or today) > today


def late_until(candidate: Candidate, brief: Brief) -> date | None:
    """The day that a gift known to miss the date could be there; None if it may be in time."""
    if brief.deliver_by is None:
        return None
    arrival = _arrival(candidate, service_for(candidate, brief), brief)
    return arrival if arrival and arrival > brief.deliver_by else None


def service_for(candidate: Candidate, brief: Brief) -> ShippingService:
    """The cheapest that is in time and in budget; failing that, the fastest in budget."""
    chosen: ShippingService = candidate.shipping
    if brief.deliver_by is None:
        return chosen
    for service in candidate.shipping.faster:
        arrival, total = _arrival(candidate, chosen, brief), total_by(candidate, service, brief)
        if not arrival or arrival <= brief.deliver_by or total is None or total > brief.budget_max:
            break
        chosen = service
    return chosen


def total_by(candidate: Candidate, service: ShippingService, brief: Brief) -> Decimal | None:
    return convert(candidate.price + (service.cost or 0), candidate.currency, brief.currency)


def _is_undated(shipping: Shipping, today: date) -> bool:
    """A back order with no date, or with one that has passed."""
    return shipping.back_order and (shipping.available_on or date.min) < today


def _arrival(candidate: Candidate, service: ShippingService, brief: Brief) -> date | None:
    """Where the longest time isn't known, this is only the earliest that it could be."""
    start = max(brief.today, candidate.shipping.available_on or brief.today)
    days = None if is_instant(candidate) else _days(service)
    if days is None:
        return start if start > brief.today else None
    return after(start, days, brief.country)


def _days(service: ShippingService) -> int | None:
    return service.min_days if service.max_days is None else service.max_days
