"""What searching and ranking are told: the profile with its gaps filled in."""

from datetime import date
from decimal import Decimal

from agents.domain.candidate import Candidate
from agents.domain.message import Language
from agents.domain.profile import Profile
from agents.domain.scope import ShopRange


class Brief(Profile, frozen=True):
    budget_max: Decimal
    currency: str
    country: str
    today: date
    language: Language = "en"
    said: tuple[str, ...] = ()  # the clauses of the user's messages, dislikes and asides included
    latest_words: frozenset[str] = frozenset()  # of the last one that said what they are after
    shop: ShopRange | None = None  # when the run is held to one shop
    featured: frozenset[str] = frozenset()  # the ids that staff would like shown
    model_leads: bool = False  # then only the hard rules keep a gift from its list

    excluded_ids: frozenset[str] = frozenset()  # rejected, or already among the cards that stay
    staying: tuple[Candidate, ...] = ()  # cards that stay: new ones should differ from them
    liked: tuple[Candidate, ...] = ()  # "more like this"
    owned: tuple[str, ...] = ()  # titles marked "already has it": nothing of the same kind
