"""`format_gift_cards`: chooses the cards and ends the turn."""

from dataclasses import dataclass
from functools import partial

from pydantic import Field

from agents.domain.message import Message
from agents.domain.ports import Embedder
from agents.guard.clock import offload
from agents.guard.health import MODEL
from agents.guard.model_text import flaw_in_text
from agents.guard.symptoms import Symptom, ToolFailure
from agents.run.briefing import staying_picks, true_prices
from agents.run.ending import PLAIN_WHY, Conclusion, conclude, pick_of
from agents.run.history import Reply
from agents.run.limits import MAX_CARDS, MIN_CARDS
from agents.run.phases import Phase
from agents.run.state import Pick, RunState
from agents.tools.base import Arguments, Tool

MAX_WHY_LENGTH = 400
MAX_SUMMARY_LENGTH = 800


class Choice(Arguments):
    id: str = Field(description="As listed")
    why: str = Field(description="One true sentence on why it suits this person")


class Choices(Arguments):
    picks: list[Choice] = Field(description="Best first. Five if you can; never a poor one")
    summary: str | None = Field(None, description="One or two sentences to the user")


@dataclass(frozen=True)
class Formatted:
    conclusion: Conclusion
    flaw: str = ""  # why some of the model's wording was replaced


class FormatCards(Tool[Choices, Formatted]):
    name = "format_gift_cards"
    description = (
        "Show your choice of the candidates. Code adds each title, price, picture and link. "
        "It ends your turn."
    )
    arguments = Choices
    output = Formatted
    phases = frozenset({Phase.SEARCH, Phase.FORMAT})

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder

    def is_of_use(self, state: RunState) -> bool:
        turn = state.turn
        return bool(turn.sources or turn.search_rounds or turn.nothing_left_to_search)

    def objection(self, args: Choices, state: RunState) -> str:
        if state.unfiltered:
            return "The profile or the candidates changed. Choose again from the new list."
        fitting = [fit.id for fit in state.fits]
        staying = [pick.id for pick in staying_picks(state)]
        chosen = [choice.id for choice in args.picks if choice.id not in staying]
        if strangers := [key[:80] for key in chosen if key not in fitting]:
            return f"{strangers[:MAX_CARDS]} did not pass the filter. Choose from {fitting}."
        if len(set(chosen)) < len(chosen):
            return "Each id may be picked only once."
        most = MAX_CARDS - len(staying)
        if len(chosen) > most:
            return f"There is room for {most}; you picked {len(chosen)}."
        return ""

    async def run(self, args: Choices, state: RunState) -> Formatted:
        staying = {pick.id for pick in staying_picks(state)}
        fits = {fit.id: fit for fit in state.fits if fit.id not in staying}
        choices = [choice for choice in args.picks if choice.id in fits]
        picks, flaws = [], []
        for choice in choices:
            pick = pick_of(fits[choice.id])
            if state.turn.planner == "model":
                flaws.append(
                    flaw_in_text(choice.why, MAX_WHY_LENGTH, true_prices(state, [choice.id]))
                )
                if not flaws[-1]:
                    pick = Pick(id=choice.id, why=(Message.verbatim(choice.why),))
            picks.append(pick)

        summary = args.summary or ""
        if summary and (
            flaw := flaw_in_text(
                summary,
                MAX_SUMMARY_LENGTH,
                true_prices(state, [*(pick.id for pick in picks), *state.turn.shown]),
            )
        ):
            summary = ""
            flaws.append(flaw)
        finish = partial(conclude, state, picks, summary=summary, embedder=self._embedder)
        # Only explaining a short list, or a shop's, costs more than the trip to a thread.
        is_quick = len(picks) >= MIN_CARDS and not state.shop
        conclusion = finish() if is_quick else await offload(finish)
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
