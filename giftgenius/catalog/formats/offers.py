"""What every format shares: one row's price and details as an offer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import TypeVar

from giftgenius.catalog.formats import cells
from giftgenius.catalog.formats.availability import read_stock
from giftgenius.catalog.formats.dates import DateReader
from giftgenius.catalog.formats.prices import PriceReader
from giftgenius.catalog.formats.records import Offer, Progress, Row, RowProblem, Table, quoted
from giftgenius.catalog.formats.restrictions import read_restrictions, refuse_down_payment
from giftgenius.catalog.formats.shipping import read_shipping
from giftgenius.catalog.formats.shop_words import meaning

MAX_TITLE = 500
MAX_DESCRIPTION = 5_000
UNREAD = {
    "cost": "The shipping cost {} wasn't understood, so none is given.",
    "days": "The time {} wasn't understood, so no arrival date is given.",
    "stock": "The availability {} wasn't understood, so it is offered with no arrival date.",
    "adult": "The adult flag {} isn't yes or no, so it is taken as yes.",
    "condition": "The condition {} wasn't understood, so it isn't offered as new.",
    "expiry": "The expiration date {} wasn't understood, so it doesn't expire.",
}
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
        offer = Offer(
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
        read_restrictions(offer, row, self.dates, partial(self._unread, offer, row))
        return offer

    def priced(self, offer: Offer, row: Row) -> Offer:
        """Give an offer the price, sale and shipping of a row."""
        text = row["price"] or row["regular_price"]
        if not text:
            raise RowProblem("It has no price.")
        if re.match(r"'?[-−]\D{0,4}\d", text):
            raise RowProblem(f"The price {quoted(text)} is negative.")
        offer.price, offer.currency = self.prices.read(text, row["currency"])
        offer.borrowed = "" if self.prices.names_currency(text, row["currency"]) else "currency"
        if not offer.price:
            raise RowProblem("Its price is 0.")
        if "sale_price" in row and not meaning("blank", row["sale_price"]):
            sale, _ = self.prices.read(row["sale_price"], offer.currency)
            if 0 < sale < offer.price:
                offer.sale_price = sale
                offer.sale_starts, offer.sale_ends = self.dates.sale(row)
        unread = partial(self._unread, offer, row)
        read_restrictions(offer, row, self.dates, unread)
        refuse_down_payment(offer, row)
        read_shipping(offer, row, self.prices, unread)
        return offer

    def stocked(self, offer: Offer, row: Row) -> None:
        """Give an offer the stock of a row, and the day that a back order is due."""
        read_stock(offer, row, self.dates, partial(self._unread, offer, row))

    def _unread(self, offer: Offer, row: Row, what: str, text: str) -> None:
        offer.unclear = tuple(sorted({*(offer.unclear or ()), what}))
        self.table.unread.add((row.number, UNREAD[what].format(quoted(text))))
