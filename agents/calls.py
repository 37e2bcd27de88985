"""Runs the calls of one step."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from agents.agent import Agent
from agents.domain.profile import Profile
from agents.gating import RefusedCall, ToolOffer, admit, earlier_call, why_not_search
from agents.guard.clock import branch, queueing
from agents.guard.guard import Guard
from agents.guard.symptoms import Symptom, ToolFailure
from agents.run.history import Call, Repeat, Reply
from agents.run.journal import CallRecord
from agents.run.state import Notice, RunState, SourceState, any_searching
from agents.run.turns import take_in
from agents.tools.answer import AnswerUser
from agents.tools.ask import AskUser
from agents.tools.base import AnyTool, Arguments
from agents.tools.profile import SaveProfile
from agents.tools.refine import RefineCards
from agents.tools.search import Queries, SearchTool

ALREADY_ENDED = "Another call has already ended the turn."
MEND_FIRST = "save_profile was not run, so nor was this. Mend that call, and search beside it."
SEARCH_GOES_ON = "You are searching for new cards. Put your answer in their summary."
REPEAT_WARNING = "You made this call before; this is its earlier result. Do something different."
TOGETHER_SECONDS = 0.1


@dataclass
class Job:
    tool: AnyTool
    args: Arguments
    record: CallRecord
    memory: Repeat


def go_without(tool: AnyTool, state: RunState, *, busy: bool = False) -> None:
    if tool.name not in state.turn.failed_tools:
        state.turn.notify(Notice(tool=tool.name, reason="busy" if busy else "unavailable"))
    tool.carry_on(state)


@dataclass
class CallRunner:
    agent: Agent
    guard: Guard
    state: RunState
    offer: ToolOffer
    show_progress: Callable[[], Awaitable[None]]
    called: set[str] = field(default_factory=set)  # in this step

    async def run(self, calls: Sequence[Call], records: Sequence[CallRecord]) -> None:
        """Fill in each call's record, with a reply for every one."""
        pairs = list(zip(calls, records, strict=True))
        self.called = {call.name for call in calls if self.offer.has(call.name)}
        self.state.turn.also_asks = AskUser.name in self.called
        # The other tools read the profile and the shortlist, so changes to those go first. Going
        # back, or a last word on the last person's cards, comes before the profile changes.
        first = [SaveProfile.name, RefineCards.name]
        if any(RefineCards.goes_back(call) or SaveProfile.moves_on(call) for call in calls):
            first.reverse()
        for pair in [pair for name in first for pair in pairs if pair[0].name == name]:
            await self._run_together([pair])
        await self._run_together([pair for pair in pairs if pair[0].name not in first])

    async def _run_together(self, pairs: Sequence[tuple[Call, CallRecord]]) -> None:
        jobs = [job for call, record in pairs if (job := self._admit(call, record))]
        if searches := [job for job in jobs if isinstance(job.tool, SearchTool)]:
            self._announce(searches)
            await self.show_progress()
        with queueing():
            async with asyncio.TaskGroup() as group:
                tasks = {branch(self._execute(job), group.create_task) for job in jobs}
                if len(searches) > 1:
                    await self._show_each_ending(tasks)

    async def _show_each_ending(self, tasks: set[asyncio.Task[None]]) -> None:
        """Searches that end together are shown together, by the step's commit."""
        while tasks := (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[1]:
            _, tasks = await asyncio.wait(tasks, timeout=TOGETHER_SECONDS)
            if not (tasks and any_searching(self.state.turn.sources)):
                return
            await self.show_progress()

    def _admit(self, call: Call, record: CallRecord) -> Job | None:
        try:
            if self.state.outcome is not None:
                raise RefusedCall(ALREADY_ENDED)
            tool, args = admit(call, self.offer, self.state)
            if advice := self._why_not_now(tool):
                raise RefusedCall(advice)
        except RefusedCall as refusal:
            record.reply = Reply.error(str(refusal))
            return None

        repeats, gist = self.state.turn.repeats, tool.gist(args)
        if earlier := earlier_call(tool.name, gist, repeats):
            # Twins within one step are one attempt, not a sign of going round.
            earlier.count += earlier.reply is not None
            reply = earlier.reply or Reply()
            record.reply = reply.model_copy(
                update={"facts": reply.facts | {"warning": REPEAT_WARNING}}
            )
            return None
        repeats.append(Repeat(tool=tool.name, gist=gist))
        return Job(tool, args, record, repeats[-1])

    def _why_not_now(self, tool: AnyTool) -> str:
        turn = self.state.turn
        if isinstance(tool, SearchTool):
            # A search would settle the limits, before the user's new ones were saved.
            is_unsaved = turn.unread and SaveProfile.name in self.called
            return why_not_search(self.state, self.agent.limits) or MEND_FIRST * is_unsaved
        is_searching = turn.profile_changed and not self.called.isdisjoint(self.agent.sources)
        return SEARCH_GOES_ON if isinstance(tool, AnswerUser) and is_searching else ""

    def _announce(self, searches: Sequence[Job]) -> None:
        turn = self.state.turn
        if turn.unread:  # the model found nothing in the message to save
            take_in(self.state, Profile())
        if turn.only_keeps:  # so the search is for the cards that are not kept
            turn.only_keeps = False
            turn.staying = [pick for pick in turn.staying if pick.id in self.state.kept]
        # A model that takes one tool at a time begins a new round only by using one again.
        names = [job.tool.name for job in searches]
        if not turn.searched_this_round or set(names) & set(turn.searched_this_round):
            turn.search_rounds, turn.searched_this_round = turn.search_rounds + 1, []
        turn.searched_this_round += names
        for name, job in zip(names, searches, strict=True):
            queries = job.args.queries if isinstance(job.args, Queries) else []
            turn.queries += [query for query in queries if query not in turn.queries]
            count = turn.sources[name].count if name in turn.sources else 0
            turn.sources[name] = SourceState(state="searching", count=count)

    async def _execute(self, job: Job) -> None:
        tool, record, state = job.tool, job.record, self.state
        started, record.ran = time.monotonic(), True
        output = await self.guard.call(
            tool.name,
            lambda: tool.run_checked(job.args, state),
            seconds=self.agent.limits.tool_seconds,
            idempotent=tool.idempotent,
            canary=lambda: tool.run_canary(self.agent.country),
        )
        record.seconds = time.monotonic() - started

        is_search = isinstance(tool, SearchTool)
        if state.outcome is not None and not is_search:
            record.reply = Reply.error(ALREADY_ENDED)
        elif isinstance(output, ToolFailure):
            record.symptom = output.symptom
            record.reply = Reply.error(f"{tool.name} is unavailable. Go on without it.")
            go_without(tool, state, busy=output.symptom is Symptom.RATE_LIMITED)
        else:
            record.reply = tool.apply(output, state)
            for name, problem in tool.blemishes(output):
                await self.guard.file(name, problem)
        job.memory.reply = record.reply
