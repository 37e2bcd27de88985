"""Turning shops' replies into candidates, keeping the good when some are bad."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable
from typing import Any

from pydantic import ValidationError

from agents.domain.candidate import Candidate, Found
from agents.guard.clock import branch, queueing
from agents.guard.http import excerpt
from agents.guard.symptoms import Symptom, ToolFailure
from agents.guard.validator import symptom_in

# Once one request is answered, a hanging one must not take that answer down with it.
STRAGGLER_SECONDS = 1.5
# A narrow search can find just an odd listing or two, which must not count against the shop.
TOO_MANY_FOR_CHANCE = 3


def read_items(items: Any, whole: Any, read: Callable[[Any], Candidate | None]) -> Found:
    """`read` returns None for an item that is sound but not on offer."""
    if not isinstance(items, list):
        raise ToolFailure(symptom_among(whole) or Symptom.WRONG_SHAPE, excerpt(str(whole)))
    found = Found([])
    for item in items:
        try:
            # Sellers list samples and placeholders at no price. That is no fault of the shop.
            if (candidate := read(item)) and candidate.price:
                found.candidates.append(candidate)
        except ValidationError as error:
            problem = error.errors()[0]
            field = ".".join(map(str, problem["loc"])) or "item"
            found.dropped.append(f"{field}: {problem['msg']}")
    if len(found.dropped) == len(items) >= TOO_MANY_FOR_CHANCE:
        raise ToolFailure(symptom_among(items) or Symptom.WRONG_SHAPE, found.dropped[0])
    return found


def symptom_among(value: Any, depth: int = 4) -> Symptom | None:
    """A trace is often wrapped in sound JSON, as in `{"error": "Traceback ..."}`."""
    if isinstance(value, str):
        return symptom_in(value) if value.strip() else None
    if not depth or not isinstance(value, dict | list):
        return None
    parts = value.values() if isinstance(value, dict) else value
    return next(filter(None, (symptom_among(part, depth - 1) for part in parts)), None)


async def gather_answers(requests: Iterable[Coroutine[Any, Any, Found]]) -> Found:
    """Run the requests together and join their answers in order. Fail only if all do."""
    tasks = [branch(request) for request in requests]
    try:
        pending = set(tasks)
        while pending:
            with queueing():
                done, pending = await asyncio.wait(pending, return_when=asyncio.FIRST_COMPLETED)
            if pending and any(task.exception() is None for task in done):
                await asyncio.wait(pending, timeout=STRAGGLER_SECONDS)
                break
    finally:
        for task in tasks:
            task.cancel()
        outcomes = await asyncio.gather(*tasks, return_exceptions=True)

    answers = [outcome for outcome in outcomes if isinstance(outcome, Found)]
    failures = [outcome for outcome in outcomes if isinstance(outcome, Exception)]
    if failures and not answers:
        raise min(failures, key=lambda error: isinstance(error, ToolFailure) and not error.counts)
    return joined(answers)


def joined(answers: Iterable[Found]) -> Found:
    candidates: dict[str, Candidate] = {}
    dropped = []
    for answer in answers:
        dropped += answer.dropped
        for candidate in answer.candidates:
            candidates.setdefault(candidate.id, candidate)
    return Found(list(candidates.values()), dropped)
