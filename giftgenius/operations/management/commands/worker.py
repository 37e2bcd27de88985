import asyncio
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from giftgenius.operations.startup import prepare
from giftgenius.process.commands import PreparedCommand
from giftgenius.process.logs import log_each_turn


class Command(PreparedCommand):
    help = "Work on queued runs, imports and schedules. It needs DATABASE_URL and REDIS_URL."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.GIFTGENIUS_WORKERS:
            raise CommandError(
                "A worker needs both DATABASE_URL and REDIS_URL. "
                "Without them, `giftgenius serve` does all the work itself."
            )
        from giftgenius.operations.worker import work

        log_each_turn()
        prepare()
        self.stdout.write("The worker is ready.")
        self.stdout.flush()
        asyncio.run(work())
