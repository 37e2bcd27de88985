"""What sets a product apart from a new thing that anyone may buy, for one payment."""

import re
from datetime import time

from django.utils import timezone

from giftgenius.catalog.formats import cells
from giftgenius.catalog.formats.dates import DateReader
from giftgenius.catalog.formats.records import Offer, Row, RowProblem
from giftgenius.catalog.formats.shipping import Unread
from giftgenius.catalog.formats.shop_words import meaning, opening

SUBSCRIPTION = "It is a subscription, so its price is only the first payment."
INSTALMENTS = re.compile(r"(\d{1,3})[:\s]+\D{0,4}(\d[\d.,]*)")  # how many, and how much


def read_restrictions(offer: Offer, row: Row, dates: DateReader, unread: Unread) -> None:
    if _says(row, "subscription") and cells.flag(row["subscription"]) is not False:
        raise RowProblem(SUBSCRIPTION)
    if _says(row, "adult"):
        flag = cells.flag(row["adult"])
        offer.adult |= flag is not False
        if flag is None:
            unread("adult", row["adult"])
    if _says(row, "condition"):
        text = row["condition"].rpartition("schema.org/")[2]
        condition = meaning("condition", text) or opening("worn", text) or "unclear"
        offer.condition = "" if condition == "new" else condition
        if condition == "unclear":
            unread("condition", text)
    elif "status" in row:
        offer.condition = opening("worn", row["status"]) or offer.condition
    if _says(row, "expires"):
        offer.expires_at = min(dates.readings(row["expires"], time.max), default=None)
        if offer.expires_at is None:
            unread("expiry", row["expires"])
        elif offer.expires_at <= timezone.now():
            raise RowProblem("Its expiration date has passed.")


def refuse_down_payment(offer: Offer, row: Row) -> None:
    """Beside instalments, some feeds give the whole price and others what is due on the day."""
    plan = "instalments" in row and INSTALMENTS.match(row["instalments"])
    if plan and offer.price < int(plan[1]) * (cells.number(plan[2]) or 0) / 2:
        raise RowProblem("It is paid in instalments, and its price is only the first payment.")


def _says(row: Row, field: str) -> bool:
    return field in row and not meaning("blank", row[field])
