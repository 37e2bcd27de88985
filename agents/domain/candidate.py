"""A possible gift, in the same shape whichever source found it."""

from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel

from agents.domain.message import Message
from agents.domain.profile import Gender

Form = Literal["thing", "experience", "digital"]
Condition = Literal["new", "used", "refurbished", "unclear"]


class ShippingService(BaseModel, frozen=True):
    """One way to send a gift. Null means unknown, never free or fast."""

    cost: Decimal | None = None  # in the candidate's currency
    min_days: int | None = None  # business days; on its own it can only prove "too late"
    max_days: int | None = None


class Shipping(ShippingService, frozen=True):
    """Terms for the user's country, by the cheapest service."""

    countries: tuple[str, ...] = ()  # where it is sold; empty when the source does not say
    faster: tuple[ShippingService, ...] = ()  # the cheapest first, each with its cost and days
    back_order: bool = False
    available_on: date | None = None  # nothing is sent before this day


class Candidate(BaseModel, frozen=True):
    id: str  # stable, and unique across sources: "idea:trowel-set", "etsy:123"
    kind: Literal["product", "idea"] = "product"
    title: str
    description: str = ""
    price: Decimal
    currency: str
    image_url: str = ""  # absolute, a path on this site, or empty for the placeholder
    purchase_url: str
    cart_url: str = ""  # puts it in the shop's cart; only where there is nothing to choose first
    shop: str
    in_stock: bool | None = None
    condition: Condition = "new"
    form: Form = "thing"
    shipping: Shipping = Shipping()

    category: str = ""
    brand: str = ""
    rating: float | None = None  # out of five
    review_count: int | None = None
    min_age: int | None = None
    max_age: int | None = None
    adult: bool = False  # by the shop's own flag
    gender: Gender | None = None
    interests: tuple[str, ...] = ()
    involves: tuple[str, ...] = ()

    proposed: bool = False  # an idea of the model's own, at a price that it estimated

    query: str = ""  # the search that found it
    relevance: float = 0.0  # to that search, from 0 to 1, where the source can tell

    # Stamped by the search tool.
    tool: str = ""
    checked_at: datetime | None = None
    expires_at: datetime | None = None  # past this, the shop's terms forbid keeping the details

    @property
    def is_labelled(self) -> bool:
        """Whether it is the library's, whose labels are complete. Other text has to be read."""
        return self.kind == "idea" and not self.proposed


@dataclass(frozen=True)
class Found:
    candidates: list[Candidate]
    dropped: list[str] = field(default_factory=list)  # why each unreadable item was left out
    gone: frozenset[str] = frozenset()  # ids that were looked up, and that the shop no longer has


class Fit(BaseModel, frozen=True):
    """A candidate that passed the hard rules. It is stored, so it quotes no shop data."""

    id: str
    score: float = 0.0
    reasons: tuple[Message, ...] = ()


class Delivery(BaseModel, frozen=True):
    kind: Literal["estimated", "instant", "unknown"]
    arrives_by: date | None = None
