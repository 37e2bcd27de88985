"""Our own outages and overload, and a visitor's words, open no breaker."""

import asyncio
import errno
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from django.db import InterfaceError, OperationalError

from agents.drills.probing import probe
from agents.guard import own_trouble
from agents.guard.clock import offload
from agents.guard.guard import Guard
from agents.guard.symptoms import Symptom
from agents.shops.connection import send
from giftgenius.health.models import Incident, Tool
from giftgenius.health.store import DatabaseHealth
from giftgenius.process.database import on_database_thread
from giftgenius.runs.actions import start_run
from giftgenius.runs.agent import the_agent
from giftgenius.runs.models import Run
from giftgenius.runs.runner import work_on
from tests.health.calls import ETSY
from tests.support.loopback import Loopback, Reply
from tests.support.turns import for_ever

pytestmark = pytest.mark.django_db(transaction=True)


async def five_times(attempt, seconds=30.0):
    """Enough to trip a tool, with a canary that fares the same. What was filed, and the count."""
    guard = Guard(DatabaseHealth(), "run", list)
    options = {"seconds": seconds, "idempotent": False, "canary": attempt}
    await asyncio.gather(*(guard.call(ETSY, attempt, **options) for _ in range(5)))
    await guard.settle()
    tool = await Tool.objects.filter(name=ETSY).afirst() or Tool()
    filed = {incident.symptom async for incident in Incident.objects.all()}
    return filed, tool.recent_failures, tool.state


EXCUSED = ({Symptom.OWN_TROUBLE}, 0, "enabled")


@pytest.mark.parametrize(
    "error",
    [
        OperationalError("database is locked"),
        InterfaceError("connection already closed"),
        MemoryError(),
        RuntimeError("can't start new thread"),
    ],
)
async def test_an_error_of_our_own(error):
    async def attempt():
        raise error

    assert await five_times(attempt) == EXCUSED


async def test_no_file_left_for_a_connection(monkeypatch):
    def exhausted(*args):
        raise OSError(errno.EMFILE, "Too many open files")

    with Loopback() as shop:
        monkeypatch.setattr(socket.socket, "connect", exhausted)
        assert await five_times(lambda: send("GET", shop.url)) == EXCUSED


async def test_a_database_that_hangs_under_a_search():
    assert await five_times(lambda: offload(lambda: time.sleep(0.2)), seconds=0.01) == EXCUSED


async def test_a_full_thread_pool(monkeypatch):
    monkeypatch.setattr(own_trouble, "FREE_THREAD_SECONDS", 0.05)
    loop, freed = asyncio.get_running_loop(), threading.Event()
    loop.set_default_executor(ThreadPoolExecutor(1))
    loop.run_in_executor(None, freed.wait)
    try:
        assert await five_times(lambda: loop.getaddrinfo("127.0.0.1", 80), 0.05) == EXCUSED
    finally:
        freed.set()


async def test_a_starved_event_loop():
    hog = threading.Lock()

    async def attempt():
        if hog.acquire(blocking=False):
            asyncio.get_running_loop().call_soon(time.sleep, 0.7)
        for _ in range(3):
            await asyncio.sleep(0.001)

    assert await five_times(attempt, seconds=0.6) == (set(), 0, "enabled")


async def test_a_tool_that_really_hangs_still_trips():
    assert await five_times(for_ever, seconds=0.05) == ({Symptom.TIMEOUT}, 5, "tripped")


async def test_a_probe_that_runs_out_of_time_gives_no_verdict(etsy):
    etsy.fault, agent = Symptom.TIMEOUT, the_agent()
    limits = agent.limits
    short = replace(limits, turn_seconds=0.2 - limits.model_seconds - 4 * limits.tool_seconds)
    assert (await probe(replace(agent, limits=short), [ETSY]))[ETSY].is_unsure


async def test_words_that_always_break_a_shop(etsy, monkeypatch):
    handle = etsy.handle

    def choking(request):
        is_poison = request.query.get("keywords", "mug") != "mug"
        return Reply("<html><body>Blocked</body></html>", 403) if is_poison else handle(request)

    monkeypatch.setattr(etsy, "handle", choking)
    monkeypatch.setenv("GIFTGENIUS_ETSY_PER_SECOND", "1000")
    for _ in range(6):
        run = await on_database_thread(start_run)("Loves chess, $40", channel=Run.Channel.COMMAND)
        await work_on(run.id)
    tool = await Tool.objects.aget(name=ETSY)
    assert (tool.state, tool.recent_failures) == ("enabled", 1)
    assert (await Incident.objects.aget()).count == 6
