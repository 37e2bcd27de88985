"""`format_gift_cards`: chooses the cards and ends the turn."""

from dataclasses import dataclass
from decimal import Decimal

from pydantic import Field

from agents.domain.message import Message
from agents.domain.ports import Embedder
from agents.guard.clock import offload
from agents.guard.health import MODEL
from agents.guard.model_text import flaw_in_text
from agents.guard.symptoms import Symptom, ToolFailure
from agents.run.briefing import brief_of, staying_picks
from agents.run.ending import PLAIN_WHY, Conclusion, conclude, pick_of
from agents.run.history import Reply
from agents.run.limits import MAX_CARDS, MIN_CARDS
from agents.run.phases import Phase
from agents.run.state import Pick, RunState
from agents.tools.base import Arguments, Tool

MAX_WHY_LENGTH = 400
MAX_SUMMARY_LENGTH = 800


class Choice(Arguments):
    id: str = Field(description="Exactly as the filter listed it")
    why: str = Field(description="One true sentence on why it suits this person")


class Choices(Arguments):
    picks: list[Choice] = Field(description="Three to five, best first; fewer only if fewer fit")
    summary: str | None = Field(None, description="One or two sentences comparing them")


@dataclass(frozen=True)
class Formatted:
    conclusion: Conclusion
    flaw: str = ""  # why some of the model's wording was replaced


class FormatCards(Tool[Choices, Formatted]):
    name = "format_gift_cards"
    description = (
        "Show the user your final choice among the gifts that passed the filter. Code adds each "
        "title, price, picture and link. It ends the run."
    )
    arguments = Choices
    output = Formatted
    phases = frozenset({Phase.FORMAT})

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder

    def objection(self, args: Choices, state: RunState) -> str:
        if state.unfiltered:
            return "The profile or the candidates changed. Call filter_and_score_gifts first."
        fitting = [fit.id for fit in state.fits]
        staying = [pick.id for pick in staying_picks(state)]
        chosen = [choice.id for choice in args.picks if choice.id not in staying]
        if strangers := [key[:80] for key in chosen if key not in fitting]:
            return f"{strangers[:MAX_CARDS]} did not pass the filter. Choose from {fitting}."
        if len(set(chosen)) < len(chosen):
            return "Each id may be picked only once."
        most = MAX_CARDS - len(staying)
        least = min(max(MIN_CARDS - len(staying), 1), len(fitting), most)
        if not least <= len(chosen) <= most:
            return f"Pick from {least} to {most} of {fitting}; you picked {len(chosen)}."
        return ""

    async def run(self, args: Choices, state: RunState) -> Formatted:
        fits = {fit.id: fit for fit in state.fits}
        choices = [choice for choice in args.picks if choice.id in fits]
        picks, flaws = [], []
        for choice in choices:
            pick = pick_of(fits[choice.id])
            if state.turn.planner == "model":
                flaws.append(
                    flaw_in_text(choice.why, MAX_WHY_LENGTH, _true_prices([choice], state))
                )
                if not flaws[-1]:
                    pick = Pick(id=choice.id, why=(Message.verbatim(choice.why),))
            picks.append(pick)

        summary = args.summary or ""
        if summary and (
            flaw := flaw_in_text(summary, MAX_SUMMARY_LENGTH, _true_prices(choices, state))
        ):
            summary = ""
            flaws.append(flaw)
        conclusion = await offload(
            lambda: conclude(state, picks, summary=summary, embedder=self._embedder)
        )
        return Formatted(conclusion, next(filter(None, flaws), ""))

    def blemishes(self, output: Formatted) -> list[tuple[str, ToolFailure]]:
        problem = ToolFailure(Symptom.BAD_TEXT, f"A card's wording was replaced: {output.flaw}")
        return [(MODEL, problem)] if output.flaw else []

    def apply(self, output: Formatted, state: RunState) -> Reply:
        output.conclusion.apply(state)
        return Reply(facts={"shown": [pick.id for pick in state.picks]})

    def carry_on(self, state: RunState) -> None:
        picks = [Pick(id=fit.id, why=PLAIN_WHY) for fit in state.fits[:MAX_CARDS]]
        conclude(state, picks).apply(state)

    def canary_arguments(self) -> Choices:
        picks = [Choice(id=f"canary:{n}", why="They love coffee.") for n in range(MIN_CARDS)]
        return Choices(picks=picks, summary=None)


def _true_prices(choices: list[Choice], state: RunState) -> set[Decimal]:
    prices = {state.candidates[choice.id].price for choice in choices}
    return prices | {brief_of(state).budget_max, state.profile.budget_min or Decimal(0)}
