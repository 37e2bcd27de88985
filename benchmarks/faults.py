"""Kills and restarts real processes under runs, and checks what each visitor then sees.

Visitors come in waves. Each takes two turns through the pages and the socket, with a scripted
model, a fake shop and an imported store. One fault strikes each wave, at a seeded random step.
"""

import asyncio
import json
import os
import random
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from benchmarks.scratch import in_scratch_folder
from tests.operations.install import Install
from tests.operations.visitor import Screen, Visitor
from tests.support.model_server import ModelServer
from tests.support.services import Postgres, Redis, Service
from tests.support.shops import FakeShopify
from tests.support.site import wait_until

WAVES, VISITORS_IN_A_WAVE, TURNS = 5, 40, 2
STEPS_TO_STRIKE_IN = 5  # of the seven that a visitor's two turns take
SPARE_WAVES = 3  # in a small wave, a fault can fall when no turn is in progress
OUTAGE_SECONDS = 2.0
PATIENCE_SECONDS = 120

RUNNING = "SELECT id, lease_until FROM runs_run WHERE status = 'running'"

# Strikes, and returns the time from which the runs could go on.
Fault = Callable[[], float]


@dataclass
class Outcome:
    endings: list[Screen] = field(default_factory=list)
    struck: int = 0  # turns in progress at a fault
    longest_pause: float = 0.0
    not_once: int = 0
    tripped: int = 0
    held_against_tools: int = 0

    @property
    def with_cards(self) -> int:
        return sum(screen.status in ("completed", "insufficient") for screen in self.endings)


@contextmanager
def running(
    folder: Path, workers: int = 0, model_seconds: float = 0.5, **settings: str
) -> Iterator[Install]:
    with ModelServer() as model, FakeShopify() as shop:
        model.delay = model_seconds
        settings |= {"GIFTGENIUS_PROXIES": "1", **model.environ, **shop.environ}
        with Install(folder, **settings) as install:
            install.stock()
            for _ in range(workers):
                install.add_worker()
            install.start().wait_for_workers()
            yield install


def kill_server(install: Install) -> float:
    install.kill()
    killed_at = time.monotonic()
    install.start()
    return killed_at


def kill_worker(install: Install) -> float:
    worker = install.workers.pop(0)
    worker.kill()
    worker.wait()
    install.add_worker()
    return time.monotonic()


def restart(service: Service) -> float:
    service.stop()
    time.sleep(OUTAGE_SECONDS)
    service.start()
    return time.monotonic()


def deploy(install: Install) -> float:
    """Every process is replaced at once, which is harsher than a rolling deploy."""
    old_workers, install.workers = install.workers, []
    signalled_at = time.monotonic()
    for process in [install.process, *old_workers]:
        process.terminate()
    for _ in old_workers:
        install.add_worker()
    assert not any(process.wait(20) for process in [install.process, *old_workers]), install.logs
    install.start()
    return signalled_at


def endure(install: Install, fault: Fault, waves: int, visitors: int, seed: int = 1) -> Outcome:
    outcome, chance = Outcome(), random.Random(seed)
    for number in range(waves + SPARE_WAVES):
        if number >= waves and outcome.struck:
            break
        install.wait_for_workers()
        wave = _wave(install, fault, visitors, chance, outcome)
        asyncio.run(asyncio.wait_for(wave, PATIENCE_SECONDS))
    _audit(install, outcome)
    return outcome


async def _wave(
    install: Install, fault: Fault, visitors: int, chance: random.Random, outcome: Outcome
) -> None:
    async def visit(number: int, delay: float) -> None:
        visitor = Visitor(install.url, f"192.0.2.{number}")
        await asyncio.sleep(delay)
        await visitor.ask()
        outcome.endings.append(await visitor.ending())
        await visitor.refine("others")
        outcome.endings.append(await visitor.ending())

    visits = [visit(number, chance.uniform(0, 1)) for number in range(visitors)]
    step = _steps_taken(install) + chance.randint(1, visitors * STEPS_TO_STRIKE_IN)
    strike = asyncio.to_thread(_strike, install, fault, step, outcome)
    await asyncio.gather(strike, *visits)


def _strike(install: Install, fault: Fault, step: int, outcome: Outcome) -> None:
    """A run has gone on once its lease has moved: each renewal, step and takeover moves it."""
    wait_until(lambda: _steps_taken(install) >= step, "the moment to strike")
    outcome.struck += len(install.query(RUNNING))
    since = fault()
    stalled = set(install.query(RUNNING))
    wait_until(lambda: stalled.isdisjoint(install.query(RUNNING)), "the runs to go on")
    outcome.longest_pause = max(outcome.longest_pause, time.monotonic() - since)


def _steps_taken(install: Install) -> int:
    return int(install.query("SELECT count(*) FROM runs_checkpoint")[0][0])


def _audit(install: Install, outcome: Outcome) -> None:
    ours = {screen.run_id for screen in outcome.endings}
    endings: Counter[tuple[str, int]] = Counter()
    for run_id, stored in install.query("SELECT run_id, CAST(step AS text) FROM runs_checkpoint"):
        step = json.loads(stored)
        endings[run_id, step["turn"]] += any(
            call["tool"] == "format_gift_cards" and call["ran"] for call in step["calls"]
        )
    outcome.not_once = sum(endings[run, turn + 1] != 1 for run in ours for turn in range(TURNS))
    outcome.not_once += len(install.query(RUNNING))
    outcome.tripped = len(install.query("SELECT name FROM health_tool WHERE state <> 'enabled'"))
    failures = install.query("SELECT failures FROM health_hourofcalls")
    outcome.held_against_tools = sum(count for (count,) in failures)


def _row(name: str, install: Install, fault: Fault) -> str:
    outcome = endure(install, fault, WAVES, VISITORS_IN_A_WAVE)
    cells = [
        name,
        outcome.struck,
        f"{outcome.with_cards} of {WAVES * VISITORS_IN_A_WAVE * TURNS}",
        sum(screen.pushed for screen in outcome.endings),
        outcome.not_once,
        f"{outcome.held_against_tools}, {outcome.tripped}",
        f"{outcome.longest_pause:.1f} s",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def _rows(folder: Path) -> Iterator[str]:
    yield (
        "| Fault | Turns in progress | Endings seen | By socket | Turns not ended exactly once "
        "| Tool failures, breakers tripped | Longest wait to go on |"
    )
    yield "|---" * 7 + "|"
    with running(folder / "single") as site:
        yield _row("kill -9 the single server", site, partial(kill_server, site))
        yield _row("SIGTERM to the single server", site, partial(deploy, site))
    with Postgres() as postgres, Redis() as redis:
        urls = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url()}
        with running(folder / "many", workers=2, **urls) as site:
            yield _row("kill -9 one of two workers", site, partial(kill_worker, site))
            yield _row("Restart Redis", site, partial(restart, redis))
            yield _row("Restart PostgreSQL", site, partial(restart, postgres))
            yield _row("SIGTERM to the server and both workers", site, partial(deploy, site))


def report() -> str:
    return in_scratch_folder("benchmarks.faults", "--here")


if __name__ == "__main__":
    if "--here" in sys.argv:
        for row in _rows(Path(os.environ["GIFTGENIUS_DATA_DIR"])):
            print(row, flush=True)
    else:
        print(report())
