"""The ways in which a user opens a turn: words, an edited profile or a button on the cards."""

import logging
from collections.abc import Sequence
from datetime import date
from decimal import ROUND_DOWN, Decimal
from statistics import median

from agents.domain.message import Language
from agents.domain.money import convert
from agents.domain.profile import Profile
from agents.guard.guard import failure_from
from agents.guard.scrubbing import scrub
from agents.knowledge.reading import in_our_words, read_request
from agents.knowledge.reading.result import CardAction, Reading, SetAction, Setting
from agents.run.briefing import budget_of, country_of
from agents.run.state import EarlierTurn, RunState, Turn

logger = logging.getLogger(__name__)

REMEMBERED_TURNS = 10
CHEAPER_SHARE = Decimal("0.8")


def first_turn(
    text: str, fields: Profile, *, today: date, home_country: str, language: Language
) -> RunState:
    state = RunState(home_country=home_country, language=language, turn=Turn(today=today, number=0))
    say(state, text, fields, today)
    return state


def say(state: RunState, text: str, fields: Profile, today: date) -> None:
    reading = _read(state, text, fields, today)
    places = dict(enumerate(state.picks, start=1))
    actions = [(action, places[n].id) for action, n in reading.card_actions if n in places]
    only_cards = reading.profile == fields == Profile()
    _open(state, today, actions, reading.set_action, others_stay=only_cards and bool(actions))
    state.turn.text, state.turn.fields, state.turn.reading = text, fields, reading
    state.turn.unread = True
    state.others = list(reading.others) or state.others
    state.language = reading.language or state.language
    state.asked += [topic for topic in reading.unknown if topic not in state.asked]


def edit_profile(state: RunState, profile: Profile, today: date) -> None:
    """Replace the profile. What the user has just left empty is not asked for."""
    _open(state, today, [], None, others_stay=False)
    state.change_profile(profile)
    state.asked = ["budget", "interests"]


def refine_card(state: RunState, action: CardAction, candidate_id: str, today: date) -> None:
    _open(state, today, [(action, candidate_id)], None, others_stay=True)


def refine_set(state: RunState, action: SetAction, today: date) -> None:
    _open(state, today, [], action, others_stay=False)


def try_again(state: RunState, today: date) -> None:
    """Open a turn on the same words, after a cancel or a failure."""
    _open(state, today, [], None, others_stay=False)


def set_kept(state: RunState, candidate_id: str, kept: bool) -> None:
    """Keeping a card changes no other card, so it opens no turn."""
    state.kept = [key for key in state.kept if key != candidate_id] + [candidate_id] * kept


def take_in(state: RunState, understood: Profile) -> None:
    """Mark the turn's message as read, with what it was understood to say."""
    turn = state.turn
    if turn.unread:
        understood = _with_wanted(understood, turn.reading.profile)
    state.change_profile(state.profile.merged(understood).merged(turn.fields))
    turn.unread = False


def _with_wanted(understood: Profile, read: Profile) -> Profile:
    """A planner saves only interests, so "a bike" comes back from it as cycling."""
    wanted = tuple(
        thing
        for thing in read.wanted
        if in_our_words(Profile(interests=(thing,))).interests[0] in understood.interests
    )
    return understood.merged(Profile(interests=wanted, wanted=wanted))


def _read(state: RunState, text: str, fields: Profile, today: date) -> Reading:
    outcome = state.outcome
    was_asked = outcome is not None and outcome.status == "needs_input"
    missing = {"budget": not state.profile.has_budget, "interests": not state.profile.interests}
    setting = Setting(
        today=today,
        country=fields.country or country_of(state),
        language=state.language,
        known=state.profile,
        awaiting=tuple(topic for topic in state.asked if was_asked and missing[topic]),
        cards_shown=len(state.picks),
    )
    try:
        return read_request(text, setting)
    except Exception as error:
        # Whatever was typed, the user still gets a question rather than an error page.
        logger.error("Could not read a request: %s", scrub(failure_from(error).detail, [text]))
        return Reading()


def _open(
    state: RunState,
    today: date,
    card_actions: Sequence[tuple[CardAction, str]],
    set_action: SetAction | None,
    *,
    others_stay: bool,
) -> None:
    _close_last_turn(state)
    turn = state.turn = Turn(today=today, number=state.turn.number + 1)
    for action, candidate_id in card_actions:
        set_kept(state, candidate_id, action in ("keep", "more_like"))
        if action == "more_like":
            turn.liked.append(candidate_id)
        elif action != "keep":
            state.rejected.append(candidate_id)
            state.owned += [candidate_id] * (action == "already_has")

    unkept = [pick.id for pick in state.picks if pick.id not in state.kept]
    if set_action == "others":
        state.rejected += [key for key in unkept if key not in state.rejected]
    elif set_action == "cheaper":
        state.price_ceiling = _cheaper_than(state, unkept or state.kept)
    elif turn.liked:
        turn.passed_over = unkept

    others_stay = others_stay and not (set_action or turn.liked)
    state.picks = [pick for pick in state.picks if pick.id not in state.rejected]
    turn.staying = [pick for pick in state.picks if others_stay or pick.id in state.kept]
    _drop_old_candidates(state)


def _close_last_turn(state: RunState) -> None:
    turn = state.turn
    if turn.unread:  # cancelled before its first step
        take_in(state, turn.reading.profile)
    if turn.text:
        asked = state.outcome if state.outcome and state.outcome.status == "needs_input" else None
        state.earlier.append(EarlierTurn(text=turn.text, answer=asked.message if asked else ()))
        # The first message, which describes the person, always stays.
        del state.earlier[1 : 1 - REMEMBERED_TURNS]
    state.outcome = None


def _drop_old_candidates(state: RunState) -> None:
    """Each turn searches afresh, so that prices and stock are today's."""
    needed = {pick.id for pick in state.picks} | set(state.owned)
    state.candidates = {key: item for key, item in state.candidates.items() if key in needed}
    state.forgotten = {key: item for key, item in state.forgotten.items() if key in needed}
    state.fits, state.unfiltered = [], False


def _cheaper_than(state: RunState, shown: Sequence[str]) -> Decimal:
    budget = budget_of(state)
    cards = [state.candidates[key] for key in shown if key in state.candidates]
    prices = [convert(card.price, card.currency, budget.currency) for card in cards]
    usual = median([price for price in prices if price] or [state.price_ceiling or budget.amount])
    ceiling = usual * CHEAPER_SHARE
    return ceiling.quantize(Decimal(1) if ceiling >= 5 else Decimal("0.01"), ROUND_DOWN)
