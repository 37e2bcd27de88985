"""Settings that would work badly, alone or together."""

import os
import re
from typing import Any

from django.conf import settings
from django.core import checks


def check_values(**kwargs: Any) -> list[checks.CheckMessage]:
    errors: list[checks.CheckMessage] = []
    if not re.fullmatch(r"https?://[^/?#\s]+", settings.GIFTGENIUS_BASE_URL):
        errors.append(
            checks.Error(
                "GIFTGENIUS_BASE_URL must be a scheme and a host, with no path.",
                hint="Write it like https://gifts.example.com",
                id="giftgenius.E001",
            )
        )
    if settings.GIFTGENIUS_KEEP_RUNS_DAYS < 1:
        errors.append(
            checks.Error(
                "GIFTGENIUS_KEEP_RUNS_DAYS would have every run deleted within a minute.",
                hint="Set it to 1 or more.",
                id="giftgenius.E002",
            )
        )
    return errors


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
