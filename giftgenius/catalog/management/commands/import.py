import csv
import gzip
from argparse import ArgumentParser
from decimal import Decimal
from pathlib import Path
from typing import Any

from giftgenius.catalog import search
from giftgenius.catalog.models import Store
from giftgenius.catalog.publishing import publish
from giftgenius.catalog.reading.records import Offer
from giftgenius.commands import PreparedCommand


class Command(PreparedCommand):
    help = "Replace a store's products with those in a gzipped Google Merchant CSV feed."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--store", required=True)

    def handle(self, *args: Any, **options: Any) -> None:
        with gzip.open(options["file"], "rt", encoding="utf-8-sig", newline="") as file:
            offers = [read_offer(row) for row in csv.DictReader(file)]
        publish(Store.objects.get_or_create(name=options["store"])[0], offers)
        search.index_products()
        self.stdout.write(f"Imported {len(offers):,} products.")


def read_offer(row: dict[str, str]) -> Offer:
    amount, currency = row["price"].split()
    return Offer(
        key=row["id"],
        title=row["title"],
        description=row["description"],
        price=Decimal(amount),
        currency=currency,
        purchase_url=row["link"],
        image_url=row["image_link"],
        brand=row["brand"],
        category=row["product_type"],
        rating=float(row["rating"]) if row["rating"] else None,
        review_count=int(row["review_count"]) if row["review_count"] else None,
    )
