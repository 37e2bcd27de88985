"""What the speed benchmarks share: different requests, and an install with real products."""

import csv
import gzip
import os
import random
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from agents.knowledge.library import interests
from benchmarks.scripted_model import Script
from tests.operations.install import Install
from tests.support.needs import ROOT

CATALOGUE = ROOT.parent / "shared" / "data" / "catalogue" / "products.csv.gz"
NO_CATALOGUE = "Skipped: ../shared/data/catalogue/products.csv.gz is missing."
SERVED, SHORT = "BENCHMARK_SERVES", "BENCHMARK_IS_SHORT"
IS_SHORT = SHORT in os.environ
AGES = {
    "niece": (4, 17),
    "son": (4, 30),
    "sister": (18, 50),
    "friend": (18, 60),
    "husband": (25, 70),
    "mother": (45, 85),
}
# The tests' install turns these two off. Visitors have addresses of their own, as behind a proxy.
AS_SHIPPED = {
    "GIFTGENIUS_EMBEDDING_MODEL": "Xenova/all-MiniLM-L6-v2",
    "GIFTGENIUS_RUNS_PER_MINUTE": "60",
    "GIFTGENIUS_PROXIES": "1",
}


def different_requests(count: int) -> Script:
    """Complete requests with two interests each, and what a model would make of them."""
    chance, known = random.Random(1), interests()
    script: Script = {}
    while len(script) < count:
        relationship = chance.choice(list(AGES))
        age, budget = chance.randint(*AGES[relationship]), chance.randrange(30, 155, 5)
        liked = chance.sample(sorted(known), 2)
        text = f"my {relationship} is {age} and loves {' and '.join(liked)}, up to ${budget}"
        profile = {"relationship": relationship, "age": age, "interests": liked}
        queries = [query for key in liked for query in known[key].queries.en[:2]]
        script[text] = (profile | {"budget_max": budget, "currency": "USD"}, queries)
    return script


def launcher() -> Path:
    """Of the checkout that is served: this one, or the one that `--beside` unpacked."""
    return Path(os.environ.get(SERVED, ROOT)) / "manage.py"


def address(number: int) -> str:
    return f"2001:db8:{number % 0xFFFF:x}::1"


@contextmanager
def stocked_install(copies: int = 1, **settings: str) -> Iterator[Install]:
    """Not yet started. Its store holds the sample catalogue that many times, all embedded."""
    with (
        TemporaryDirectory() as folder,
        Install(Path(folder), launcher=launcher(), **AS_SHIPPED | settings) as install,
    ):
        install.command("import", _copied(copies, Path(folder)), "--store", "demo")
        yield install


def _copied(copies: int, folder: Path) -> Path:
    with gzip.open(CATALOGUE, "rt", encoding="utf-8", newline="") as source:
        rows = list(csv.DictReader(source))
    with (feed := folder / "feed.csv").open("w", encoding="utf-8", newline="") as target:
        writer = csv.DictWriter(target, list(rows[0]))
        writer.writeheader()
        for copy in range(copies):
            writer.writerows(
                row | {"id": f"{row['id']}-{copy}", "link": f"{row['link']}?copy={copy}"}
                for row in rows
            )
    return feed


def percentiles(seconds: list[float]) -> str:
    """The median and the 95th, as two cells of a table."""
    cuts = quantiles(seconds, n=20)
    return f"{cuts[9] * 1000:.0f} ms | {cuts[18] * 1000:.0f} ms"
