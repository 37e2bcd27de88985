"""The base of our management commands."""

import json
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from giftgenius.data_folder import setup_lock


def prepare_database() -> None:
    with setup_lock(settings.GIFTGENIUS_DATA_DIR):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


class PreparedCommand(BaseCommand):
    """A command that works on a new data folder, with no `migrate` first."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        prepare_database()
        return super().execute(*args, **options)

    def write_json(self, value: object) -> None:
        self.stdout.write(json.dumps(value, ensure_ascii=False))
        self.stdout.flush()
