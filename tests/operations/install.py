"""A site with its workers, on SQLite or on PostgreSQL."""

import subprocess
import sys
from contextlib import contextmanager
from itertools import count

import httpx2

from tests.support.needs import ROOT
from tests.support.services import query
from tests.support.site import Site, wait_until

SECRET_KEY = "only-for-tests-4f9a1c7e2b8d6035-only-for-tests-qwzxjkvbnm"
SHEET = "title,price,currency,link,image\n" + "".join(
    f"Unicorn {thing},{9 + n}.50,USD,https://shop.example/{n},https://shop.example/{n}.jpg\n"
    for n, thing in enumerate(["plush toy", "puzzle", "night light", "backpack", "craft kit"])
)


class Install(Site):
    def __init__(self, folder, **settings):
        folder.mkdir(exist_ok=True)
        defaults = {"GIFTGENIUS_SECRET_KEY": SECRET_KEY, "GIFTGENIUS_EMBEDDING_MODEL": ""}
        super().__init__(folder, **defaults | settings)
        self.workers = []
        self._numbers = count(1)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for process in [*self.workers, self.process]:
            if process:
                process.kill()
                process.wait()

    def query(self, sql):
        url = self.environ.get("DATABASE_URL")
        return query(url, sql) if url else super().query(sql)

    def stock(self, products=SHEET):
        (sheet := self.folder / "toys.csv").write_text(products)
        self.command("import", sheet, "--store", "Toys")

    def add_worker(self):
        """It returns at once, so that several processes can start side by side."""
        log = self.folder / f"worker-{next(self._numbers)}.log"
        with log.open("w") as output:
            worker = subprocess.Popen(
                [sys.executable, ROOT / "manage.py", "worker"],
                env=self.environ,
                stdout=output,
                stderr=output,
            )
        worker.log = log
        self.workers.append(worker)

    def wait_for_workers(self):
        wait_until(lambda: all(map(is_ready, self.workers)), "the workers")

    @property
    def logs(self):
        return "".join(log.read_text() for log in sorted(self.folder.glob("*.log")))


def is_ready(worker):
    assert worker.poll() is None, worker.log.read_text()
    return "The worker is ready" in worker.log.read_text()


@contextmanager
def sign_in(site):
    site.environ["DJANGO_SUPERUSER_PASSWORD"] = "correct horse"
    site.command("createsuperuser", "--no-input", "--username", "sam", "--email", "s@shop.example")
    with httpx2.Client(base_url=site.url, timeout=60) as client:
        client.headers["X-CSRFToken"] = client.get("/admin/login/").cookies["csrftoken"]
        client.post("/admin/login/", data={"username": "sam", "password": "correct horse"})
        client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
        yield client


def assert_unharmed(outcome):
    assert outcome.struck > 0
    assert outcome.with_cards == len(outcome.endings) > 0
    assert (outcome.not_once, outcome.tripped) == (0, 0)
