import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import httpx2
import pytest
from websockets import InvalidStatus

from benchmarks import faults
from giftgenius.operations.traffic import LANES
from giftgenius.process.periodic import EVERY_MINUTE
from tests.operations.install import SHEET, Install, assert_unharmed, sign_in
from tests.operations.visitor import Visitor
from tests.support.site import wait_until


@pytest.fixture(scope="module")
def site(tmp_path_factory, postgres, redis):
    settings = {
        "DATABASE_URL": postgres.new_database(),
        "REDIS_URL": redis.url(),
        "GIFTGENIUS_LEASE_SECONDS": "2",
    }
    with faults.running(tmp_path_factory.mktemp("many"), 2, 0.2, **settings) as install:
        yield install


def endure(site, fault):
    assert_unharmed(faults.endure(site, fault, waves=1, visitors=6))


async def assert_progress_is_pushed(site):
    visitor = Visitor(site.url)
    await visitor.ask()
    async with asyncio.timeout(30):
        while True:
            # A connection from before the restart can cost a handshake. A page then tries again.
            with suppress(InvalidStatus):
                async with visitor.socket() as socket:
                    while 'data-status="completed"' not in await socket.recv():
                        pass
                    return


def test_the_other_worker_goes_on_with_a_killed_workers_runs(site):
    endure(site, partial(faults.kill_worker, site))


def test_a_deploy_loses_nothing(site):
    endure(site, partial(faults.deploy, site))


def test_runs_and_then_sockets_outlast_a_restart_of_redis(site, redis):
    endure(site, partial(faults.restart, redis))
    asyncio.run(assert_progress_is_pushed(site))


def test_runs_and_the_queue_outlast_a_restart_of_postgresql(site, postgres):
    endure(site, partial(faults.restart, postgres))
    waiting = "SELECT id FROM procrastinate_jobs WHERE status = 'todo'"
    wait_until(lambda: not site.query(waiting), "the queue to empty")


def test_healthz_says_when_only_redis_is_down(site, redis):
    redis.stop()
    try:
        response = httpx2.get(f"{site.url}/healthz")
    finally:
        redis.start()
    assert response.status_code == 200
    parts = {"database": "ok", "redis": "down", "workers": "ok"}
    assert response.json() == {"status": "degraded", **parts}


async def test_a_burst_of_requests_needs_few_connections(site):
    def connections():
        return site.query(
            "SELECT sessions FROM pg_stat_database WHERE datname = current_database()"
        )

    [(before,)], visitor = connections(), Visitor(site.url)
    responses = await asyncio.gather(*(visitor.request("GET", "/shared/x/") for _ in range(200)))
    assert {response.status_code for response in responses} == {404}
    [(after,)] = connections()
    assert after - before < LANES + 30  # workers and their schedules connect too


def test_a_run_and_its_job_are_committed_together(site):
    code = """
from django.db import transaction
from procrastinate.contrib.django.models import ProcrastinateJob
from giftgenius.runs import actions
with transaction.atomic():
    run = actions.start_run("hello", channel="web")
    jobs = ProcrastinateJob.objects.filter(args__run_id=run.id)
    print(jobs.count())
    transaction.set_rollback(True)
print(jobs.count())
"""
    assert site.python(code).split() == ["1", "0"]


def test_a_worker_reads_an_upload(site):
    with sign_in(site) as staff:
        files = {"file": ("more.csv", SHEET.encode())}
        staff.post("/admin/catalog/import/add/", data={"store": "More"}, files=files)
    ready = "SELECT source FROM catalog_import WHERE status = 'ready'"
    assert wait_until(lambda: site.query(ready), "the preview") == [("more.csv",)]


def test_an_import_and_a_breaker_reach_every_worker(site):
    async def cards(number):
        visitor = Visitor(site.url, f"198.51.100.{number}")
        await visitor.ask()
        return (await visitor.request("GET", (await visitor.ending()).path)).text

    async def pages_showing(word):
        return sum(word in page for page in await asyncio.gather(*map(cards, range(4))))

    site.stock(SHEET.replace("Unicorn", "Zephyr unicorn"))
    assert asyncio.run(pages_showing("Zephyr")) == 4
    site.command("tools", "disable", "search_gifts_local_store", "--note", "A drill")
    try:
        assert asyncio.run(pages_showing("Zephyr")) == 0
    finally:
        site.query("UPDATE health_tool SET state = 'enabled'")


def test_the_workers_keep_every_schedule(site):
    def scheduled():
        rows = site.query("SELECT periodic_id FROM procrastinate_periodic_defers")
        return {path for (path,) in rows}

    assert wait_until(lambda: scheduled() >= set(EVERY_MINUTE), "the schedules")


def test_machines_that_start_together_migrate_once(tmp_path, postgres):
    url = postgres.new_database()
    machines = [Install(tmp_path / name, DATABASE_URL=url) for name in "ab"]
    with ThreadPoolExecutor() as threads:
        assert list(threads.map(lambda machine: machine.json("incidents"), machines)) == [[], []]
