"""Outside files and programs: a test skips without them, and fails without them in CI."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def missing(what):
    if os.environ.get("CI") == "true":
        pytest.fail(f"{what} is missing")
    pytest.skip(f"{what} is missing")


def shared_file(name):
    path = ROOT.parent / "shared" / name
    if not path.exists():
        missing(f"../shared/{name}")
    return path


def program(name):
    return shutil.which(name) or missing(f"The program {name}")
