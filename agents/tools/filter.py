"""`filter_and_score_gifts`: applies the hard rules, then ranks what is left as gifts."""

from dataclasses import dataclass

from pydantic import ConfigDict

from agents.domain.candidate import Fit
from agents.domain.ports import Embedder
from agents.guard.clock import offload
from agents.ranking.counter.choosing import rank_in_shop
from agents.ranking.line_up import line_up
from agents.ranking.rank import rank
from agents.ranking.rules import screen
from agents.run.briefing import brief_of, new_candidates
from agents.run.history import Reply
from agents.run.limits import Limits
from agents.run.phases import Phase, phase_of
from agents.run.state import RunState
from agents.tools.base import Arguments, Tool


class NoArguments(Arguments):
    # Models like to pass the budget here. It comes from the profile, so theirs is ignored.
    model_config = ConfigDict(extra="ignore")


@dataclass(frozen=True)
class Ranking:
    fits: list[Fit]


class FilterAndScore(Tool[NoArguments, Ranking]):
    name = "filter_and_score_gifts"
    description = (
        "Check everything found so far against the saved budget, exclusions, stock and delivery "
        "date, and list what passes, best first. Only these can become cards."
    )
    arguments = NoArguments
    output = Ranking
    phases = frozenset({Phase.FILTER})

    def __init__(self, limits: Limits, embedder: Embedder) -> None:
        self._limits = limits
        self._embedder = embedder

    def gist(self, args: NoArguments) -> tuple[str, ...]:
        return ()  # only offered when there is something new to filter

    async def run(self, args: NoArguments, state: RunState) -> Ranking:
        candidates, brief = new_candidates(state), brief_of(state)
        if brief.model_leads:
            return Ranking(line_up(candidates, brief))
        order = rank_in_shop if brief.shop else rank
        return Ranking(await offload(lambda: order(candidates, brief, self._embedder)))

    def apply(self, output: Ranking, state: RunState) -> Reply:
        state.fits, state.unfiltered = output.fits, False
        return Reply(
            facts={"fit": len(state.fits), "next_phase": phase_of(state, self._limits).value}
        )

    def carry_on(self, state: RunState) -> None:
        state.fits, state.unfiltered = screen(new_candidates(state), brief_of(state)), False
