"""Redis, which only the set-up with workers has."""

from django.conf import settings
from redis import Redis


def ping() -> None:
    with Redis.from_url(settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1) as client:
        client.ping()
