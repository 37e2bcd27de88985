"""Budgets and prices in the units that shops use."""

import math
from decimal import Decimal
from typing import Annotated

from pydantic import Field

from agents.domain.brief import Brief
from agents.domain.money import convert

Currency = Annotated[str, Field(pattern=r"^[A-Z]{3}$")]
Amount = Annotated[Decimal, Field(ge=0, lt=10**15)]

LARGEST_FILTER = 2**31 - 1

# ISO 4217's minor units, where they are not two. Babel's are for display, and differ: the forint.
_DECIMALS = {
    0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF",
    3: "BHD IQD JOD KWD LYD OMR TND",
}


def decimals(currency: str) -> int:
    return next((places for places, codes in _DECIMALS.items() if currency in codes), 2)


def from_minor_units(amount: Decimal, currency: str) -> Decimal:
    return amount.scaleb(-decimals(currency))


def budget_in_minor_units(brief: Brief, currency: str) -> tuple[int | None, int | None]:
    """The lowest and highest price, rounded outwards. None for a bound that a shop would refuse."""
    low = convert(brief.budget_min or Decimal(0), brief.currency, currency)
    high = convert(brief.budget_max, brief.currency, currency)
    if low is None or high is None:
        return None, None
    lowest = math.floor(low.scaleb(decimals(currency)))
    highest = math.ceil(high.scaleb(decimals(currency)))
    return (
        lowest if 0 < lowest < min(highest, LARGEST_FILTER) else None,
        highest if 0 < highest <= LARGEST_FILTER else None,
    )
