"""The base of our management commands."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor

from giftgenius.settings.data_folder import setup_lock

MIGRATION_LOCK = int.from_bytes(b"gifts")
COMMAND = os.environ.get("GIFTGENIUS_COMMAND", "giftgenius")  # as the user types it


def prepare_database() -> None:
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        raise CommandError(f"Can't open the database: {error}") from error
    with _one_process_at_a_time():
        if unapplied_migrations(connections["default"]):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def unapplied_migrations(database: BaseDatabaseWrapper) -> list[Migration]:
    executor = MigrationExecutor(database)
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    return [migration for migration, _ in plan]


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        with setup_lock(settings.GIFTGENIUS_DATA_DIR):
            yield
        return
    with connection.cursor() as cursor:  # other machines have other folders
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


class PreparedCommand(BaseCommand):
    """A command that works on a new data folder, with no `migrate` first."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        prepare_database()
        return super().execute(*args, **options)

    def write_json(self, value: object) -> None:
        self.stdout.write(json.dumps(value, ensure_ascii=False))
        self.stdout.flush()
