import asyncio
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from giftgenius.process import cores as module
from giftgenius.process.cores import Cores

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2,
    reason="needs Linux and two cores",
)


def allowed():
    return os.sched_getaffinity(0)


@pytest.fixture
def cores():
    cores = Cores()
    yield cores
    cores.let_go()


def test_threads_gather_on_one_core_and_sums_go_to_the_others(cores):
    every = allowed()
    with ThreadPoolExecutor(1) as older, ThreadPoolExecutor(1) as newer:
        older.submit(allowed).result()
        cores.gather()
        ours = allowed()
        assert len(ours) == 1
        assert older.submit(allowed).result() == newer.submit(allowed).result() == ours
        assert cores.beside(allowed) == every - ours

        cores.let_go()
        assert older.submit(allowed).result() == newer.submit(allowed).result() == every
        assert cores.beside(allowed) == allowed() == every


def test_a_sum_that_fails_elsewhere_fails_for_its_caller(cores):
    cores.gather()
    with pytest.raises(ZeroDivisionError):
        cores.beside(lambda: 1 / 0)


def test_only_a_process_that_has_most_of_a_core_keeps_to_it(cores, monkeypatch):
    monkeypatch.setattr(module, "LOOK_EVERY_SECONDS", 0.01)
    every = allowed()

    async def until(condition):
        async with asyncio.timeout(30):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    async def follow():
        monkeypatch.setattr(time, "process_time", time.monotonic)
        following = asyncio.create_task(cores.follow_the_load())
        await until(lambda: len(allowed()) == 1)
        monkeypatch.setattr(time, "process_time", lambda: time.monotonic() / 2)
        await until(lambda: allowed() == every)
        assert not following.done()
        following.cancel()

    asyncio.run(follow())
