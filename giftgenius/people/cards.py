"""Cards that outlast the search that found them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from typing import Any

from asgiref.sync import async_to_sync
from django.utils.translation import gettext as _

from agents.domain.candidate import Candidate
from agents.domain.profile import MAX_BUDGET, Profile
from agents.run.state import Forgotten, Pick, RunState, Turn
from giftgenius.people.limits import TITLE_LENGTH
from giftgenius.people.models import KeptCard
from giftgenius.runs.agent import the_agent
from giftgenius.runs.gifts import gifts_of
from giftgenius.runs.models import Run
from giftgenius.runs.results import with_todays_cards
from giftgenius.runs.schema import Gift
from giftgenius.runs.storage import LONG_AGO
from giftgenius.runs.wording import Wording, active_language
from giftgenius.widget.screens import for_page

Keepsake = dict[str, Any]  # the fields of a `KeptCard`
FIELDS = ("gift_id", "source", "query", "candidate", "title")
ADULT = 30


def keepsake_from(state: RunState, gift_id: str) -> Keepsake | None:
    """What may be kept of one of the run's candidates."""
    item = state.candidates.get(gift_id)
    if not (found := item or state.forgotten.get(gift_id)):
        return None
    kept = {"gift_id": gift_id, "source": found.tool, "query": found.query}
    if item is None or item.expires_at is not None:
        return kept | {"candidate": None, "title": ""}
    return kept | {"candidate": item.model_dump(mode="json"), "title": item.title[:TITLE_LENGTH]}


def keepsake_of(card: KeptCard) -> Keepsake:
    return {name: getattr(card, name) for name in FIELDS}


def shortlist_of(state: RunState) -> list[Keepsake]:
    return [kept for pick in state.picks if (kept := keepsake_from(state, pick.id))]


def title_of(card: KeptCard) -> str:
    """Without asking any shop."""
    if card.title:
        return card.title
    if tool := the_agent().sources.get(card.source):
        return _("A gift from %(shop)s") % {"shop": tool.source.label}
    return _("A gift")


@dataclass(frozen=True)
class TodaysCards:
    gifts: dict[str, Gift]
    state: RunState  # of a run that would show just these


def todays_cards(kept: Iterable[Keepsake], country: str, currency: str, today: date) -> TodaysCards:
    """With today's prices, as a run's cards get them: in one batch for each shop."""
    # Whom a gift suits was settled when it was found. Only whether it can be had is open.
    anyone = Profile(age=ADULT, budget_max=MAX_BUDGET, currency=currency, country=country)
    state = RunState(
        language=active_language(), home_country=country, turn=Turn(today=today), profile=anyone
    )
    for card in kept:
        if card["candidate"]:
            state.candidates[card["gift_id"]] = Candidate.model_validate(card["candidate"])
        elif card["source"] in the_agent().sources:
            state.forgotten[card["gift_id"]] = Forgotten(tool=card["source"], query=card["query"])
    state.picks = [Pick(id=key, why=()) for key in {**state.candidates, **state.forgotten}]
    if state.picks:
        # Viewers of the same cards share their look-ups, by the run's id.
        name = sha256(repr((country, currency, sorted(state.forgotten))).encode()).hexdigest()
        state = async_to_sync(with_todays_cards)(Run(id=name[:32], updated_at=LONG_AGO), state)
    gifts = for_page(gifts_of(state, Wording(country)))
    return TodaysCards({gift.id: gift for gift in gifts}, state)
