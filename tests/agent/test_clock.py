import asyncio

import pytest

from agents.guard.clock import branch, queueing, time_limit


async def queue(until):
    with queueing():
        await until.wait()


@pytest.mark.parametrize("start", [branch, asyncio.create_task])
async def test_one_tasks_queueing_does_not_stop_the_clock_for_the_others(start):
    never = asyncio.Event()
    with pytest.raises(TimeoutError):
        async with time_limit(0.05):
            await asyncio.gather(start(queue(never)), start(never.wait()))


async def test_the_clock_stands_still_while_every_task_is_queueing():
    freed = asyncio.Event()
    asyncio.get_running_loop().call_later(0.5, freed.set)
    async with time_limit(0.3) as clock:
        with queueing():
            await asyncio.gather(branch(queue(freed)), branch(queue(freed)))
    assert not clock.expired


async def test_it_runs_again_after_the_queue():
    with pytest.raises(TimeoutError):
        async with time_limit(0.05):
            with queueing():
                await asyncio.sleep(0.15)
            await asyncio.Event().wait()
