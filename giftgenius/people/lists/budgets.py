"""Splitting a list's budget, and adding up money in more than one currency."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from agents.domain.money import CENT, convert
from giftgenius.people.models import GiftList, ListPlace
from giftgenius.runs.wording import Wording

USUAL_WEIGHT = 3
WEIGHTS = {
    8: "wife husband partner fiance girlfriend boyfriend",
    6: "daughter son child stepdaughter stepson parents",
    5: "mother father granddaughter grandson grandchild grandparents in-laws",
    4: "sister brother sibling grandmother grandfather mother-in-law father-in-law",
    2: "coworker boss employee client teacher coach neighbor classmate teammate host",
}
WEIGHT_OF = {role: weight for weight, roles in WEIGHTS.items() for role in roles.split()}
ROUND_FROM = 10  # an average share of this many steps is worth rounding to them


def shares_of(gift_list: GiftList, places: Sequence[ListPlace]) -> dict[int, Decimal | None]:
    """Amounts that the owner set stand. The rest is split by how close each person is."""
    shares = {place.id: place.budget for place in places}
    free = [place for place in places if place.budget is None]
    if gift_list.budget is not None and free:
        rest = max(gift_list.budget - sum(filter(None, shares.values())), Decimal(0))
        roles = (place.person.facts.get("relationship", "") for place in free)
        amounts = split(rest, [WEIGHT_OF.get(role, USUAL_WEIGHT) for role in roles])
        shares |= {place.id: amount for place, amount in zip(free, amounts, strict=True)}
    return shares


def split(total: Decimal, weights: Sequence[int]) -> list[Decimal]:
    """In whole amounts where it can. The closest person gets what is left over."""
    step = Decimal(1) if total >= ROUND_FROM * len(weights) else CENT
    amounts = [total * weight / sum(weights) // step * step for weight in weights]
    amounts[weights.index(max(weights))] += total - sum(amounts)
    return amounts


@dataclass
class Purse:
    """Amounts by currency. They are only ever added up across currencies as an estimate."""

    currency: str  # the list's
    amounts: dict[str, Decimal] = field(default_factory=lambda: defaultdict(Decimal))

    def add(self, amount: Decimal, currency: str) -> None:
        self.amounts[currency] += amount

    @property
    def foreign(self) -> list[str]:
        return sorted(code for code in self.amounts if code != self.currency)

    @property
    def without_rate(self) -> list[str]:
        return [code for code in self.foreign if convert(CENT, code, self.currency) is None]

    @property
    def estimate(self) -> Decimal:
        worth = (convert(amount, code, self.currency) for code, amount in self.amounts.items())
        return sum(filter(None, worth), Decimal(0))

    def text(self, wording: Wording) -> str:
        own = [self.currency] if self.currency in self.amounts or not self.foreign else []
        sums = ((self.amounts.get(code, Decimal(0)), code) for code in own + self.foreign)
        return " + ".join(wording.money(*each) for each in sums)
