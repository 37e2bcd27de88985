"""One visitor, or a short fault, spoils nothing for the rest."""

import asyncio
import threading
import time
from dataclasses import replace

import pytest
from asgiref.sync import async_to_sync

from agents.guard.breaker import Breaker
from agents.guard.gate import Gate, Overflow
from agents.guard.guard import Guard
from agents.guard.symptoms import Symptom
from agents.loop import run_turn
from agents.run.state import Notice
from giftgenius.health.models import Incident, Tool
from giftgenius.health.store import DatabaseHealth
from giftgenius.runs import viewing
from giftgenius.runs.actions import start_run
from giftgenius.runs.models import Run
from giftgenius.runs.results import load_result
from giftgenius.runs.runner import work_on
from tests.health.calls import DOWN, ETSY
from tests.support.model_server import ModelServer
from tests.support.shops import FAKE_SHOPS
from tests.support.turns import Conversation

pytestmark = pytest.mark.django_db(transaction=True)


class OneAtATime(ModelServer):
    """Like a small local server, it also works through the calls that were given up on."""

    lock = threading.Lock()

    def handle(self, request):
        with self.lock:
            time.sleep(0.2)
            return super().handle(request)


async def test_a_model_that_serves_one_call_at_a_time_is_not_blamed_for_our_backlog():
    with OneAtATime() as server:
        first = Conversation(server=server, model_seconds=0.9)
        agent = replace(first.agent, gate=Gate(64, 0.9))
        await first.say()
        for _wave in range(2):
            talks = [Conversation() for _ in range(15)]
            for talk in talks:
                talk.agent = agent
            await asyncio.gather(*(talk.say() for talk in talks))
            assert {talk.status for talk in talks} == {"completed"}
    assert first.health.counted == []
    assert talks[-1].state.turn.notices == [Notice(tool="model", reason="busy")]


async def test_the_gate_lets_in_only_so_many_and_the_canary_goes_alone():
    gate, order = Gate(1), []

    async def canary():
        async with gate.alone():
            order.append("canary")

    async with gate.place(0):
        with pytest.raises(Overflow):
            async with gate.place(0.01):
                order.append("too many")
        waiting = asyncio.create_task(canary())
        await asyncio.sleep(0)
        order.append("call")
    await waiting
    async with gate.place(0):
        assert order == ["call", "canary"]


async def test_a_turn_that_has_waited_too_long_is_finished_by_the_built_in_planner():
    with ModelServer() as server:
        talk = Conversation(server=server)
        await talk.say()
        state = type(talk.state).model_validate_json(talk.checkpoints[1])
        server.requests.clear()
        await run_turn(talk.agent, "run", state, talk, waited=14.5)
    assert (state.outcome.status, state.turn.planner, server.requests) == (
        "completed",
        "builtin",
        [],
    )


@pytest.mark.parametrize(("recovers", "state"), [(True, "enabled"), (False, "tripped")])
async def test_only_a_fault_that_lasts_trips_a_breaker(settings, recovers, state):
    settings.GIFTGENIUS_BREAKER = Breaker(lasting_seconds=2)
    guard, canaries, looked_again = Guard(DatabaseHealth(), "run", list), [], asyncio.Event()

    async def failing():
        raise DOWN

    async def canary():
        canaries.append(1)
        if len(canaries) > 1:
            looked_again.set()
        if len(canaries) == 1 or not recovers:
            raise DOWN

    for _ in range(5):
        await guard.call(ETSY, failing, seconds=5, idempotent=False, canary=canary)
    await guard.settle()
    assert (await Tool.objects.aget(name=ETSY)).state == "enabled"
    await asyncio.wait_for(looked_again.wait(), 30)
    for _ in range(100):
        if not (tool := await Tool.objects.aget(name=ETSY)).canary_until:
            break
        await asyncio.sleep(0.05)
    assert tool.state == state


@pytest.fixture
def shopify_run(install, settings):
    settings.GIFTGENIUS_IDEAS = False
    with FAKE_SHOPS["search_gifts_shopify"]() as shop:
        install(shop)
        run = start_run("my brother is 30 and loves coffee, up to $60", channel=Run.Channel.COMMAND)
        async_to_sync(work_on)(run.id)
        run.refresh_from_db()
        shop.requests.clear()
        yield shop, run


def test_viewing_a_page_never_counts_towards_a_breaker(shopify_run, monkeypatch):
    shop, run = shopify_run
    monkeypatch.setattr(viewing, "SHARED_SECONDS", 0)
    shop.fault = Symptom.CREDENTIALS
    for _ in range(8):
        assert async_to_sync(load_result)(run).gifts
    assert len(shop.requests) > 5
    assert not (Tool.objects.filter(failure_count__gt=0).exists() or Incident.objects.exists())


async def test_viewers_share_a_few_look_ups_and_all_get_the_cards(shopify_run, monkeypatch):
    shop, run = shopify_run
    monkeypatch.setattr(viewing, "SHARED_SECONDS", 600)
    results = await asyncio.gather(*(load_result(run) for _ in range(10)))
    results += [await load_result(run) for _ in range(10)]
    assert all(gift.price for result in results for gift in result.gifts)
    assert len(shop.requests) <= viewing.LOOK_UPS_IN_THAT_TIME
