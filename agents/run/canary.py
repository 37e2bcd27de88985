"""The fixed run on which tools are tried, so that no visitor's words can open a breaker."""

from datetime import UTC, datetime
from decimal import Decimal

from agents.domain.candidate import Candidate, Fit
from agents.domain.profile import Profile
from agents.run.briefing import round_money
from agents.run.state import RunState, SourceState, Turn

CANARY_BUDGET_DOLLARS = 100
_TITLES = ("Stoneware coffee mug", "Pour-over coffee brewer", "Hand coffee grinder")


def canary_state(country: str, interest: str = "coffee") -> RunState:
    """A complete profile, ready to search."""
    state = RunState(home_country=country, turn=Turn(today=datetime.now(UTC).date()))
    budget = round_money(state, CANARY_BUDGET_DOLLARS)
    state.profile = Profile(
        interests=(interest,), budget_max=budget.amount, currency=budget.currency
    )
    return state


def searched_canary_state(country: str) -> RunState:
    """The same with fixed finds, so that the later tools are tried whatever the shops do."""
    state = canary_state(country)
    price = round_money(state, CANARY_BUDGET_DOLLARS // 2)
    for number, title in enumerate(_TITLES):
        candidate = Candidate(
            id=f"canary:{number}",
            title=title,
            price=Decimal(price.amount),
            currency=price.currency,
            purchase_url=f"https://shop.example/{number}",
            shop="Canary",
            query="coffee",
            relevance=1.0,
        )
        state.candidates[candidate.id] = candidate
        state.fits.append(Fit(id=candidate.id))
    state.turn.sources["canary"] = SourceState(state="found", count=len(_TITLES))
    return state
