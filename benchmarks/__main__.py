"""Runs the benchmarks that are named, or all of them. `quality` and `speed` name groups."""

import argparse
from importlib import import_module

GROUPS = {
    "quality": ["reading", "relevance", "requests", "counter"],
    "speed": ["overhead", "latency", "rush", "memory", "workers"],
}
BENCHMARKS = [*GROUPS["quality"], *GROUPS["speed"], "importing", "shops", "faults"]


def main() -> None:
    known = [*GROUPS, *BENCHMARKS]
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names or BENCHMARKS
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no benchmark is called {unknown[0]}; choose from {', '.join(known)}")
    for name in (member for given in names for member in GROUPS.get(given, [given])):
        print(f"## {name}\n", flush=True)
        print(import_module(f"benchmarks.{name}").report(), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
