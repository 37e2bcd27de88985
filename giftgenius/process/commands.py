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

from giftgenius.process.database import DATABASE_DOWN
from giftgenius.process.disk import is_full_disk
from giftgenius.settings.data_folder import setup_lock

MIGRATION_LOCK = int.from_bytes(b"gifts")
COMMAND = os.environ.get("GIFTGENIUS_COMMAND", "giftgenius")  # as the user types it


def prepare_database() -> None:
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        if is_full_disk(error):
            raise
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
        try:
            self.prepare()
            return super().execute(*args, **options)
        except (*DATABASE_DOWN, OSError) as error:
            if is_full_disk(error):
                folder = settings.GIFTGENIUS_DATA_DIR
                raise CommandError(f"The disk is full. Make room for {folder}.") from error
            if isinstance(error, OSError):
                raise
            raise CommandError(f"The database is unavailable: {error}") from error

    def prepare(self) -> None:
        prepare_database()

    def write_json(self, value: object) -> None:
        self.stdout.write(json.dumps(value, ensure_ascii=False))
        self.stdout.flush()
