"""Settings that would work badly together."""

import os
from typing import Any

from django.conf import settings
from django.core import checks


def check_many_machines(**kwargs: Any) -> list[checks.CheckMessage]:
    if settings.GIFTGENIUS_WORKERS and not os.environ.get("GIFTGENIUS_SECRET_KEY"):
        return [
            checks.Warning(
                "Each data folder generates its own secret key, so one machine will refuse the "
                "cookies that another has signed.",
                hint="Set GIFTGENIUS_SECRET_KEY to the same long, random value on every machine.",
                id="giftgenius.W001",
            )
        ]
    if settings.REDIS_URL and not settings.GIFTGENIUS_WORKERS:
        return [
            checks.Warning(
                "REDIS_URL is not used without DATABASE_URL.",
                hint="Set both to run with workers, or neither to run as one process.",
                id="giftgenius.W002",
            )
        ]
    return []
