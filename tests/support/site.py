"""A real install in a folder of its own: its commands, and Daphne as a separate process."""

import json
import os
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

from tests.support.needs import ROOT

PATIENCE_SECONDS = 90


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, what, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return value


class Site:
    def __init__(self, folder, launcher=ROOT / "manage.py", **settings):
        self.launcher = launcher
        self.folder = folder
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / "server.log"
        self.process = None
        self.environ = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "giftgenius.settings",
            "GIFTGENIUS_DATA_DIR": str(folder),
            "GIFTGENIUS_BASE_URL": self.url,
            "GIFTGENIUS_RUNS_PER_MINUTE": "1000",
            **settings,
        }

    def command(self, *arguments, stdin=None, check=True):
        done = subprocess.run(
            [sys.executable, self.launcher, *map(str, arguments)],
            env=self.environ,
            input=stdin,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS * 2,
            check=False,
        )
        assert not check or done.returncode == 0, done.stderr
        return done

    def json(self, *arguments):
        return json.loads(self.command(*arguments, "--json").stdout)

    def python(self, code):
        """Run code with Django set up on this site's database, and return what it prints."""
        return self.command("shell", "--verbosity", "0", "--command", code).stdout

    def query(self, sql, *parameters):
        database = sqlite3.connect(self.folder / "giftgenius.sqlite3", timeout=20)
        with closing(database), database:
            return database.execute(sql, parameters).fetchall()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, self.launcher, "serve", "--port", str(self.port)],
                env=self.environ,
                stdout=log,
                stderr=log,
            )
        wait_until(self._listens, "the server")
        return self

    def stop(self):
        if self.process:
            self.process.terminate()
            try:
                self.process.wait(20)
            finally:
                self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _listens(self):
        assert self.process.poll() is None, self.log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
