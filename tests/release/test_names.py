"""Every module, class and function of a release still imports, and takes the same arguments."""

import inspect
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import django
import pytest

from tests.support.site import free_port

ROOT = Path(__file__).parents[2]
RELEASED = [
    line.split()
    for listing in sorted(Path(__file__).parent.glob("names-*.txt"))
    for line in listing.read_text().splitlines()
]


def problems_in(module, *entries):
    found = import_module(module)
    for entry in entries:
        name, _, arguments = entry.removesuffix(")").partition("(")
        if not hasattr(found, name):
            yield f"{module}.{name} is gone"
        elif entry.endswith(")"):
            yield from signature_problems(f"{module}.{name}", getattr(found, name), arguments)


def signature_problems(name, function, arguments):
    if not inspect.isfunction(inspect.unwrap(function)):
        return  # a queued job, which wraps its function
    try:
        inspect.signature(function).bind(**dict.fromkeys(filter(None, arguments.split(","))))
    except TypeError as error:
        yield f"{name}: {error}"


def test_every_released_name_still_imports(tmp_path):
    """In a process of its own, set up for workers, since some modules start a server's parts."""
    nowhere = f"127.0.0.1:{free_port()}"
    environ = os.environ | {
        "DJANGO_SETTINGS_MODULE": "giftgenius.settings",
        "GIFTGENIUS_DATA_DIR": str(tmp_path),
        "GIFTGENIUS_EMBEDDING_MODEL": "",
        "DATABASE_URL": f"postgresql://{nowhere}/gifts?connect_timeout=1",
        "REDIS_URL": f"redis://{nowhere}",
    }
    command = [sys.executable, "-m", "tests.release.test_names"]
    done = subprocess.run(command, cwd=ROOT, env=environ, capture_output=True, text=True)
    assert done.stdout.splitlines() == [f"{len(RELEASED)} modules"], done.stderr
    assert len(RELEASED) > 300


@pytest.mark.parametrize("package", ["agents", "giftgenius"])
def test_few_modules_lie_loose(package):
    assert len(list((ROOT / package).glob("*.py"))) <= 7


def test_an_old_name_is_the_same_object_however_it_is_imported():
    program = """
import agents.queues, agents.domain.profile as new
from agents import profile
from agents.profile import Profile
from agents.queues import Allowance
from agents.guard.clock import Clock
assert profile is new and Profile is new.Profile and Allowance is Clock is agents.queues.Allowance
"""
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0


if __name__ == "__main__":
    django.setup()
    for entry in RELEASED:
        if entry[0] != "giftgenius.asgi":  # it opens the database, and every served test has it
            for problem in problems_in(*entry):
                print(problem)
    print(len(RELEASED), "modules")
