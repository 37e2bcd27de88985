"""The official suite's scenarios that need no fixture tools."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

SCENARIOS = [
    "server-initialize",
    "ping",
    "tools-list",
    "resources-list",
    "dns-rebinding-protection",
]


def test_it_conforms(site, node_program, tmp_path):
    # Under the Node that is pinned beside it, since the suite needs version 22.
    suite = [node_program("node"), node_program("conformance"), "server"]

    def run(scenario):
        command = [*suite, "--url", f"{site.url}/mcp", "--scenario", scenario]
        return subprocess.run(
            command, cwd=tmp_path, capture_output=True, text=True, timeout=120, check=False
        )

    with ThreadPoolExecutor() as pool:
        for done in pool.map(run, SCENARIOS):
            assert done.returncode == 0, done.stdout + done.stderr
            assert ", 0 failed" in done.stdout and "Passed: 0/" not in done.stdout
