"""Records the cards that each turn ends with, and tells the apps above."""

from django.dispatch import Signal

from agents.run.state import RunState
from giftgenius.runs.models import Run, ShownCard
from giftgenius.runs.moving_on import set_aside

TITLE_LENGTH = 200

# With `run_id`, `state`, and the `cards` that the run had not shown before. It is sent once for a
# turn, in the transaction of its last step, on the thread that all runs share: be quick.
turn_ended = Signal()


def record_ending(run_id: str, state: RunState) -> None:
    if state.turn.moved_on:
        set_aside(run_id, state)
    seen = _shown_by(run_id) if state.turn.number > 1 else set()
    cards = ShownCard.objects.bulk_create(
        _card(run_id, state, place, pick.id)
        for place, pick in enumerate(state.picks, start=1)
        if pick.id not in seen
    )
    turn_ended.send(Run, run_id=run_id, state=state, cards=cards)


def _shown_by(run_id: str) -> set[str]:
    return set(ShownCard.objects.filter(run=run_id).values_list("gift_id", flat=True))


def _card(run_id: str, state: RunState, place: int, gift_id: str) -> ShownCard:
    item = state.candidates.get(gift_id)
    source = (item or state.forgotten[gift_id]).tool
    card = ShownCard(
        run_id=run_id, turn=state.turn.number, place=place, gift_id=gift_id, source=source
    )
    if item and item.expires_at is None:
        card.title = item.title.replace("\0", "")[:TITLE_LENGTH]
        card.price, card.currency = item.price, item.currency
    return card
