"""Runs the benchmarks that are named, or all of them. `quality` and `speed` name groups."""

import argparse
import os
import subprocess
from importlib import import_module
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.workload import SERVED, SHORT
from tests.support.needs import ROOT

SIDE_BY_SIDE = ["latency", "rush", "staff", "memory"]
GROUPS = {
    "quality": ["reading", "relevance", "requests", "counter"],
    "speed": ["overhead", "latency", "rush", "staff", "memory", "workers"],
}
BENCHMARKS = [*GROUPS["quality"], *GROUPS["speed"], "importing", "shops", "faults"]


def main() -> None:
    known = [*GROUPS, *BENCHMARKS]
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    also = f"also measure that commit's server, in {', '.join(SIDE_BY_SIDE)}"
    parser.add_argument("--beside", metavar="COMMIT", help=also)
    parser.add_argument("--short", action="store_true", help="less of latency and memory")
    options = parser.parse_args()
    if options.short:
        os.environ[SHORT] = "1"
    names = options.names or BENCHMARKS
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no benchmark is called {unknown[0]}; choose from {', '.join(known)}")
    for name in (member for given in names for member in GROUPS.get(given, [given])):
        print(f"## {name}\n", flush=True)
        print(import_module(f"benchmarks.{name}").report(), end="\n\n", flush=True)
        if options.beside and name in SIDE_BY_SIDE:
            print(f"At {options.beside}:\n", flush=True)
            print(report_at(options.beside, name), end="\n\n", flush=True)


def report_at(commit: str, name: str) -> str:
    with TemporaryDirectory() as folder, patch.dict(os.environ, {SERVED: folder}):
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        return import_module(f"benchmarks.{name}").report()


if __name__ == "__main__":
    main()
