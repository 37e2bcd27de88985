"""Sums kept in memory, and added to a table's totals in batches."""

import threading
import time
from collections.abc import Sequence

from django.db import connection

from giftgenius.process.database import DATABASE_DOWN

Key = tuple[str | int, ...]


class Totals:
    def __init__(
        self, table: str, keys: Sequence[str], sums: Sequence[str], save_every: float
    ) -> None:
        self.unsaved: dict[Key, list[float]] = {}
        self._lock = threading.Lock()
        self._save_every, self._saved_at = save_every, time.monotonic()
        self._row = f"({', '.join(['%s'] * (len(keys) + len(sums)))})"
        # The ORM's upsert can only replace a value, not add to it.
        additions = ", ".join(f"{name} = so_far.{name} + excluded.{name}" for name in sums)
        self._statement = (
            f"INSERT INTO {table} AS so_far ({', '.join([*keys, *sums])}) VALUES {{rows}} "
            f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {additions}"
        )

    def add(self, key: Key, *amounts: float) -> None:
        with self._lock:
            so_far = self.unsaved.get(key, [0] * len(amounts))
            self.unsaved[key] = [old + new for old, new in zip(so_far, amounts, strict=True)]

    @property
    def are_due(self) -> bool:
        return time.monotonic() - self._saved_at >= self._save_every

    def save(self) -> None:
        with self._lock:
            batch, self.unsaved, self._saved_at = self.unsaved, {}, time.monotonic()
        if not batch:
            return
        # In one order for all processes, so that two batches cannot deadlock.
        cells = [cell for key in sorted(batch) for cell in (*key, *batch[key])]
        statement = self._statement.format(rows=", ".join([self._row] * len(batch)))
        try:
            with connection.cursor() as cursor:
                cursor.execute(statement, cells)
        except DATABASE_DOWN:
            for key, amounts in batch.items():
                self.add(key, *amounts)
            raise
