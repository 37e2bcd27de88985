"""Keeps a benchmark away from the developer's own data, keys and shops."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from tests.support.needs import ROOT

OURS = ("GIFTGENIUS_", "OPENAI_", "DATABASE_URL", "REDIS_URL", "LANGSMITH_", "LANGCHAIN_")
THE_MODELS = ("OPENAI_", "GIFTGENIUS_MODEL", "GIFTGENIUS_REASONING", "GIFTGENIUS_TURN_SECONDS")


def model_settings() -> dict[str, str]:
    import_module("giftgenius.settings")  # adds those in .env to the environment
    return {name: value for name, value in os.environ.items() if name.startswith(THE_MODELS)}


def in_scratch_folder(
    module: str, *arguments: str, settings: Mapping[str, str] | None = None, cwd: Path = ROOT
) -> str:
    """What the module prints when run in a process of its own, on a new data folder."""
    with tempfile.TemporaryDirectory() as folder:
        environ = {name: value for name, value in os.environ.items() if not name.startswith(OURS)}
        environ |= {
            "DJANGO_SETTINGS_MODULE": "giftgenius.settings",
            "GIFTGENIUS_DATA_DIR": folder,
            "GIFTGENIUS_ENV_FILE": os.devnull,
            **(settings or {}),
        }
        command = [sys.executable, "-m", module, *arguments]
        return subprocess.check_output(command, env=environ, cwd=cwd, text=True).strip()
