"""Builds the cards. Titles, prices, pictures and links come from the source alone."""

from dataclasses import dataclass
from decimal import Decimal

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Delivery
from agents.domain.message import Message
from agents.domain.money import convert
from agents.ranking.delivery import delivery_of
from agents.run.briefing import rules_of
from agents.run.state import RunState

SHORT_DESCRIPTION = 180


@dataclass(frozen=True)
class Card:
    candidate: Candidate
    why: tuple[Message, ...]
    delivery: Delivery
    approx_price: Decimal | None  # in the user's currency, where that differs

    @property
    def short_description(self) -> str:
        """The opening of the shop's own text, cut between words."""
        text = " ".join((self.candidate.description or self.candidate.title).split())
        if len(text) <= SHORT_DESCRIPTION:
            return text
        return text[:SHORT_DESCRIPTION].rsplit(" ", 1)[0].rstrip(" ,;:|-–") + "…"


def card_of(
    state: RunState, candidate: Candidate, why: tuple[Message, ...], rules: Brief | None = None
) -> Card:
    rules = rules or rules_of(state)
    approx_price = None
    if candidate.currency != rules.currency:
        approx_price = convert(candidate.price, candidate.currency, rules.currency)
    return Card(candidate, why, delivery_of(candidate, rules), approx_price)
