"""Copies an install from SQLite to PostgreSQL, row for row."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.apps import apps
from django.contrib.auth.models import User
from django.core.management.color import no_style
from django.db import DataError, connection, connections, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper as SQLite
from django.db.models import Model

from giftgenius.catalog.models import Store
from giftgenius.process.commands import unapplied_migrations
from giftgenius.runs.models import Run

SOURCE = "sqlite"
ROWS_IN_MEMORY = 100  # an upload's parts are a megabyte each


class CannotMove(Exception):
    """Its message is for the operator."""


def copy_from_sqlite(path: Path) -> list[int]:
    """All or nothing. The number of rows in each table."""
    if connection.vendor != "postgresql":
        raise CannotMove("Set DATABASE_URL to the PostgreSQL database to fill.")
    if not path.exists():
        raise CannotMove(f"There is no {path}. Is GIFTGENIUS_DATA_DIR right?")
    models = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    with _opened(path), transaction.atomic():
        _check_both_are_ready(models)
        # Migrating has filled some tables, such as permissions, under other ids than the source's.
        tables = [model._meta.db_table for model in models]
        connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
        counts = [_copy_table(model) for model in models]
        _copy_sequences(models)
    return counts


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    options = connections.configure_settings({"default": {"ENGINE": "sqlite3", "NAME": path}})
    connections[SOURCE] = source = SQLite(options["default"], SOURCE)
    try:
        with transaction.atomic(SOURCE):  # one snapshot for all the tables
            yield
    finally:
        source.close()
        del connections[SOURCE]


def _check_both_are_ready(models: list[type[Model]]) -> None:
    if any(model._default_manager.exists() for model in (User, Store, Run)):
        raise CannotMove("The PostgreSQL database already has staff, stores or runs.")
    behind = {migration.app_label for migration in unapplied_migrations(connections[SOURCE])}
    if behind & {model._meta.app_label for model in models}:
        raise CannotMove(
            "The SQLite file is from an earlier version. "
            "Run `giftgenius migrate` without DATABASE_URL first."
        )


def _copy_table(model: type[Model]) -> int:
    """Below the ORM, which would give `auto_now` fields the present time."""
    fields, quote = model._meta.concrete_fields, connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    statement = f"COPY {quote(model._meta.db_table)} ({columns}) FROM STDIN"
    rows = model._base_manager.using(SOURCE).values_list(*(field.attname for field in fields))
    try:
        with connection.cursor() as cursor, connection.wrap_database_errors:
            with cursor.copy(statement) as copy:
                for row in rows.order_by("pk").iterator(ROWS_IN_MEMORY):
                    cells = zip(fields, row, strict=True)
                    copy.write_row([f.get_db_prep_save(value, connection) for f, value in cells])
            return int(cursor.rowcount)
    except DataError as error:
        raise CannotMove(f"PostgreSQL refuses a row of {model._meta.db_table}: {error}.") from error


def _copy_sequences(models: list[type[Model]]) -> None:
    """From SQLite's own counters, so that the id of a deleted row is never given out again."""
    with connections[SOURCE].cursor() as source:
        last_ids = dict(source.execute("SELECT name, seq FROM sqlite_sequence").fetchall())
    with connection.cursor() as cursor:
        for model in models:
            if last_id := last_ids.get(model._meta.db_table):
                cursor.execute(
                    "SELECT setval(pg_get_serial_sequence(%s, %s), %s)",
                    [model._meta.db_table, model._meta.pk.column, last_id],
                )
