import asyncio
import socket
import subprocess
import time
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from agents.guard.clock import time_limit
from agents.guard.symptoms import Symptom, ToolFailure
from agents.shops import rate
from agents.shops.base import seconds_to_wait
from agents.shops.rate import RateLimit
from tests.support.loopback import Reply
from tests.support.needs import program


@pytest.fixture
def redis(tmp_path):
    pytest.importorskip("redis")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        assert any("Ready to accept" in line for line in server.stdout)
        server.url = f"redis://127.0.0.1:{port}/0"
        yield server
        server.kill()


@pytest.fixture
def frozen_window(monkeypatch):
    """No slot comes free, however slow the test's machine is."""
    monkeypatch.setattr(rate.RateLimitItemPerSecond, "get_expiry", lambda self: 60)


async def take_for_a_view(limit):
    token = rate.is_a_view.set(True)
    try:
        await limit.take()
    finally:
        rate.is_a_view.reset(token)


async def test_views_get_only_their_share_of_the_slots(frozen_window, monkeypatch):
    monkeypatch.setattr(rate, "VIEW_WINDOW", 1)
    limit = RateLimit("shop", 4)
    for _ in range(2):
        await take_for_a_view(limit)
    with pytest.raises(ToolFailure, match="kept for searches"):
        await take_for_a_view(limit)
    assert await limit.take_spare(4) == 2


async def test_a_view_yields_to_a_search_that_is_waiting():
    limit = RateLimit("shop", 100)
    search, view = await asyncio.gather(
        limit.take(), take_for_a_view(limit), return_exceptions=True
    )
    assert search is None and view.symptom is Symptom.RATE_LIMITED


async def test_a_burst_of_runs_stays_under_the_shops_limit(amazon, connect, brief):
    amazon.per_second = 2
    shop = connect(amazon, PER_SECOND="2")
    runs = [shop.search(["tea", "chess"], brief()) for _ in range(20)]
    outcomes = await asyncio.gather(*runs, return_exceptions=True)

    failures = [outcome for outcome in outcomes if isinstance(outcome, Exception)]
    assert {failure.symptom for failure in failures} == {Symptom.RATE_LIMITED}
    assert len(failures) <= 18
    assert amazon.throttled == 0


@pytest.mark.usefixtures("frozen_window")
async def test_only_the_best_queries_go_when_slots_are_short(shopify, connect, brief):
    found = await connect(shopify, PER_SECOND="2").search(["tea", "Tea!", "chess", "yoga"], brief())
    assert {candidate.query for candidate in found.candidates} == {"tea", "chess"}


async def test_waiting_for_a_slot_is_not_on_the_tools_clock():
    limit = RateLimit("shop", 1)
    started = time.monotonic()
    await limit.take()
    async with time_limit(0.7):
        await limit.take()
    assert time.monotonic() - started >= 0.99


async def test_a_long_retry_after_pauses_the_shop_for_everyone(fake, connect, brief):
    shop = connect(fake)
    slow_down = Reply("", 429, {"Retry-After": 30})
    fake.intercept = lambda request: request.path != "/token" and slow_down
    for _ in range(3):
        with pytest.raises(ToolFailure) as raised:
            await shop.search(["tea"], brief())
        assert raised.value.symptom == Symptom.RATE_LIMITED
    assert len(fake.calls) == 1


async def test_a_short_pause_inside_a_200_is_waited_out(shopify, connect, brief):
    shopify.per_second = 1
    shop = connect(shopify)
    answers = await asyncio.gather(*(shop.search([words], brief()) for words in ("tea", "chess")))
    assert all(answer.candidates for answer in answers)
    assert shopify.throttled == 1


@pytest.mark.usefixtures("frozen_window")
async def test_processes_share_their_slots_through_redis(redis):
    one, another = (RateLimit("shop", 5, redis.url) for _ in range(2))
    assert [await one.take_spare(3), await another.take_spare(3)] == [3, 2]


async def test_processes_share_the_longest_pause_through_redis(redis):
    one, another = (RateLimit("shop", 5, redis.url) for _ in range(2))
    for seconds in (1, 30, 1):
        await one.pause(seconds)
    with pytest.raises(ToolFailure, match="asked to wait"):
        await another.take()


async def test_redis_going_down_is_not_the_shops_fault(redis, etsy, connect, brief):
    shop = connect(etsy, redis_url=redis.url)
    assert (await shop.search(["tea"], brief())).candidates
    redis.kill()
    redis.wait()
    with pytest.raises(ToolFailure) as raised:
        await shop.search(["tea"], brief())
    assert raised.value.symptom == Symptom.RATE_LIMITED


@pytest.mark.parametrize("value", ["0", "fast", "-1", "0.5"])
async def test_a_bad_rate_setting_is_named(etsy, connect, brief, value):
    with pytest.raises(ToolFailure, match="GIFTGENIUS_ETSY_PER_SECOND must be"):
        await connect(etsy, PER_SECOND=value).search(["tea"], brief())


def test_retry_after_is_seconds_or_a_date():
    soon = format_datetime(datetime.now(UTC) + timedelta(minutes=10), usegmt=True)
    assert seconds_to_wait(soon) == pytest.approx(600, abs=30)
    assert [seconds_to_wait(value) for value in ("7", None, "soon", "-3", "nan")] == [7, 1, 1, 1, 1]
