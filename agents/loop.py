"""The loop: take a step, commit it, and go round until the turn has an outcome."""

import asyncio
import time

from agents.agent import Agent
from agents.calls import CallRunner, go_without
from agents.domain.message import Message
from agents.gating import ToolOffer, needed_tool, offer_for
from agents.guard.clock import queueing, time_limit
from agents.guard.gate import Overflow
from agents.guard.guard import Guard
from agents.guard.health import MODEL
from agents.guard.symptoms import Symptom, ToolFailure
from agents.planners.asking import BACKLOG, ask_through
from agents.planners.base import RemotePlanner
from agents.recall import recall, renew
from agents.run.briefing import country_of, lacks_interests
from agents.run.ending import end_with_answer, end_with_what_is_ready
from agents.run.history import Decision, Exchange, Reply
from agents.run.journal import CallRecord, Journal, Progress, StepRecord
from agents.run.phases import Phase, has_enough, may_search, phase_of
from agents.run.state import Notice, RunState, StopReason, any_searching
from agents.run.turns import asks_more_than_keeping, wish_of
from agents.tools.base import AnyTool
from agents.tools.profile import SaveProfile
from agents.tools.search import SearchTool

INCIDENT_FOR: dict[StopReason, ToolFailure] = {
    "max_steps": ToolFailure(Symptom.LIMIT, "The model used up its steps"),
    "timeout": ToolFailure(Symptom.LIMIT, "The turn ran short of time"),
    "loop": ToolFailure(Symptom.LOOP, "The planner went round without getting further"),
}


async def run_turn(
    agent: Agent, run_id: str, state: RunState, journal: Journal, waited: float = 0.0
) -> None:
    """Take the state from its last checkpoint to its outcome, `waited` seconds after it opened."""
    await Loop(agent, run_id, state, journal, waited).run()


class Loop:
    def __init__(
        self, agent: Agent, run_id: str, state: RunState, journal: Journal, waited: float = 0.0
    ) -> None:
        self.agent, self.state, self.journal = agent, state, journal
        self.turn, self.limits = state.turn, agent.limits
        self.guard = Guard(agent.health, run_id, state.private_words)
        self.set_up: set[str] = set()
        self.deadline = time.monotonic() + self.seconds_left - waited

    async def run(self) -> None:
        state, turn = self.state, self.turn
        turn.planner = "model" if self.agent.model and not turn.stopped_by else "builtin"
        # A shop may answer for only so many, so those that matter most go first.
        wanted = [pick.id for pick in state.picks] + [fit.id for fit in state.fits]
        await recall(self.agent, self.guard, state, [*wanted, *state.forgotten])
        await renew(self.agent, state)
        state.fits = [fit for fit in state.fits if fit.id in state.candidates]
        country = country_of(state)

        try:
            while (phase := phase_of(state, self.limits)) is not Phase.DONE:
                if country != (country := country_of(state)):
                    await renew(self.agent, state)  # shipping differs by country
                step = StepRecord(turn=turn.number, phase=phase, planner=turn.planner)
                failed_before = turn.failed_tools
                try:
                    async with time_limit(self.seconds_left) as clock:
                        await self.take_step(step)
                        self.end_if_only_keeping()
                except TimeoutError:
                    await self.end_early("timeout", step)
                step.went_without = sorted(turn.failed_tools - failed_before)
                step.seconds = clock.spent
                turn.active_seconds += step.seconds
                await self.journal.commit(state, step, self.progress())
        finally:
            await self.guard.settle()

    async def take_step(self, step: StepRecord) -> None:
        state, turn = self.state, self.turn
        with queueing():
            off = await self.agent.health.unavailable()
            offer = await offer_for(self.agent, state, step.phase, off, self.set_up)
        if MODEL in off and turn.planner == "model":
            await self.hand_over("model_unavailable", step)
            step.planner = "builtin"
        if self.carry_on_without_tools(offer, step):
            return

        # Filtering, and a button that needs no search, leave a model nothing to decide.
        is_routine = step.phase is Phase.FILTER or (turn.unread and not turn.text)
        model = self.agent.model if turn.planner == "model" and not is_routine else None
        if model:
            decision = await self.ask_model(model, offer, step)
            if decision is None:
                return
        else:
            decision = await self.agent.builtin.decide(state, step.phase, self.in_time(offer))

        before = self.standing()
        step.calls = [
            CallRecord(tool=call.name, arguments=call.arguments) for call in decision.calls
        ]
        runner = CallRunner(self.agent, self.guard, state, offer, self.show_progress)
        await runner.run(decision.calls, step.calls)
        self.end_if_only_keeping()
        if any(call.ran and call.tool in self.agent.sources for call in step.calls):
            self.go_without_sources(offer)
        if model:
            replies = tuple(call.reply or Reply() for call in step.calls)
            turn.history.append(Exchange(decision=decision, replies=replies))
        turn.idle_steps = turn.idle_steps + 1 if self.standing() == before else 0
        await self.enforce_limits(step)

    def in_time(self, offer: ToolOffer) -> list[AnyTool]:
        """Taking over late, it makes do with three cards. In a rush, more searches delay all."""
        is_late = self.deadline - time.monotonic() < self.limits.reserve(must_search=True)
        if self.turn.stopped_by and is_late and has_enough(self.state):
            return [tool for tool in offer.tools if not isinstance(tool, SearchTool)]
        return offer.tools

    def end_if_only_keeping(self) -> None:
        """A model that takes one tool at a time may not have come to the rest of the message."""
        state, turn = self.state, self.turn
        if not turn.only_keeps or state.outcome is not None or turn.unread:
            return
        if not (turn.planner == "model" and asks_more_than_keeping(state)):
            end_with_answer(state, [Message(code="bought" if turn.bought else "kept")])

    def carry_on_without_tools(self, offer: ToolOffer, step: StepRecord) -> bool:
        """Note what is out of order. True if that left the planner nothing to decide."""
        if offer.phase is not Phase.COLLECT_PROFILE:
            self.go_without_sources(offer)
        needed = needed_tool(self.state, offer.phase)
        if needed and not offer.has(needed):
            step.skipped_tool = needed
            go_without(self.agent.tools[needed], self.state)
            return True
        if offer.phase is Phase.SEARCH and not any(map(offer.has, self.agent.sources)):
            self.turn.nothing_left_to_search = True
            return True
        return False

    def go_without_sources(self, offer: ToolOffer) -> None:
        for tool in offer.out_of_order:
            if isinstance(tool, SearchTool):
                go_without(tool, self.state)

    async def ask_model(
        self, model: RemotePlanner, offer: ToolOffer, step: StepRecord
    ) -> Decision | None:
        """The model's decision, or None once the built-in planner has taken over."""
        must_search = not has_enough(self.state) and not self.state.unfiltered
        must_search = must_search and may_search(self.state, self.limits)
        started = time.monotonic()
        # These seconds are the user's, so here our own queues count too.
        seconds = self.deadline - started - self.limits.reserve(must_search=must_search)
        try:
            if seconds <= 0:
                raise Overflow
            async with asyncio.timeout(seconds):
                answer = await ask_through(
                    self.agent.gate,
                    self.guard,
                    model,
                    lambda: model.decide(self.state, offer.phase, offer.tools),
                    seconds=self.limits.model_seconds,
                    patience=seconds - self.limits.model_seconds / 4,
                )
        except Overflow:
            await self.hand_over("model_unavailable", step, busy=True)
            return None
        except TimeoutError:
            await self.hand_over("timeout", step)
            return None
        finally:
            step.model_seconds = time.monotonic() - started

        if isinstance(answer, ToolFailure):
            step.model_symptom = answer.symptom
            await self.hand_over("model_unavailable", step, busy=answer.detail == BACKLOG.detail)
            return None
        self.turn.model_steps += 1
        step.tokens_in, step.tokens_out = answer.tokens_in, answer.tokens_out
        return answer

    async def enforce_limits(self, step: StepRecord) -> None:
        turn, limits = self.turn, self.limits
        if self.state.outcome is not None:
            return
        if turn.planner == "builtin":
            if turn.idle_steps and not turn.nothing_left_to_search:
                turn.nothing_left_to_search = True
            elif turn.idle_steps >= limits.repeats:
                await self.end_early("loop", step)
        elif turn.idle_steps >= limits.repeats or any(
            r.count > limits.repeats for r in turn.repeats
        ):
            await self.hand_over("loop", step)
        elif turn.model_steps >= limits.model_steps:
            await self.hand_over("max_steps", step)

    async def hand_over(self, reason: StopReason, step: StepRecord, *, busy: bool = False) -> None:
        """Let the built-in planner finish, with search rounds of its own."""
        turn = self.turn
        turn.planner, turn.stopped_by, step.stopped_by = "builtin", reason, reason
        turn.search_rounds = turn.idle_steps = 0
        turn.history, turn.repeats, turn.searched_this_round = [], [], []
        # The model may have marked the message as read without saving what it said.
        wish = wish_of(self.state)
        is_unanswered = wish == "answer" and not (turn.profile_changed or turn.sources)
        is_unheeded = wish == "refine" or is_unanswered or lacks_interests(self.state.profile)
        if turn.is_refined:
            is_unheeded = turn.only_keeps and asks_more_than_keeping(self.state)
        turn.unread |= bool(turn.text and is_unheeded)
        if turn.sources:  # the model's list is in no order of merit, and has no floor
            self.state.fits, self.state.unfiltered = [], True
        if reason == "model_unavailable":
            turn.notify(Notice(tool=MODEL, reason="busy" if busy else "unavailable"))
        else:
            await self.guard.file(MODEL, INCIDENT_FOR[reason])

    async def end_early(self, reason: StopReason, step: StepRecord) -> None:
        self.turn.stopped_by = step.stopped_by = reason
        self.agent.tools[SaveProfile.name].carry_on(self.state)
        slow = [call.tool for call in step.calls if call.reply is None]
        for name in slow:
            if name in self.agent.sources:
                go_without(self.agent.tools[name], self.state)
        if self.state.outcome is None:
            end_with_what_is_ready(self.state, out_of_time=reason == "timeout")
        await self.guard.file(slow[0] if slow else "planner", INCIDENT_FOR[reason])

    @property
    def seconds_left(self) -> float:
        return self.limits.turn_seconds - self.turn.active_seconds

    def standing(self) -> object:
        """Equal before and after a step that got no further."""
        state, turn = self.state, self.turn
        searched = (turn.search_rounds, len(turn.searched_this_round), state.unfiltered)
        return (state.profile, turn.unread, turn.is_refined, searched, len(turn.notices))

    def progress(self) -> Progress:
        state = self.state
        phase = phase_of(state, self.limits)
        if any_searching(self.turn.sources):
            phase = Phase.SEARCH
        return Progress(phase=phase, profile=state.profile, sources=dict(self.turn.sources))

    async def show_progress(self) -> None:
        with queueing():
            await self.journal.show(self.progress())
