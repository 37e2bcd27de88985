import asyncio
import time
from itertools import count
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connections

from giftgenius.operations.startup import prepare
from giftgenius.process.commands import PreparedCommand
from giftgenius.process.database import DATABASE_DOWN
from giftgenius.process.logs import log_each_turn

RETRY_SECONDS = 1.0
RETRIES = 8  # enough for a restart; a wrong address must still end in an error


class Command(PreparedCommand):
    help = "Work on queued runs, imports and schedules. It needs DATABASE_URL and REDIS_URL."

    def prepare(self) -> None:
        """Waits for a database that is restarting, as it does once it is running."""
        for attempt in count():
            try:
                super().prepare()
                if settings.GIFTGENIUS_WORKERS:
                    prepare()
                return
            except (CommandError, *DATABASE_DOWN):
                if not settings.GIFTGENIUS_WORKERS or attempt == RETRIES:
                    raise
                connections.close_all()
                time.sleep(RETRY_SECONDS)

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.GIFTGENIUS_WORKERS:
            raise CommandError(
                "A worker needs both DATABASE_URL and REDIS_URL. "
                "Without them, `giftgenius serve` does all the work itself."
            )
        from giftgenius.operations.worker import work

        log_each_turn()
        self.stdout.write("The worker is ready.")
        self.stdout.flush()
        asyncio.run(work())
