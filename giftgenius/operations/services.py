"""Looks at what only the set-up with workers has."""

from datetime import timedelta

from django.conf import settings
from django.db.models.functions import Now
from procrastinate.contrib.django.models import ProcrastinateWorker
from redis import Redis

from giftgenius.process.jobs import STALLED_AFTER_SECONDS


def redis_answers() -> bool:
    with Redis.from_url(settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1) as client:
        return bool(client.ping())


def worker_is_alive() -> bool:
    since = Now() - timedelta(seconds=STALLED_AFTER_SECONDS)
    return bool(ProcrastinateWorker.objects.filter(last_heartbeat__gt=since).exists())
