"""What every format shares: one row's price and details as an offer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import TypeVar

from giftgenius.catalog.formats import cells
from giftgenius.catalog.formats.dates import DateReader
from giftgenius.catalog.formats.prices import PriceReader
from giftgenius.catalog.formats.records import Offer, Progress, Row, RowProblem, Table, quoted
from giftgenius.catalog.formats.shipping import shipping_rules
from giftgenius.catalog.formats.shop_words import fold, meaning

MAX_TITLE = 500
MAX_DESCRIPTION = 5_000
T = TypeVar("T")


@dataclass
class OfferReader:
    table: Table
    prices: PriceReader
    dates: DateReader
    shop_url: str
    progress: Progress

    def each(self, items: Sequence[T]) -> Iterator[T]:
        """The items, reporting progress on the way."""
        for done, item in enumerate(items):
            if done % 500 == 0:
                self.progress(done, len(items))
            yield item
        self.progress(len(items), len(items))

    def link(self, value: str) -> str:
        if not value:
            raise RowProblem("It has no link.")
        if address := cells.web_address(value, self.shop_url):
            return address
        advice = "" if "/" in value else " Write the address itself, not words that link to it."
        raise RowProblem(f"The link {quoted(value)} isn't a full http or https address.{advice}")

    def details(self, row: Row, *, key: str, link: str) -> Offer:
        """A product as its row describes it. `priced` completes it."""
        title = cells.plain_text(row["title"], MAX_TITLE)
        if not title:
            raise RowProblem("It has no title.")
        category = row["category"] or row["google_category"]
        reviews = cells.count(row["review_count"])
        rating = cells.number(row["rating"])
        return Offer(
            key=key,
            title=title,
            price=Decimal(0),
            currency="",
            purchase_url=self.link(link),
            description=cells.plain_text(row["description"], MAX_DESCRIPTION)
            or cells.plain_text(row["summary"], MAX_DESCRIPTION),
            image_url=cells.first_picture(row["image"], self.shop_url),
            category="" if category.isdigit() else cells.plain_text(category, MAX_TITLE),
            brand=cells.plain_text(row["brand"], MAX_TITLE),
            rating=rating if rating is not None and 0 < rating <= 5 else None,
            review_count=reviews if reviews is not None and reviews >= 0 else None,
            gender=meaning("gender", row["gender"]),
            age_group=meaning("age_group", row["age_group"]),
        )

    def priced(self, offer: Offer, row: Row) -> Offer:
        """Give an offer the price, sale and shipping of a row."""
        text = row["price"] or row["regular_price"]
        if not text:
            raise RowProblem("It has no price.")
        if re.match(r"'?[-−]\D{0,4}\d", text):
            raise RowProblem(f"The price {quoted(text)} is negative.")
        offer.price, offer.currency = self.prices.read(text, row["currency"])
        if not offer.price:
            raise RowProblem("Its price is 0.")
        if "sale_price" in row and not meaning("blank", row["sale_price"]):
            sale, _ = self.prices.read(row["sale_price"], offer.currency)
            if 0 < sale < offer.price:
                offer.sale_price = sale
                offer.sale_starts, offer.sale_ends = self.dates.sale(row)
        offer.shipping = shipping_rules(row, lambda cost: self._cost(cost, offer.currency))
        return offer

    def _cost(self, text: str, currency: str) -> str | None:
        if fold(text) in ("free", "gratis"):
            return "0"
        try:
            return str(self.prices.read(text, currency)[0])
        except RowProblem:
            return None  # the product can still be sold, with its shipping cost unknown


def stock_of(row: Row) -> bool | None:
    if "sold_out" in row and cells.flag(row["sold_out"]):
        return False
    if "availability" in row:
        return cells.in_stock(row["availability"])
    if meaning("stock", row["status"]) == "out":
        return False
    return cells.in_stock(row["quantity"])
