"""Keeps a benchmark away from the developer's own data, keys and shops."""

import os
import subprocess
import sys
import tempfile

from tests.support.needs import ROOT

OURS = ("GIFTGENIUS_", "OPENAI_", "DATABASE_URL", "REDIS_URL", "LANGSMITH_", "LANGCHAIN_")


def in_scratch_folder(module: str, *arguments: str) -> str:
    """What the module prints when run in a process of its own, on a new data folder."""
    with tempfile.TemporaryDirectory() as folder:
        environ = {name: value for name, value in os.environ.items() if not name.startswith(OURS)}
        environ |= {
            "DJANGO_SETTINGS_MODULE": "giftgenius.settings",
            "GIFTGENIUS_DATA_DIR": folder,
            "GIFTGENIUS_ENV_FILE": os.devnull,
        }
        command = [sys.executable, "-m", module, *arguments]
        return subprocess.check_output(command, env=environ, cwd=ROOT, text=True).strip()
