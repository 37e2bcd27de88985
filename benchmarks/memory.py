"""The server's memory over 10,000 different runs, which arrive in the rushes of `rush`."""

import psutil

from benchmarks.rush import VISITORS, install_with_model, megabytes, outcomes, rush, settle, table
from benchmarks.scratch import in_scratch_folder
from benchmarks.workload import CATALOGUE, IS_SHORT, NO_CATALOGUE, different_requests

RUNS = 2000 if IS_SHORT else 10_000
READ_AFTER = {200, 600, 1000, 1400, 2000, 4000, 6000, 8000, 10_000}


def report() -> str:
    return in_scratch_folder(__name__) if CATALOGUE.exists() else NO_CATALOGUE


def main() -> None:
    script = different_requests(RUNS)
    texts, rows = list(script), []
    with install_with_model(script) as install:
        server = psutil.Process(install.process.pid)
        settle(server)
        for first in range(0, RUNS, VISITORS):
            rush(install, texts[first : first + VISITORS], first)
            if (done := first + VISITORS) in READ_AFTER:
                rows.append((f"Memory after {done:,} runs", megabytes(server)))
        print(table([*rows, *outcomes(install)]))


if __name__ == "__main__":
    main()
