"""Two workers against one, on PostgreSQL and Redis, with the built-in planner.

A backlog, committed at once, shows what the workers alone can do. Visitors add the work of Daphne.
"""

import time
from collections.abc import Callable
from functools import partial
from itertools import islice

import psutil

from benchmarks.rush import VISITORS, rush
from benchmarks.scratch import in_scratch_folder
from benchmarks.workload import CATALOGUE, NO_CATALOGUE, different_requests, stocked_install
from tests.operations.install import Install
from tests.support.services import Postgres, Redis

WARM_UP = 40
BACKLOG = """
from django.db import transaction
from giftgenius.runs.actions import start_run
with transaction.atomic():
    for text in {texts!r}:
        start_run(text, channel="web")
"""
# From the first step of the latest runs to their last.
BUSY_SECONDS = """
    SELECT EXTRACT(EPOCH FROM MAX(created_at) - MIN(created_at)) FROM runs_checkpoint
    WHERE run_id IN (SELECT id FROM runs_run ORDER BY created_at DESC LIMIT {runs})
"""


def report() -> str:
    return in_scratch_folder(__name__) if CATALOGUE.exists() else NO_CATALOGUE


def backlog(install: Install, texts: list[str]) -> None:
    install.python(BACKLOG.format(texts=texts))
    while install.query("SELECT 1 FROM runs_run WHERE status = 'running' LIMIT 1"):
        time.sleep(1)


def cpu_seconds(pids: list[int]) -> float:
    parents = [psutil.Process(pid) for pid in pids]
    family = [*parents, *(child for parent in parents for child in parent.children())]
    return sum(sum(process.cpu_times()[:4]) for process in family)


def measure(
    install: Install, load: Callable[[], object], groups: list[list[int]]
) -> tuple[float, list[float]]:
    """Runs a second, and each group of processes' milliseconds of CPU for a run."""
    before = [cpu_seconds(group) for group in groups]
    load()
    spent = [cpu_seconds(group) - earlier for group, earlier in zip(groups, before, strict=True)]
    [[seconds]] = install.query(BUSY_SECONDS.format(runs=VISITORS))
    return VISITORS / float(seconds), [each / VISITORS * 1000 for each in spent]


def main() -> None:
    texts = iter(different_requests(2 * (WARM_UP + 2 * VISITORS)))
    print("| Load | Workers | Runs a second | Ratio | CPU a run: workers | Daphne | Services |")
    print("|---|---|---|---|---|---|---|")
    with (
        Postgres() as postgres,
        Redis() as redis,
        stocked_install(DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url()) as install,
    ):
        install.start()
        with_one: dict[str, float] = {}
        for workers in (1, 2):
            install.add_worker()
            install.wait_for_workers()
            rush(install, islice(texts, WARM_UP))
            groups = [
                [worker.pid for worker in install.workers],
                [install.process.pid],
                [postgres.process.pid, redis.process.pid],
            ]
            for name, load in {"Backlog": backlog, "Visitors": rush}.items():
                batch = list(islice(texts, VISITORS))
                rate, costs = measure(install, partial(load, install, batch), groups)
                ratio = rate / with_one.setdefault(name, rate)
                cells = " | ".join(f"{cost:.0f} ms" for cost in costs)
                print(f"| {name} | {workers} | {rate:.1f} | {ratio:.2f} | {cells} |")


if __name__ == "__main__":
    main()
