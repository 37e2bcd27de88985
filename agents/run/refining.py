"""What a wish about the cards does to the shortlist, whether it came by a button or in words."""

from collections.abc import Sequence
from decimal import ROUND_DOWN, Decimal
from statistics import median

from agents.domain.message import Message
from agents.domain.money import convert
from agents.knowledge.reading.result import CardAction, SetAction
from agents.run.briefing import budget_of
from agents.run.ending import end_with_answer, status_of
from agents.run.snapshots import remember, restore
from agents.run.state import Outcome, RunState

CHEAPER_SHARE = Decimal("0.8")
DEARER_SHARE = Decimal("1.2")

CardWishes = Sequence[tuple[CardAction, str]]


def set_kept(state: RunState, candidate_id: str, kept: bool) -> None:
    """Keeping a card changes no other card, so it opens no turn."""
    state.kept = [key for key in state.kept if key != candidate_id] + [candidate_id] * kept


def refine(state: RunState, wishes: CardWishes, set_action: SetAction | None = None) -> None:
    """Decide which cards stay for this turn, and what the new ones must be like."""
    turn = state.turn
    # A model may make one call for each wish.
    could_stay = turn.staying if turn.is_refined else state.picks
    turn.is_refined = True
    if set_action == "back":
        _go_back(state)
        return
    if set_action or any(action != "keep" for action, _ in wishes):
        turn.wants_new_cards = True
        remember(state)
    for action, candidate_id in wishes:
        set_kept(state, candidate_id, action in ("keep", "more_like"))
        if action == "more_like":
            turn.liked.append(candidate_id)
        elif action == "replace":  # no verdict on the gift, which may be back another day
            turn.passed_over.append(candidate_id)
        elif action != "keep":
            state.rejected.append(candidate_id)
            state.owned += [candidate_id] * (action == "already_has")

    unkept = [pick.id for pick in state.picks if pick.id not in state.kept]
    if set_action == "others":
        state.rejected += [key for key in unkept if key not in state.rejected]
    elif set_action in ("cheaper", "dearer"):
        _move_price(state, unkept or state.kept, up=set_action == "dearer")
    elif set_action == "other_kind" or turn.liked:
        turn.passed_over, turn.wants_other_kinds = unkept, set_action == "other_kind"

    others_stay = not (set_action or turn.liked or turn.profile_changed)
    turn.only_keeps = others_stay and not turn.wants_new_cards
    # After "others", the cards stay on show until there are others.
    named = {key for _, key in wishes if key in state.rejected and key not in state.kept}
    state.picks = [pick for pick in state.picks if pick.id not in named]
    staying = (p for p in state.picks if p.id in state.kept or (others_stay and p in could_stay))
    turn.staying = [pick for pick in staying if pick.id not in turn.passed_over]
    state.unfiltered = bool(turn.sources)


def _go_back(state: RunState) -> None:
    if not state.snapshots:
        end_with_answer(state, [Message(code="nothing_to_undo")])
        return
    restore(state)
    state.outcome = Outcome(status=status_of(state.picks), message=(Message(code="undone"),))


def _move_price(state: RunState, shown: Sequence[str], *, up: bool) -> None:
    """New cards must cost clearly less, or more, than the usual one on show."""
    budget = budget_of(state)
    cards = [state.candidates[key] for key in shown if key in state.candidates]
    prices = [convert(card.price, card.currency, budget.currency) for card in cards]
    usual = median([price for price in prices if price] or [state.price_ceiling or budget.amount])
    limit = usual * (DEARER_SHARE if up else CHEAPER_SHARE)
    limit = limit.quantize(Decimal(1) if limit >= 5 else Decimal("0.01"), ROUND_DOWN)
    if not up:
        state.price_ceiling, state.price_floor = limit, None
    elif state.profile.budget_max is None or limit < state.profile.budget_max:
        state.price_ceiling, state.price_floor = None, limit
    elif state.price_ceiling is not None:
        state.lift_price_limits()
    else:
        end_with_answer(state, [Message(code="at_top_of_budget", money=budget)])
        return
    # An idea would otherwise come back, as a finer or a plainer version of itself.
    ideas = (card.id for card in cards if card.kind == "idea")
    state.turn.passed_over += [key for key in ideas if key not in state.kept]
