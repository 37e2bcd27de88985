import os
import socket
import sys
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from channels.routing import get_default_application
from django.conf import settings
from django.core.management import CommandError

from giftgenius.process.commands import COMMAND, PreparedCommand
from giftgenius.process.logs import log_each_turn

ANY_ADDRESS = ("0.0.0.0", "::")
OPEN_FILES = 10_240


class Command(PreparedCommand):
    help = "Start GiftGenius."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, **options: Any) -> None:
        # Importing the server installs Twisted's reactor, which the application looks for.
        from giftgenius.operations.server import Server

        host, port = options["host"], options["port"]
        check_port_is_free(host, port)
        shown = "127.0.0.1" if host in ANY_ADDRESS else f"[{host}]" if ":" in host else host
        address = f"http://{shown}:{port}"
        settings.ALLOWED_HOSTS.append(shown)
        if not os.environ.get("GIFTGENIUS_BASE_URL"):
            settings.GIFTGENIUS_BASE_URL = address

        application = get_default_application()
        log_each_turn()
        allow_many_connections()
        Server(application, host, port, ready=lambda: self.greet(address)).run()

    def greet(self, address: str) -> None:
        place = "PostgreSQL" if settings.DATABASE_URL else settings.GIFTGENIUS_DATA_DIR
        if settings.GIFTGENIUS_BASE_URL.startswith("https:"):  # plain HTTP would only redirect
            self.stdout.write(f"Listening for the proxy at {address}/")
            address = settings.GIFTGENIUS_BASE_URL
        self.stdout.write(
            f"GiftGenius is at {address}/\n"
            f"Staff sign in at {address}/admin/ (create a login with: {COMMAND} createsuperuser)\n"
            f"Its data is in {place}"
        )
        if settings.GIFTGENIUS_WORKERS:
            self.stdout.write(f"Runs wait for a worker (start one with: {COMMAND} worker)")
        self.stdout.flush()


def allow_many_connections() -> None:
    """Each takes an open file, of which a process gets only 256 or 1,024 unless it asks."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if ceiling == resource.RLIM_INFINITY else ceiling
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), ceiling))


def check_port_is_free(host: str, port: int) -> None:
    """Daphne would only log the failure, and exit as if all were well."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError) as error:
        raise CommandError(f"Can't listen on {host}, port {port}: {error}") from error
