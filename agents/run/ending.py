"""Decides how a turn ends. Whoever chose the cards, the hard rules are checked here."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from agents.domain.brief import Brief
from agents.domain.candidate import Fit
from agents.domain.message import Message, Money
from agents.domain.ports import NO_EMBEDDER, Embedder
from agents.ranking.advice import advise, caveats, unconvertible
from agents.ranking.circumstances import is_a_hard_time
from agents.ranking.counter.owning_up import in_the_shops_words, why_so_few
from agents.ranking.rules import allows, screen
from agents.run.briefing import assumptions, brief_of, new_candidates, staying_picks, still_allowed
from agents.run.limits import MAX_CARDS, MIN_CARDS
from agents.run.snapshots import forget_if_unchanged, remember
from agents.run.state import Ending, Notice, Outcome, Pick, RunState

PLAIN_WHY = (Message(code="plain_why"),)


@dataclass(frozen=True)
class Conclusion:
    picks: list[Pick]
    outcome: Outcome
    notices: list[Notice]
    is_fruitless: bool = False  # nothing new was found, so the earlier cards stand

    def apply(self, state: RunState) -> None:
        remember(state)
        if self.is_fruitless and state.turn.is_undoable and not state.turn.profile_changed:
            before = state.snapshots[-1]
            state.price_ceiling, state.price_floor = before.price_ceiling, before.price_floor
        state.picks, state.outcome = self.picks, self.outcome
        shown = [pick.id for pick in self.picks]
        state.kept = [key for key in shown if key in state.kept]
        state.rejected = [key for key in state.rejected if key not in shown]
        for notice in self.notices:
            state.turn.notify(notice)
        forget_if_unchanged(state)


def pick_of(fit: Fit) -> Pick:
    return Pick(id=fit.id, why=fit.reasons or PLAIN_WHY)


def status_of(picks: Sequence[Pick]) -> Ending:
    return "completed" if len(picks) >= MIN_CARDS else "insufficient"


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
    standing = [] if allowed else still_allowed(state, state.picks)
    is_fruitless = len(standing) > len(staying)
    picks = standing if is_fruitless else [*staying, *allowed][:MAX_CARDS]
    cards = [state.candidates[pick.id] for pick in picks if pick.id in state.candidates]
    own_words = [Message.verbatim(summary)] if summary else []

    status = status_of(picks)
    if out_of_time:
        status, message = "timed_out", [Message(code="ready_in_time" if picks else "none_in_time")]
    elif not any(source.state == "found" for source in state.turn.sources.values()):
        message = [Message(code="sources_down" if state.turn.sources else "no_sources")]
    elif len(staying) == MAX_CARDS:
        all_kept = all(pick.id in state.kept for pick in staying)
        message = own_words or [Message(code="all_kept" if all_kept else "kept")]
    elif is_fruitless:
        message = [*own_words, Message(code="list_stands")]
    elif status == "completed":
        found = Message(code="found_gently" if is_a_hard_time(brief) else "found", count=len(picks))
        message = own_words or [found]
        message += [Message(code="nothing_new")] * (not allowed and not summary)
    else:
        message = [Message(code="too_few", count=len(picks)) if picks else Message(code="none_fit")]
        message += own_words or why_so_few(len(picks), seen, brief) or advise(seen, brief, embedder)

    message += _price_limit(state, brief)
    dropped = Counter(pick.id in state.kept for pick in state.turn.staying if pick not in staying)
    for was_kept, count in dropped.items():
        message.append(Message(code="kept_ruled_out" if was_kept else "taken_out", count=count))
    message += assumptions(state)
    message += caveats(cards, seen, brief) if cards else []
    if brief.shop and seen and not (summary or out_of_time):
        message = in_the_shops_words(message, cards, seen, brief)
    notices = [Notice(tool=item.tool, reason="no_rate") for item in unconvertible(seen, brief)]
    return Conclusion(picks, Outcome(status=status, message=tuple(message)), notices, is_fruitless)


def _price_limit(state: RunState, brief: Brief) -> list[Message]:
    if state.price_ceiling is not None:
        code, amount = "price_ceiling", brief.budget_max
    elif state.price_floor is not None:
        code, amount = "price_floor", state.price_floor
    else:
        return []
    return [Message(code=code, money=Money(amount=amount, currency=brief.currency))]


def end_with_answer(state: RunState, message: Sequence[Message]) -> None:
    """The cards stay, and so does the status, with any question's answers to tap."""
    before = state.turn.last_outcome or Outcome(status=status_of(state.picks), message=())
    state.outcome = before.model_copy(update={"message": tuple(message)})
    state.turn.unread = False
    forget_if_unchanged(state)


def end_with_what_is_ready(state: RunState, *, out_of_time: bool) -> None:
    fits = screen(new_candidates(state), brief_of(state)) if state.unfiltered else state.fits
    chosen = [pick_of(fit) for fit in fits[:MAX_CARDS]]
    conclude(state, chosen, out_of_time=out_of_time).apply(state)
