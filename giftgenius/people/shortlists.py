"""A shared run's gifts: its cards, and earlier ones that guests have liked or claimed."""

from django.utils import timezone

from agents.run.briefing import rules_of
from giftgenius.people.cards import keepsake_of, shortlist_of, todays_cards
from giftgenius.people.lists.overview import ListedGift
from giftgenius.people.models import PersonGift
from giftgenius.people.searches import search_of
from giftgenius.people.together import Noticeboard, opinions_in
from giftgenius.runs.models import Run


def shortlist_for(run: Run, viewer: str) -> list[ListedGift]:
    board = Noticeboard.of(run)
    opinions = {each.gift.gift_id: each for each in opinions_in(board.gifts, viewer)}
    current = {kept["gift_id"]: kept for kept in shortlist_of(run.load_state())}
    earlier = {key: keepsake_of(each.gift) for key, each in opinions.items() if key not in current}
    bought = _bought(run)
    return [
        ListedGift(board.place_id, kept, bought.get(key), opinions.get(key))
        for key, kept in (current | earlier).items()
    ]


def _bought(run: Run) -> dict[str, PersonGift]:
    """What the owner has bought, in the conversation or on the person's list."""
    given = PersonGift.Standing.GIVEN
    said = {key: PersonGift(standing=given) for key in run.load_state().bought}
    search = search_of(run.id)
    noted = search.person.gifts.filter(standing=given) if search else ()
    return said | {gift.gift_id: gift for gift in noted}


def draw_earlier(run: Run, gifts: list[ListedGift]) -> None:
    """Give cards to those that the run no longer shows."""
    if missing := [gift for gift in gifts if gift.card is None]:
        rules = rules_of(run.load_state())
        kept = (gift.kept for gift in missing)
        cards = todays_cards(kept, rules.country, rules.currency, timezone.localdate()).gifts
        for gift in missing:
            gift.card = cards.get(gift.kept["gift_id"])


def shortlist_version(run: Run, viewer: str) -> tuple[object, ...]:
    """A search's steps change nothing for guests until it ends."""
    moment = (run.turn, run.is_running, run.share_is_open)
    return moment, Noticeboard.of(run).gist(viewer), sorted(_bought(run))
