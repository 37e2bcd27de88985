"""What reading a shop's file gives."""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import TypedDict


class FileProblem(Exception):
    """The file as a whole cannot be imported. The message says why, and what to do."""


class RowProblem(Exception):
    """One row cannot be imported. The message is the reason given for skipping it."""


class ShippingRule(TypedDict):
    country: str
    cost: str | None
    min_days: int | None
    max_days: int | None


class Skipped(TypedDict):
    row: int
    reason: str


@dataclass(slots=True, kw_only=True)
class Offer:
    """A product or one of its variants. The fields are those of the `Product` model."""

    key: str
    title: str
    price: Decimal
    currency: str
    purchase_url: str
    description: str = ""
    sale_price: Decimal | None = None
    sale_starts: datetime | None = None
    sale_ends: datetime | None = None
    image_url: str = ""
    in_stock: bool | None = None
    digital: bool = False
    category: str = ""
    brand: str = ""
    rating: float | None = None
    review_count: int | None = None
    gender: str = ""
    age_group: str = ""
    shipping: list[ShippingRule] = field(default_factory=list)
