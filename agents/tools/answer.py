"""`answer_user`: ends the turn with an answer, and leaves the cards as they are."""

from dataclasses import dataclass

from pydantic import Field

from agents.domain.message import Message
from agents.guard.health import MODEL
from agents.guard.model_text import flaw_in_text
from agents.guard.symptoms import Symptom, ToolFailure
from agents.run.answers import answer_to_remark, bought_ids
from agents.run.briefing import still_allowed, true_prices
from agents.run.ending import end_with_answer
from agents.run.history import Reply
from agents.run.state import RunState
from agents.run.turns import follow_reading, mark_bought
from agents.tools.base import OPEN_PHASES, Arguments, Tool

MAX_ANSWER_LENGTH = 1200


class Answer(Arguments):
    text: str = Field(description="A few sentences, in the user's language")


@dataclass(frozen=True)
class Answering:
    message: list[Message]
    flaw: str = ""  # why the model's wording was replaced


class AnswerUser(Tool[Answer, Answering]):
    name = "answer_user"
    description = (
        "Reply to a question or a remark that needs no new cards. It ends your turn, and the "
        "cards stay."
    )
    arguments = Answer
    output = Answering
    phases = OPEN_PHASES

    def is_of_use(self, state: RunState) -> bool:
        turn = state.turn
        return bool(turn.text and (turn.shown or turn.last_outcome) and not turn.moved_on)

    def objection(self, args: Answer, state: RunState) -> str:
        turn, picks = state.turn, state.picks
        is_spoilt = turn.profile_changed and (not picks or still_allowed(state, picks) != picks)
        if is_spoilt or turn.wants_new_cards or len(picks) < len(turn.shown):
            return "New cards are needed. Search, and put your answer in the summary."
        return ""

    async def run(self, args: Answer, state: RunState) -> Answering:
        if state.turn.planner == "builtin":
            return Answering(answer_to_remark(state))
        prices = true_prices(state, [pick.id for pick in state.picks])
        if flaw := flaw_in_text(args.text, MAX_ANSWER_LENGTH, prices):
            return Answering(answer_to_remark(state), flaw)
        return Answering([Message.verbatim(args.text)])

    def blemishes(self, output: Answering) -> list[tuple[str, ToolFailure]]:
        problem = ToolFailure(Symptom.BAD_TEXT, f"An answer was replaced: {output.flaw}")
        return [(MODEL, problem)] if output.flaw else []

    def apply(self, output: Answering, state: RunState) -> Reply:
        if state.turn.planner == "builtin":
            mark_bought(state, bought_ids(state))
        end_with_answer(state, output.message)
        return Reply(facts={"answered": True})

    def carry_on(self, state: RunState) -> None:
        if state.turn.unread:
            follow_reading(state)

    def canary_arguments(self) -> Answer:
        return Answer(text="The first would be my pick.")
