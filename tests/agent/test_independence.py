import subprocess
import sys

IMPORT_EVERYTHING = """
import importlib, pkgutil, sys, agents
for module in pkgutil.walk_packages(agents.__path__, "agents."):
    importlib.import_module(module.name)
print([name for name in ("django", "channels", "giftgenius") if name in sys.modules])
"""


def test_the_agent_imports_no_django():
    done = subprocess.run(
        [sys.executable, "-c", IMPORT_EVERYTHING], capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == "[]"
