"""The ways in which a user opens a turn: words, an edited profile or a button on the cards."""

import logging
from collections.abc import Collection
from datetime import date
from typing import Literal

from agents.domain.message import Language
from agents.domain.profile import Profile
from agents.guard.guard import failure_from
from agents.guard.scrubbing import scrub
from agents.knowledge.reading import in_our_words, read_request
from agents.knowledge.reading.result import CardAction, Gap, Reading, SetAction, Setting
from agents.knowledge.reading.vocabulary import interests_in
from agents.ranking.circumstances import is_a_hard_time
from agents.ranking.needs import needs_told
from agents.run.answers import answer_to_remark, bought_ids
from agents.run.briefing import country_of
from agents.run.ending import end_with_answer
from agents.run.refining import refine, set_kept
from agents.run.snapshots import remember, start_afresh
from agents.run.state import EarlierTurn, RunState, Turn
from agents.run.unsure import verdict_on_unsure, was_asked_yes_or_no

logger = logging.getLogger(__name__)

REMEMBERED_TURNS = 10
_AS_OPENED = (
    *("text", "fields", "reading", "unread"),
    *("shown", "staying", "last_outcome", "is_undoable", "moved_on"),
)


def first_turn(
    text: str, fields: Profile, *, today: date, home_country: str, language: Language
) -> RunState:
    state = RunState(home_country=home_country, language=language, turn=Turn(today=today, number=0))
    say(state, text, fields, today)
    return state


def say(state: RunState, text: str, fields: Profile, today: date) -> None:
    """Open a turn on a message. What it means for the cards is the planner's to say."""
    reading = _read(state, text, fields, today)
    _open(state, today)
    state.turn.text, state.turn.fields, state.turn.reading = text, fields, reading
    state.turn.unread = True
    state.others = list(reading.others) or state.others
    state.language = reading.language or state.language
    state.asked += [topic for topic in reading.unknown if topic not in state.asked]


def edit_profile(state: RunState, profile: Profile, today: date) -> None:
    """Replace the profile. What the user has just left empty is not asked for."""
    _open(state, today)
    remember(state)
    state.change_profile(profile)
    state.asked = ["budget", "interests"]


def refine_card(state: RunState, action: CardAction, candidate_id: str, today: date) -> None:
    _open(state, today)
    refine(state, [(action, candidate_id)])


def refine_set(state: RunState, action: SetAction, today: date) -> None:
    _open(state, today)
    if action in ("cheaper", "others"):
        refine(state, [], action)
    else:  # these may end the turn at once, which only a step can commit
        state.turn.reading, state.turn.unread = Reading(set_action=action), True


def lift_price_limits(state: RunState, today: date) -> None:
    """Search the whole budget again, after "cheaper" or "dearer"."""
    _open(state, today)
    remember(state)
    state.lift_price_limits()


def try_again(state: RunState, today: date) -> None:
    """Open a turn on the same words, after a cancel or a failure."""
    turn = state.turn
    if not turn.unread:
        _open(state, today)
        return
    state.outcome = None
    state.turn = Turn(
        today=today, number=turn.number + 1, **{name: getattr(turn, name) for name in _AS_OPENED}
    )


def take_in(state: RunState, understood: Profile, cleared: Collection[str] = ()) -> None:
    """Mark the turn's message as read, with what it was understood to say and to take back."""
    turn = state.turn
    if turn.unread:
        understood = _with_wanted(understood, turn.reading.profile)
    profile = state.profile.without(cleared).merged(understood).merged(turn.fields)
    names_a_budget = understood.has_budget and turn.unread
    if profile != state.profile or names_a_budget:
        remember(state)
    if names_a_budget:
        state.lift_price_limits()
    state.change_profile(profile)
    turn.unread = False
    if turn.planner == "model" and understood != Profile():
        turn.reading = turn.reading.model_copy(update={"off_topic": False})


def take_in_reading(state: RunState) -> None:
    """Go by the built-in reading of the person."""
    reading = state.turn.reading
    if not state.turn.unread:
        return
    if reading.new_recipient:
        start_afresh(state)
    take_in(state, reading.profile, ["deliver_by"] if reading.set_action == "no_rush" else [])


def follow_reading(state: RunState) -> None:
    """Do all that the built-in reading says, without any tool."""
    turn, wants = state.turn, wish_of(state)
    if wants == "refine" and turn.reading.set_action == "back":
        turn.unread = False  # or it would be this message's own change that was undone
    take_in_reading(state)
    if wants == "refine":
        places = dict(enumerate(turn.shown, start=1))
        wishes = [(action, places[n]) for action, n in turn.reading.card_actions if n in places]
        set_action = turn.reading.set_action
        refine(state, wishes, None if set_action == "no_rush" else set_action)
    elif wants == "answer":
        mark_bought(state, bought_ids(state))
        end_with_answer(state, answer_to_remark(state))


def wish_of(state: RunState) -> Literal["save", "refine", "answer"]:
    """What the message chiefly asks for, by the built-in reading."""
    turn, reading = state.turn, state.turn.reading
    if reading.set_action == "back":
        return "refine" if state.is_a_follow_up else "save"
    if not turn.shown or reading.new_recipient:
        return "save"
    if reading.card_actions or reading.set_action not in (None, "no_rush"):
        return "refine"
    has_news = reading.set_action or reading.unknown or reading.unsure
    if has_news or not reading.profile == turn.fields == Profile():
        return "save"
    # After a failure, any words are a request to try again.
    went_wrong = turn.last_outcome is None or turn.last_outcome.status == "timed_out"
    return "save" if went_wrong and not reading.remark else "answer"


def asks_more_than_keeping(state: RunState) -> bool:
    turn, reading = state.turn, state.turn.reading
    is_a_question = "?" in turn.text or reading.remark not in (None, "bought", "thanks")
    changes_cards = reading.set_action or any(wish != "keep" for wish, _ in reading.card_actions)
    has_news = reading.new_recipient or state.profile.merged(reading.profile) != state.profile
    return bool(is_a_question or changes_cards or has_news)


def mark_bought(state: RunState, ids: Collection[str]) -> None:
    for key in ids:
        set_kept(state, key, kept=True)
    state.turn.bought = list(ids)
    state.bought = list(dict.fromkeys([*state.bought, *ids]))


def _with_wanted(understood: Profile, read: Profile) -> Profile:
    """A planner saves only interests, so "a bike" comes back from it as cycling."""
    saved = {*understood.interests, *in_our_words(Profile(wanted=understood.interests)).wanted}
    wanted = tuple(thing for thing in read.wanted if saved & {thing, *interests_in(thing)})
    return understood.merged(Profile(interests=wanted, wanted=wanted))


def _read(state: RunState, text: str, fields: Profile, today: date) -> Reading:
    outcome = state.outcome
    was_asked = outcome is not None and outcome.status == "needs_input"
    missing = {"budget": not state.profile.has_budget, "interests": not state.profile.interests}
    asked: list[Gap] = ["interests"] if was_asked_yes_or_no(state) else state.asked
    setting = Setting(
        today=today,
        country=fields.country or country_of(state),
        language=state.language,
        known=state.profile,
        awaiting=tuple(topic for topic in asked if was_asked and missing[topic]),
        cards_shown=len(state.picks),
        card_titles=tuple(
            getattr(state.candidates.get(pick.id), "title", "") for pick in state.picks
        ),
        card_in_focus=next(iter(state.turn.reading.cards_named), None),
    )
    if verdict := verdict_on_unsure(state, text):
        return Reading(profile=verdict)
    try:
        return _with_everyday_needs(read_request(text, setting), text, state)
    except Exception as error:
        # Whatever was typed, the user still gets a question rather than an error page.
        logger.error("Could not read a request: %s", scrub(failure_from(error).detail, [text]))
        return Reading()


def _with_everyday_needs(reading: Reading, text: str, state: RunState) -> Reading:
    if reading.off_topic or reading.others:  # with several, nothing tells whose need it is
        return reading
    known = state.profile.merged(reading.profile)
    is_blank = not (state.picks or known.interests or is_a_hard_time(known))
    needs = needs_told(text, reading.language or state.language, is_all_we_have=is_blank)
    if not needs:
        return reading
    return reading.model_copy(update={"profile": reading.profile.merged(Profile(situations=needs))})


def _open(state: RunState, today: date) -> None:
    last_outcome = state.outcome
    _close_last_turn(state)
    state.turn = Turn(
        today=today,
        number=state.turn.number + 1,
        shown=[pick.id for pick in state.picks],
        staying=[pick for pick in state.picks if pick.id in state.kept],
        last_outcome=last_outcome and last_outcome.model_copy(update={"message": ()}),
    )
    _drop_old_candidates(state)


def _close_last_turn(state: RunState) -> None:
    turn = state.turn
    if turn.unread:  # cancelled before its first step
        follow_reading(state)
    if turn.text:
        answer = state.outcome.message if state.outcome else ()
        state.earlier.append(EarlierTurn(text=turn.text, answer=answer))
        # The first message, which describes the person, always stays.
        del state.earlier[1 : 1 - REMEMBERED_TURNS]
    state.outcome = None


def _drop_old_candidates(state: RunState) -> None:
    """Each turn searches afresh, so that prices and stock are today's."""
    needed = {pick.id for pick in state.picks} | set(state.owned)
    state.candidates = {key: item for key, item in state.candidates.items() if key in needed}
    state.forgotten = {key: item for key, item in state.forgotten.items() if key in needed}
    state.fits, state.unfiltered = [], False
