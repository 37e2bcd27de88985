"""The price in force at a moment, for stored products and for those just read."""

from datetime import datetime
from decimal import Decimal
from typing import Protocol


class Priced(Protocol):
    @property
    def price(self) -> Decimal: ...
    @property
    def sale_price(self) -> Decimal | None: ...
    @property
    def sale_starts(self) -> datetime | None: ...
    @property
    def sale_ends(self) -> datetime | None: ...


def price_at(item: Priced, moment: datetime) -> Decimal:
    if item.sale_price is None:
        return item.price
    started = item.sale_starts is None or item.sale_starts <= moment
    ended = item.sale_ends is not None and item.sale_ends <= moment
    return item.sale_price if started and not ended else item.price
