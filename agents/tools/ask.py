"""`ask_user`: ends the turn with a question."""

from dataclasses import dataclass

from pydantic import Field
from rapidfuzz import fuzz, utils

from agents.domain.message import Message
from agents.guard.health import MODEL
from agents.guard.model_text import flaw_in_text
from agents.guard.symptoms import Symptom, ToolFailure
from agents.run.history import Reply
from agents.run.limits import Limits
from agents.run.phases import open_gaps
from agents.run.questions import answers_to, question_about
from agents.run.state import Outcome, RunState, Suggestion
from agents.run.turns import take_in_reading
from agents.run.unsure import yes_or_no_question
from agents.tools.base import OPEN_PHASES, Arguments, Tool

MAX_QUESTION_LENGTH = 500
MAX_SUGGESTION_LENGTH = 60
MAX_SUGGESTIONS = 8
SAME_QUESTION_SCORE = 85


class Question(Arguments):
    question: str
    suggestions: list[str] | None = Field(None, description="Up to six short answers to tap")


@dataclass(frozen=True)
class Asking:
    outcome: Outcome
    flaw: str = ""  # why the model's wording was replaced


class AskUser(Tool[Question, Asking]):
    name = "ask_user"
    description = "Put one short question to the user. It ends your turn."
    arguments = Question
    output = Asking
    phases = OPEN_PHASES
    idempotent = False

    def __init__(self, limits: Limits) -> None:
        self._limits = limits

    def objection(self, args: Question, state: RunState) -> str:
        if state.turn.reading.off_topic:
            return ""
        as_read = _as_read(state)
        if open_gaps(as_read, self._limits) or (
            state.turn.unread and open_gaps(state, self._limits)
        ):
            return ""
        unanswered = not (as_read.profile.has_budget and as_read.profile.interests)
        has_shrugged = unanswered and bool(state.asked)
        if has_shrugged or state.questions >= self._limits.questions or _was_asked(args, state):
            return "The user has been asked enough. Go on; code states the assumptions."
        return ""

    async def run(self, args: Question, state: RunState) -> Asking:
        as_read = _as_read(state)
        gaps = open_gaps(as_read, self._limits)
        built_in = question_about(gaps, as_read)
        if "interests" in gaps and state.turn.reading.unsure:
            built_in = yes_or_no_question(state.turn.reading.unsure[0])
        if state.turn.planner == "builtin":
            return Asking(built_in)
        if flaw := flaw_in_text(args.question, MAX_QUESTION_LENGTH):
            return Asking(built_in, flaw)
        if _was_asked(args, state):
            return Asking(built_in)

        texts = list(dict.fromkeys(args.suggestions or []))[:MAX_SUGGESTIONS]
        flaws = {text: flaw_in_text(text, MAX_SUGGESTION_LENGTH) for text in texts}
        own = [Suggestion(label=Message.verbatim(text)) for text in texts if not flaws[text]]
        fallback = () if state.turn.reading.off_topic else answers_to(gaps, as_read)
        outcome = Outcome(
            status="needs_input",
            message=(Message.verbatim(args.question),),
            suggestions=tuple(own) or fallback,
        )
        return Asking(outcome, next(filter(None, flaws.values()), ""))

    def blemishes(self, output: Asking) -> list[tuple[str, ToolFailure]]:
        problem = ToolFailure(Symptom.BAD_TEXT, f"A question was replaced: {output.flaw}")
        return [(MODEL, problem)] if output.flaw else []

    def apply(self, output: Asking, state: RunState) -> Reply:
        take_in_reading(state)
        if not state.turn.reading.off_topic:
            if output.outcome.message[0].code != "ask_yes_or_no":
                state.asked += open_gaps(state, self._limits)
            state.questions += not state.picks
        state.outcome = output.outcome
        return Reply(facts={"asked": True})

    def carry_on(self, state: RunState) -> None:
        if state.turn.reading.off_topic:
            state.outcome = question_about([], state)
        else:
            state.asked += open_gaps(state, self._limits)

    def canary_arguments(self) -> Question:
        return Question(question="What is your budget?", suggestions=None)


def _as_read(state: RunState) -> RunState:
    """A model may ask without saving first; what the message did say must not be lost."""
    turn = state.turn
    if not turn.unread:
        return state
    profile = state.profile.merged(turn.reading.profile).merged(turn.fields)
    return state.model_copy(update={"profile": profile})


def _was_asked(args: Question, state: RunState) -> bool:
    earlier = (message.text for turn in state.earlier for message in turn.answer if message.text)
    return any(
        fuzz.token_sort_ratio(args.question, text, processor=utils.default_process)
        >= SAME_QUESTION_SCORE
        for text in earlier
    )
