from typing import Any

from django.conf import settings
from django.core.management import CommandError

from giftgenius.operations.moving import CannotMove, copy_from_sqlite
from giftgenius.process.commands import PreparedCommand


class Command(PreparedCommand):
    help = "Copy the data folder's SQLite database into the empty one at DATABASE_URL."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            counts = copy_from_sqlite(settings.SQLITE_FILE)
        except CannotMove as error:
            raise CommandError(f"{error} Nothing was copied.") from error
        self.stdout.write(
            f"Copied {sum(counts):,} rows in {len(counts)} tables. The SQLite file is as it was."
        )
        if (key_file := settings.GIFTGENIUS_DATA_DIR / "secret_key").exists():
            self.stdout.write(
                "To keep staff signed in on other machines, "
                f"set GIFTGENIUS_SECRET_KEY to the text in {key_file}"
            )
