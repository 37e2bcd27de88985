"""Runs the calls of one step."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from agents.agent import Agent
from agents.gating import RefusedCall, ToolOffer, admit, earlier_call
from agents.guard.clock import branch, queueing
from agents.guard.guard import Guard
from agents.guard.symptoms import Symptom, ToolFailure
from agents.run.history import Call, Repeat, Reply
from agents.run.journal import CallRecord
from agents.run.state import Notice, RunState, SourceState, any_searching
from agents.tools.base import AnyTool, Arguments
from agents.tools.profile import SaveProfile
from agents.tools.search import Queries

REPEAT_WARNING = "You made this call before; this is its earlier result. Do something different."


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

    async def run(self, calls: Sequence[Call], records: Sequence[CallRecord]) -> None:
        """Fill in each call's record, with a reply for every one."""
        pairs = list(zip(calls, records, strict=True))
        # Every other tool reads the profile, so a change to it goes first.
        for pair in pairs:
            if pair[0].name == SaveProfile.name:
                await self._run_together([pair])
        await self._run_together([pair for pair in pairs if pair[0].name != SaveProfile.name])

    async def _run_together(self, pairs: Sequence[tuple[Call, CallRecord]]) -> None:
        jobs = [job for call, record in pairs if (job := self._admit(call, record))]
        searches = [(job.tool.name, job.args) for job in jobs if isinstance(job.args, Queries)]
        if searches:
            self._announce(searches)
            await self.show_progress()
        with queueing():
            async with asyncio.TaskGroup() as group:
                for job in jobs:
                    branch(self._execute(job), group.create_task)

    def _admit(self, call: Call, record: CallRecord) -> Job | None:
        try:
            tool, args = admit(call, self.offer, self.state)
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

    def _announce(self, searches: Sequence[tuple[str, Queries]]) -> None:
        turn = self.state.turn
        turn.search_rounds += 1
        for name, args in searches:
            turn.queries += [query for query in args.queries if query not in turn.queries]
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

        is_search = isinstance(job.args, Queries)
        if state.outcome is not None and not is_search:
            record.reply = Reply.error("Another call has already ended the turn.")
        elif isinstance(output, ToolFailure):
            record.symptom = output.symptom
            record.reply = Reply.error(f"{tool.name} is unavailable. Go on without it.")
            go_without(tool, state, busy=output.symptom is Symptom.RATE_LIMITED)
        else:
            record.reply = tool.apply(output, state)
            for name, problem in tool.blemishes(output):
                await self.guard.file(name, problem)
        job.memory.reply = record.reply
        if is_search and any_searching(state.turn.sources):
            await self.show_progress()
