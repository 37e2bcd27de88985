"""Where a run may look for gifts, and what a shop that it is held to sells."""

from dataclasses import dataclass
from decimal import Decimal

from pydantic import BaseModel


@dataclass(frozen=True)
class Scope:
    stores: tuple[int, ...] | None = None  # None is every store, and empty is none
    ideas: bool = True
    live_shops: bool = True


EVERYWHERE = Scope()


class Aisle(BaseModel, frozen=True):
    """One of a shop's own categories, at a level that a visitor could choose from."""

    name: str
    size: int
    lowest: Decimal
    budget: Decimal  # a round sum that buys most of it


class ShopRange(BaseModel, frozen=True):
    """All that some stores have on offer, in outline. Sums are in its usual currency."""

    stores: tuple[int, ...]
    size: int = 0
    currency: str = "USD"
    countries: tuple[str, ...] = ()  # empty when the stores do not say
    aisles: tuple[Aisle, ...] = ()  # largest first
    lowest: Decimal = Decimal(0)
    highest: Decimal = Decimal(0)
    budgets: tuple[Decimal, ...] = ()  # round sums that buy some, most and nearly all of it
    words: frozenset[str] = frozenset()  # of its titles
    common_words: frozenset[str] = frozenset()  # those of many titles, such as its own name
    things: frozenset[str] = frozenset()  # what its titles say that the products are: "beanie"

    @property
    def budget(self) -> Decimal:
        """For a visitor who names none."""
        return self.budgets[len(self.budgets) // 2]
