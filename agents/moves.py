"""Keeps every released module and name importable, by the table in `moves.toml`."""

import sys
import tomllib
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.resources import files
from pkgutil import resolve_name
from types import ModuleType

_TABLE = tomllib.loads(files("agents").joinpath("moves.toml").read_text(encoding="utf-8"))


def home_of(module: str) -> str:
    """A module's present name."""
    if module in _TABLE["modules"]:
        return str(_TABLE["modules"][module])
    package, _, last = module.rpartition(".")
    return f"{home_of(package)}.{last}" if package else module


def _old_names() -> dict[str, dict[str, str]]:
    """By the module in which each will be looked for."""
    names: dict[str, dict[str, str]] = {}
    for old, new in _TABLE["names"].items():
        module, _, name = old.rpartition(".")
        names.setdefault(home_of(module), {})[name] = new
    for old, new in _TABLE["modules"].items():
        package, _, name = old.rpartition(".")
        names.setdefault(home_of(package), {})[name] = new
    return names


_OLD_NAMES = _old_names()


def old_name(module: str, name: str) -> object:
    """Serves as a module's `__getattr__`."""
    if name not in _OLD_NAMES[module]:
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    return resolve_name(_OLD_NAMES[module][name])


class _Alias(Loader):
    def exec_module(self, module: ModuleType) -> None:
        # The very same module, so that its classes and its state exist only once.
        sys.modules[module.__name__] = import_module(home_of(module.__name__))


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(old_name, module.__name__)


class Moves(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if home_of(name) != name:
            return ModuleSpec(name, _Alias())
        if name in _OLD_NAMES and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _WithOldNames(name, spec.origin)
            return spec
        return None
