"""Prices that an export leaves to be worked out."""

import re
from decimal import Decimal

from giftgenius.catalog.formats.offers import OfferReader
from giftgenius.catalog.formats.records import Row

NOTHING = Decimal(0)
NEGATIVE = re.compile(r"'?[-−](.+)|\((.+)\)|([^,.]+|.+\d)-")


def amount_in(reader: OfferReader, row: Row, text: str) -> Decimal:
    """A cell that may be empty or negative, read as the file's prices are."""
    if not text:
        return NOTHING
    negative = NEGATIVE.fullmatch(text)
    figures = next(filter(None, negative.groups())) if negative else text.rstrip(" %")
    amount, _ = reader.prices.read(figures, row["currency"])
    return -amount if negative else amount


def written(amount: Decimal) -> str:
    return f"{amount:.4f}"  # four decimals can't be taken for thousands


def apply_discount(
    reader: OfferReader, row: Row, *, amount: Decimal = NOTHING, percent: Decimal = NOTHING
) -> None:
    if amount > 0 or percent > 0:
        price = amount_in(reader, row, row["price"] or row["regular_price"])
        row["sale_price"] = written(max(NOTHING, price - (amount or price * percent / 100)))
