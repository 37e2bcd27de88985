"""A bounded cache for work that is cheaper in batches."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Memo(Generic[K, V]):
    """Threads share it without a lock: entries are only added, and a full one is replaced."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._known: dict[K, V] = {}

    def get(self, keys: Iterable[K], work_out: Callable[[list[K]], dict[K, V]]) -> dict[K, V]:
        known, wanted = self._known, set(keys)
        found = {key: known[key] for key in wanted if key in known}
        if missing := list(wanted - found.keys()):
            found |= work_out(missing)
            if len(known) + len(missing) > self._size:
                self._known = known = {}
            known.update(found)
        return found
