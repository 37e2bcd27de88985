"""Looks live shops' cards up for a page. Viewers share look-ups, and none counts for a breaker."""

import asyncio
import threading
import time
from concurrent.futures import Future
from dataclasses import dataclass, field
from datetime import timedelta

from django.utils import timezone

from agents.agent import Agent
from agents.domain.candidate import Candidate
from agents.drills.rehearsal import Rehearsal
from agents.guard.guard import Guard
from agents.guard.symptoms import Symptom
from agents.recall import recall
from agents.run.state import Forgotten, RunState
from agents.shops.rate import is_a_view
from giftgenius.runs.models import Run

SHARED_SECONDS = 10
LOOK_UPS_IN_THAT_TIME = 3
# Showing a search's own result is part of that search, and waits its turn like one.
JUST_SEARCHED = timedelta(seconds=15)


@dataclass
class Viewing:
    """What the latest look-ups for one shortlist found."""

    since: float = field(default_factory=time.monotonic)
    look_ups: int = 0
    latest: Future[None] | None = None  # not asyncio's, since viewers may be on other loops
    found: dict[str, Candidate] = field(default_factory=dict)
    missing: dict[str, Forgotten] = field(default_factory=dict)


_viewings: dict[tuple[str, int], Viewing] = {}  # oldest first
_lock = threading.Lock()


async def recall_for_viewing(agent: Agent, run: Run, state: RunState) -> None:
    ids = [pick.id for pick in state.picks if pick.id in state.forgotten]
    if not ids:
        return
    with _lock:
        viewing = _viewing_of(run)
        latest = viewing.latest
        is_ours = latest is None or (latest.done() and viewing.look_ups < LOOK_UPS_IN_THAT_TIME)
        if latest is None or is_ours:
            latest = viewing.latest = Future()
            viewing.look_ups += 1
    if is_ours:
        is_urgent = viewing.look_ups == 1 and timezone.now() - run.updated_at < JUST_SEARCHED
        token = is_a_view.set(not is_urgent)
        try:
            calls = Rehearsal()
            await recall(agent, Guard(calls, run.id, state.private_words), state, ids)
            if not any(
                c.failure and c.failure.symptom is Symptom.RATE_LIMITED for c in calls.reports
            ):
                viewing.found = {}  # only a look-up that had to yield falls back on an earlier one
            viewing.missing |= {key: state.forgotten[key] for key in ids if key in state.forgotten}
            viewing.found |= {key: state.candidates[key] for key in ids if key in state.candidates}
        finally:
            is_a_view.reset(token)
            latest.set_result(None)
    else:
        await asyncio.shield(asyncio.wrap_future(latest))

    for key in set(ids) & state.forgotten.keys():
        state.forgotten[key] = viewing.missing.get(key, state.forgotten[key])
        if key in viewing.found and not state.forgotten[key].is_gone:
            state.candidates[key] = viewing.found[key]
            del state.forgotten[key]


def _viewing_of(run: Run) -> Viewing:
    too_old = time.monotonic() - SHARED_SECONDS
    while _viewings and _viewings[oldest := next(iter(_viewings))].since < too_old:
        del _viewings[oldest]
    return _viewings.setdefault((run.id, run.turn), Viewing())
