"""The server's CPU for the run list and the health board, with 50,000 stored runs."""

import os
from pathlib import Path
from statistics import median

import psutil

from benchmarks.rush import rush, table
from benchmarks.scratch import in_scratch_folder
from benchmarks.workload import different_requests, launcher
from tests.operations.install import Install, sign_in

REAL_RUNS, COPIES, VIEWS = 10, 5000, 5
PAGES = {"The run list": "/admin/runs/run/", "The board": "/admin/health/tool/"}


def report() -> str:
    return in_scratch_folder(__name__)


def multiply_runs(install: Install) -> None:
    names = [row[1] for row in install.query("PRAGMA table_info(runs_run)")]
    own = {"id": "lower(hex(randomblob(16)))", "request_key": "''"}
    own["updated_at"] = "datetime('now', -n || ' minutes')"
    install.query(
        "WITH RECURSIVE copies(n) AS "
        f"(SELECT 1 UNION SELECT n + 1 FROM copies WHERE n < {COPIES - 1}) "
        f"INSERT INTO runs_run ({', '.join(names)}) "
        f"SELECT {', '.join(own.get(name, name) for name in names)} FROM runs_run, copies"
    )


def main() -> None:
    with Install(Path(os.environ["GIFTGENIUS_DATA_DIR"]), launcher=launcher()) as install:
        rush(install.start(), different_requests(REAL_RUNS))
        multiply_runs(install)
        server, rows = psutil.Process(install.process.pid), []
        with sign_in(install) as client:
            for name, path in PAGES.items():
                costs = []
                for _ in range(VIEWS):
                    before = sum(server.cpu_times()[:2])
                    client.get(path).raise_for_status()
                    costs.append(sum(server.cpu_times()[:2]) - before)
                rows.append((name, f"{median(costs):.2f} s"))
        print(table(rows))


if __name__ == "__main__":
    main()
