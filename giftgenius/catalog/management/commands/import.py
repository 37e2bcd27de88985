import re
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.utils import timezone
from tqdm import tqdm

from giftgenius.catalog import imports
from giftgenius.catalog.feeds import fetch_for
from giftgenius.catalog.formats.limits import MAX_BYTES, check_size
from giftgenius.catalog.formats.records import Catalogue, FileProblem, Progress
from giftgenius.catalog.models import Import, Store
from giftgenius.catalog.sales import price_at
from giftgenius.catalog.store_names import find_or_add_store, find_store
from giftgenius.catalog.store_settings import clean_currency, clean_feed_url, clean_shop_url
from giftgenius.process.commands import PreparedCommand

HOST = re.compile(r"[\w.-]+\.(?!csv|tsv|txt|xml|xlsx|rss|gz|zip)[a-z]+/?", re.I)


class Command(PreparedCommand):
    help = "Replace a store's products with those in a file, or at a shop's or feed's address."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", help="CSV, TSV, .xlsx, RSS or Atom; or the address of a shop or a feed"
        )
        parser.add_argument("--store", required=True, help="the store's name; a new one is created")
        parser.add_argument("--currency", default="", help="for prices that don't name theirs")
        parser.add_argument("--shop-url", default="", help="for files without product links")
        parser.add_argument("--dry-run", action="store_true", help="read the file, change nothing")
        parser.add_argument("--json", action="store_true", help="list products and skipped rows")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            source = str(options["file"])
            record = _describe(source, options)
            with _bar("Reading") as progress:
                catalogue = imports.read_for(record, _content(record, source), progress)
            loss = imports.heavy_loss(catalogue, record.target)
            if not options["dry_run"]:
                _save(record, catalogue)
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        except FileProblem as problem:
            raise CommandError(f"{problem} Nothing was imported.") from None
        for note in filter(None, [*catalogue.notes, loss, record.problem]):
            self.stderr.write(note, self.style.WARNING)
        if options["json"]:
            self.write_json(_as_json(catalogue))
        else:
            self._report(catalogue, record.target.name, options["dry_run"])
            if record.feed_kind and not options["dry_run"]:
                hours = record.target.feed_hours
                self.stdout.write(f"While the server runs, it refreshes them every {hours} hours.")

    def _report(self, catalogue: Catalogue, store: str, dry_run: bool) -> None:
        for skip in catalogue.skipped:
            self.stdout.write(f"Row {skip['row']} skipped: {skip['reason']}")
        for cell in catalogue.unread:
            self.stdout.write(f"Row {cell['row']}: {cell['reason']}")
        products = _counted(len(catalogue.offers), "product")
        sold_out = sum(offer.in_stock is False for offer in catalogue.offers)
        self.stdout.write(
            f"{'Would import' if dry_run else 'Imported'} {products} into {store} "
            f"({catalogue.format}): {sold_out:,} sold out, "
            f"{_counted(len(catalogue.skipped), 'row')} skipped."
        )


def _describe(source: str, options: dict[str, Any]) -> Import:
    """The import and, if it is new, its store: unsaved until the file is known to be good."""
    name = options["store"].strip()
    if not 0 < len(name) <= 100:
        raise CommandError("The store's name (--store) must have 1 to 100 characters.")
    address = clean_feed_url(source) if _is_address(source) else ""
    label = urlsplit(address).hostname or Path(source).name
    return Import(
        store=find_store(name) or Store(name=name),
        feed_url=address,
        source=label.encode(errors="replace").decode()[:255],
        currency=clean_currency(options["currency"]),
        shop_url=clean_shop_url(options["shop_url"]),
    )


def _is_address(source: str) -> bool:
    """Only with its scheme, since "products.csv" and "products.zip" could be hosts too."""
    return source.lower().startswith(("http://", "https://"))


def _content(record: Import, source: str) -> bytes:
    if record.feed_url:
        return fetch_for(record, record.feed_url)
    path = Path(source)
    try:
        check_size(path.stat().st_size)
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)  # a pipe has no size to check first
    except OSError as error:
        hint = " A shop's address starts with https://." if HOST.fullmatch(source) else ""
        raise CommandError(f"{path} can't be read: {error.strerror}.{hint}") from None


def _save(record: Import, catalogue: Catalogue) -> None:
    record.store = find_or_add_store(record.target.name)
    record.save()
    with imports.noting_failure(record), _bar("Saving", record) as progress:
        imports.save_products(record, catalogue, progress)
    with _bar("Indexing", record) as progress:
        imports.index_products(record, progress)


@contextmanager
def _bar(label: str, record: Import | None = None) -> Iterator[Progress]:
    # In a log file, only work that takes a while gets a bar, and it is redrawn seldom.
    delay, pause = (0, 0.1) if sys.stderr.isatty() else (5, 5)
    with tqdm(desc=label, unit="", delay=delay, mininterval=pause, leave=False) as bar:

        def advance(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)
            if record:
                imports.progress_of(record)(done, total)

        yield advance


def _as_json(catalogue: Catalogue) -> dict[str, object]:
    now = timezone.now()
    products = [
        {
            "id": offer.key,
            "title": offer.title,
            "price": float(price_at(offer, now)),
            "currency": offer.currency,
            "imageUrl": offer.image_url or None,
            "purchaseUrl": offer.purchase_url,
            "inStock": offer.in_stock,
        }
        for offer in catalogue.offers
    ]
    unread = {"unread": catalogue.unread} if catalogue.unread else {}
    return {"products": products, "skipped": catalogue.skipped} | unread


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
