"""Throwaway PostgreSQL and Redis servers on free loopback ports.

To run the tests that use the test database, and no others, on PostgreSQL instead of SQLite:

    python -m tests.support.services pytest
"""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg
import redis

from tests.support.needs import program
from tests.support.site import free_port, wait_until

DATABASE_FIXTURES = {"db", "transactional_db"}


class Service:
    user = None

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="giftgenius-service-"))
        self.log = self.folder / "log"
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command(), stdout=log, stderr=log, cwd=self.folder, user=self.user
            )
        wait_until(self._is_up, type(self).__name__)
        return self

    def stop(self):
        """Drops every connection at once."""
        self.process.send_signal(signal.SIGINT)
        self.process.wait()

    def _is_up(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            self.ping()
        except (psycopg.OperationalError, redis.RedisError):
            return False
        return True


class Postgres(Service):
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root

    def __enter__(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8"]
        subprocess.run(
            [postgres_program("initdb"), *options, "--locale=C.UTF-8", "data"],
            cwd=self.folder,
            user=self.user,
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return self.start()

    def command(self):
        where = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [postgres_program("postgres"), "-D", "data", *where, "-c", "fsync=off"]

    def url(self, database="postgres"):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def ping(self):
        psycopg.connect(self.url()).close()

    def new_database(self):
        name = f"gifts_{secrets.token_hex(4)}"
        query(self.url(), f"CREATE DATABASE {name}")
        return self.url(name)


class Redis(Service):
    def command(self):
        where = ["--bind", "127.0.0.1", "--port", str(self.port)]
        return [program("redis-server"), *where, "--save", ""]

    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def ping(self):
        with redis.Redis.from_url(self.url()) as client:
            client.ping()


def postgres_program(name):
    """Debian keeps these off the path."""
    installed = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return installed[-1] if installed else program(name)


def query(url, sql, *parameters):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(sql, parameters or None)
        return cursor.fetchall() if cursor.description else []


def pytest_collection_modifyitems(config, items):
    """The hook of this module as a plugin."""

    def uses_database(item):
        return item.get_closest_marker("django_db") or DATABASE_FIXTURES & set(item.fixturenames)

    config.hook.pytest_deselected(items=[item for item in items if not uses_database(item)])
    items[:] = filter(uses_database, items)


def run_with_postgres(command):
    with Postgres() as postgres:
        # The server goes anyway, and threads that outlive the tests would hold up a DROP DATABASE.
        options = f"{os.environ.get('PYTEST_ADDOPTS', '')} --reuse-db -p tests.support.services"
        environ = {**os.environ, "TEST_DATABASE_URL": postgres.url(), "PYTEST_ADDOPTS": options}
        return subprocess.run(command, env=environ, check=False).returncode


if __name__ == "__main__":
    sys.exit(run_with_postgres(sys.argv[1:]))
