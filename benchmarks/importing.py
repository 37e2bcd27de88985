"""Time and memory of `giftgenius import`, until the products can be searched by words.

Run it with `scripts/benchmark importing`.
"""

import csv
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path
from xml.sax.saxutils import escape

import openpyxl

from benchmarks.scratch import in_scratch_folder

SIZES = (25_000, 50_000, 100_000)
FIELDS = ("id", "title", "description", "link", "image_link", "price", "availability", "brand")
SHOPIFY = ("Handle", "Title", "Body (HTML)", "Image Src", "Variant Price", "Vendor")
SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


def products(count: int) -> Iterator[list[str]]:
    """Made-up products with 8-word titles and 60-word descriptions, from 30,000 words."""
    chance = random.Random(1)
    words = ["".join(chance.choices(SYLLABLES, k=3)) for _ in range(30_000)]
    for number in range(count):
        yield [
            f"p{number}",
            " ".join(chance.choices(words, k=8)),
            " ".join(chance.choices(words, k=60)),
            f"https://shop.example/products/{number}",
            f"https://shop.example/pictures/{number}.jpg",
            f"{chance.uniform(1, 500):.2f} USD",
            "in_stock",
            chance.choice(words),
        ]


def write_csv(path: Path, count: int) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file).writerow(FIELDS)
        csv.writer(file).writerows(products(count))


def write_shopify(path: Path, count: int) -> None:
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(SHOPIFY)
        for key, title, description, _, picture, price, _, brand in products(count):
            writer.writerow([key, title, f"<p>{description}</p>", picture, price, brand])
            writer.writerow([key, "", "", "", price, ""])


def write_rss(path: Path, count: int) -> None:
    with path.open("w") as file:
        file.write('<rss xmlns:g="http://base.google.com/ns/1.0"><channel>')
        for product in products(count):
            cells = zip(FIELDS, map(escape, product), strict=True)
            file.write(f"<item>{''.join(f'<g:{n}>{text}</g:{n}>' for n, text in cells)}</item>")
        file.write("</channel></rss>")


def write_xlsx(path: Path, count: int) -> None:
    # Not write_only, which leaves out the sheet's size: Excel always states it.
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.append(FIELDS)
    for product in products(count):
        sheet.append(product)
    book.save(path)


def run_import(path: Path, data_dir: Path) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of CPU and peak megabytes, for one new process."""
    command = [sys.executable, "-c", "from giftgenius.cli import main; main()", "import", str(path)]
    settings = {"GIFTGENIUS_DATA_DIR": str(data_dir), "GIFTGENIUS_EMBEDDING_MODEL": ""}
    started = time.perf_counter()
    with subprocess.Popen(
        [*command, "--store", "benchmark", "--shop-url", "https://shop.example"],
        env=os.environ | settings,
        stdout=subprocess.DEVNULL,
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"The import of {path.name} failed")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return time.perf_counter() - started, usage.ru_utime + usage.ru_stime, megabytes


def indexed_products(data_dir: Path) -> int:
    query = "SELECT count(*) FROM catalog_product JOIN search_storeindex USING (store_id)"
    with closing(sqlite3.connect(data_dir / "giftgenius.sqlite3")) as database:
        return int(database.execute(query).fetchone()[0])


def measure(name: str, write: Callable[[Path, int], None], count: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "products")
        # Elsewhere, because a process's peak memory starts from that of the one that began it.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write, path, count).result()
        clock, cpu, memory = run_import(path, Path(folder, "data"))
        if indexed_products(Path(folder, "data")) != count:
            raise RuntimeError(f"Not all of the {name} file was imported and indexed")
        size = path.stat().st_size / 1e6
    return f"| {name} | {count:,} | {size:.0f} MB | {clock:.0f} s | {cpu:.0f} s | {memory:.0f} MB |"


def table() -> str:
    others = {"Shopify, two variants each": write_shopify, "RSS": write_rss, "xlsx": write_xlsx}
    return "\n".join(
        [
            "| Format | Products | File | Time | CPU time | Peak memory |",
            "|---|--:|--:|--:|--:|--:|",
            *(measure("CSV", write_csv, count) for count in SIZES),
            *(measure(name, write, SIZES[-1]) for name, write in others.items()),
        ]
    )


def report() -> str:
    return in_scratch_folder("benchmarks.importing")


if __name__ == "__main__":
    print(table())
