"""Decides how a turn ends. Whoever chose the cards, the hard rules are checked here."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.domain.candidate import Fit
from agents.domain.message import Message, Money
from agents.domain.ports import NO_EMBEDDER, Embedder
from agents.ranking.advice import advise, caveats, unconvertible
from agents.ranking.circumstances import is_a_hard_time
from agents.ranking.rules import allows, screen
from agents.run.briefing import assumptions, brief_of, new_candidates, staying_picks
from agents.run.limits import MAX_CARDS, MIN_CARDS
from agents.run.state import Ending, Notice, Outcome, Pick, RunState

PLAIN_WHY = (Message(code="plain_why"),)


@dataclass(frozen=True)
class Conclusion:
    picks: list[Pick]
    outcome: Outcome
    notices: list[Notice]

    def apply(self, state: RunState) -> None:
        state.picks, state.outcome = self.picks, self.outcome
        state.kept = [pick.id for pick in self.picks if pick.id in state.kept]
        for notice in self.notices:
            state.turn.notify(notice)


def pick_of(fit: Fit) -> Pick:
    return Pick(id=fit.id, why=fit.reasons or PLAIN_WHY)


def conclude(
    state: RunState,
    chosen: Sequence[Pick],
    *,
    summary: str = "",
    embedder: Embedder = NO_EMBEDDER,
    out_of_time: bool = False,
) -> Conclusion:
    brief, seen = brief_of(state), new_candidates(state)
    staying = staying_picks(state)
    allowed = [pick for pick in chosen if allows(state.candidates[pick.id], brief)]
    picks = [*staying, *allowed][:MAX_CARDS]
    cards = [state.candidates[pick.id] for pick in picks if pick.id in state.candidates]

    status: Ending = "completed" if len(picks) >= MIN_CARDS else "insufficient"
    if out_of_time:
        status, message = "timed_out", [Message(code="ready_in_time" if picks else "none_in_time")]
    elif not any(source.state == "found" for source in state.turn.sources.values()):
        message = [Message(code="sources_down" if state.turn.sources else "no_sources")]
    elif len(staying) == MAX_CARDS:
        all_kept = all(pick.id in state.kept for pick in staying)
        message = [Message(code="all_kept" if all_kept else "kept")]
    elif status == "completed":
        found = Message(code="found_gently" if is_a_hard_time(brief) else "found", count=len(picks))
        message = [Message.verbatim(summary) if summary else found]
        message += [Message(code="nothing_new")] * (not allowed)
    else:
        message = [Message(code="too_few", count=len(picks)) if picks else Message(code="none_fit")]
        message += advise(seen, brief, embedder)

    if state.price_ceiling is not None:
        ceiling = Money(amount=brief.budget_max, currency=brief.currency)
        message.append(Message(code="price_ceiling", money=ceiling))
    if dropped := len(state.turn.staying) - len(staying):
        message.append(Message(code="kept_ruled_out", count=dropped))
    message += assumptions(state)
    message += caveats(cards, seen, brief) if cards else []
    notices = [Notice(tool=item.tool, reason="no_rate") for item in unconvertible(seen, brief)]
    return Conclusion(picks, Outcome(status=status, message=tuple(message)), notices)


def end_with_what_is_ready(state: RunState, *, out_of_time: bool) -> None:
    fits = screen(new_candidates(state), brief_of(state)) if state.unfiltered else state.fits
    chosen = [pick_of(fit) for fit in fits[:MAX_CARDS]]
    conclude(state, chosen, out_of_time=out_of_time).apply(state)
