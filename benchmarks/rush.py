"""200 different requests at once on one process, with a slow model: by pages, then over MCP."""

import asyncio
import json
import math
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import httpx2
import psutil

from benchmarks.scratch import in_scratch_folder
from benchmarks.scripted_model import Script, scripted_model
from benchmarks.workload import (
    CATALOGUE,
    NO_CATALOGUE,
    address,
    different_requests,
    stocked_install,
)
from tests.operations.install import Install
from tests.operations.visitor import UNUSED_TLS, Visitor

VISITORS, WARM_UP = 200, 5
MODEL_SECONDS = 1.0
IDLE_PERCENT = 10


def report() -> str:
    return in_scratch_folder(__name__) if CATALOGUE.exists() else NO_CATALOGUE


@contextmanager
def install_with_model(script: Script) -> Iterator[Install]:
    with (
        scripted_model(script, MODEL_SECONDS) as url,
        # The script has no answer for a probe.
        stocked_install(OPENAI_BASE_URL=url, GIFTGENIUS_PROBE_MINUTES="0") as install,
    ):
        yield install.start()


def rush(install: Install, texts: Iterable[str], first_number: int = 0) -> list[float]:
    """The seconds from each visitor's submission to the screen on which the turn ends."""

    async def visit(number: int, text: str) -> float:
        visitor, started = Visitor(install.url, address(number)), time.monotonic()
        await visitor.ask(text)
        await visitor.ending()
        return time.monotonic() - started

    async def everyone() -> list[float]:
        return await asyncio.gather(*(visit(*each) for each in enumerate(texts, first_number)))

    return asyncio.run(everyone())


def over_mcp(install: Install, texts: Iterable[str], first_number: int = 0) -> list[float]:
    """The seconds that each call takes, or infinity if it gives up as `running`."""

    async def call(number: int, text: str) -> float:
        started = time.monotonic()
        params = {"name": "run_gift_workflow", "arguments": {"userGoal": text}}
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        headers = {
            "Accept": "application/json, text/event-stream",
            "X-Forwarded-For": address(number),
        }
        async with httpx2.AsyncClient(headers=headers, verify=UNUSED_TLS, timeout=300) as client:
            reply = await client.post(f"{install.url}/mcp", json=message)
        gave_up = "status: running" in reply.raise_for_status().text
        return math.inf if gave_up else time.monotonic() - started

    async def everyone() -> list[float]:
        return await asyncio.gather(*(call(*each) for each in enumerate(texts, first_number)))

    return asyncio.run(everyone())


def outcomes(install: Install) -> list[tuple[str, str]]:
    """Rows about every run that the install holds."""
    turns = [
        (status, json.loads(state)["turn"])
        for status, state in install.query("SELECT status, state FROM runs_run")
    ]
    statuses = Counter(status for status, _ in turns)
    by_model = sum(turn["planner"] == "model" and "stopped_by" not in turn for _, turn in turns)
    tripped = sum(tool["state"] == "tripped" for tool in install.json("tools"))
    return [
        ("Finished by the model, inside the deadline", f"{by_model:,} of {len(turns):,}"),
        ("Endings", ", ".join(f"{n:,} {status}" for status, n in statuses.most_common())),
        ("Longest active time of a turn", f"{max(t['active_seconds'] for _, t in turns):.1f} s"),
        ("With a notice", str(sum(bool(turn["notices"]) for _, turn in turns))),
        ("Breakers tripped", str(tripped)),
    ]


def table(rows: Iterable[Sequence[str]], headings: Sequence[str] = ("",)) -> str:
    lines = [["", *headings], ["---"] * (len(headings) + 1), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def megabytes(server: psutil.Process) -> str:
    return f"{server.memory_info().rss / 1e6:.0f} MB"


def settle(server: psutil.Process) -> None:
    """A first start embeds the ideas, and runs whose callers gave up go on."""
    while server.cpu_percent(interval=2) > IDLE_PERCENT:
        pass


def measure(install: Install, ask: Callable[..., list[float]], texts: list[str]) -> dict[str, str]:
    server = psutil.Process(install.process.pid)
    ask(install, texts[:WARM_UP])
    settle(server)
    install.python("from giftgenius.runs.models import Run; Run.objects.all().delete()")
    cpu_before = sum(server.cpu_times()[:2])
    waits = sorted(ask(install, texts[WARM_UP:]))
    settle(server)
    cpu_each = (sum(server.cpu_times()[:2]) - cpu_before) / len(waits)
    middle, late = (waits[len(waits) * percent // 100] for percent in (50, 95))
    [[stored]] = install.query(
        "SELECT (SELECT SUM(LENGTH(state)) FROM runs_run) + SUM(LENGTH(step)) FROM runs_checkpoint"
    )
    return dict(outcomes(install)) | {
        "From submitting to the cards: median, p95": f"{middle:.1f} s, {late:.1f} s",
        "Calls that gave up as `running`": str(waits.count(math.inf)),
        "The server's CPU for a run": f"{cpu_each * 1000:.0f} ms",
        "The server's memory afterwards": megabytes(server),
        "Stored for a run: its state and steps": f"{stored / len(waits) / 1000:.1f} KB",
    }


def main() -> None:
    each = WARM_UP + VISITORS
    script = different_requests(2 * each)
    with install_with_model(script) as install:
        pages = measure(install, rush, list(script)[:each])
        mcp = measure(install, over_mcp, list(script)[each:])
    print(table(([name, pages[name], mcp[name]] for name in pages), ["Pages", "MCP"]))


if __name__ == "__main__":
    main()
