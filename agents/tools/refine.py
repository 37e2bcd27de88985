"""`refine_cards`: does what the buttons on the cards do."""

from typing import Literal

from pydantic import Field

from agents.domain.profile import Profile
from agents.knowledge.reading.result import CardAction, Reading
from agents.run.briefing import brief_of, staying_picks
from agents.run.history import Call, Reply
from agents.run.limits import MAX_CARDS
from agents.run.refining import refine
from agents.run.state import RunState
from agents.run.turns import follow_reading, mark_bought, take_in
from agents.tools.base import OPEN_PHASES, Arguments, Tool

_ACTIONS: dict[str, CardAction] = {
    "keep": "keep",
    "bought": "keep",
    "more_like": "more_like",
    "drop": "not_for_them",
    "already_has": "already_has",
}


class Refinement(Arguments):
    keep: list[int] | None = None
    drop: list[int] | None = Field(None, description="Turned down, or someone else is giving it")
    already_has: list[int] | None = None
    more_like: list[int] | None = None
    bought: list[int] | None = Field(None, description="By the user")
    change: Literal["cheaper", "dearer", "others", "other_kind", "back"] | None = Field(
        None, description="Replaces all that are not kept; back undoes the last change"
    )

    @classmethod
    def as_read(cls, reading: Reading) -> "Refinement":
        lists = {
            name: [place for action, place in reading.card_actions if action == meant] or None
            for name, meant in _ACTIONS.items()
            if name != "bought"
        }
        change = None if reading.set_action == "no_rush" else reading.set_action
        return cls.model_validate(lists | {"change": change})

    def wishes(self) -> list[tuple[CardAction, int]]:
        return [
            (action, place)
            for name, action in _ACTIONS.items()
            for place in getattr(self, name) or ()
        ]


class RefineCards(Tool[Refinement, Refinement]):
    name = "refine_cards"
    description = (
        "Change the cards on show as the user asks, by their numbers. Cards that are not named "
        "stay. Search in the same step if any need replacing."
    )
    arguments = Refinement
    output = Refinement
    phases = OPEN_PHASES

    @classmethod
    def goes_back(cls, call: Call) -> bool:
        return call.name == cls.name and '"back"' in call.arguments

    def is_of_use(self, state: RunState) -> bool:
        turn = state.turn
        has_words = bool(turn.text or turn.unread)
        may_add = turn.planner == "model" and not turn.sources
        is_open = not turn.is_refined or turn.unread or may_add
        return has_words and state.is_a_follow_up and is_open

    def objection(self, args: Refinement, state: RunState) -> str:
        count = len(state.turn.shown)
        if state.turn.planner == "builtin":
            return ""
        if any(not 1 <= place <= count for _, place in args.wishes()):
            return f"There are {count} cards on show, numbered from 1."
        if args.change == "back" and (state.turn.is_undoable or state.turn.sources):
            return "Go back before doing anything else."
        return "" if args.wishes() or args.change else "Name a card or a change."

    async def run(self, args: Refinement, state: RunState) -> Refinement:
        return args

    def apply(self, output: Refinement, state: RunState) -> Reply:
        turn = state.turn
        if turn.planner == "builtin" or not turn.text:
            follow_reading(state)
        else:
            if turn.unread and output.change != "back":
                take_in(state, Profile())  # the form's fields
            wishes = [(action, turn.shown[place - 1]) for action, place in output.wishes()]
            refine(state, wishes, output.change)
            bought = (turn.shown[place - 1] for place in output.bought or ())
            mark_bought(state, [*turn.bought, *bought])
            turn.unread = False
        brief = brief_of(state)
        prices = [float(brief.budget_min or 0), float(brief.budget_max)]
        room = MAX_CARDS - len(staying_picks(state))
        return Reply(facts={"room_for": room, "new_cards_cost": prices})

    def carry_on(self, state: RunState) -> None:
        if state.turn.unread:
            follow_reading(state)

    def canary_arguments(self) -> Refinement:
        return Refinement.model_validate({"change": "cheaper"})
