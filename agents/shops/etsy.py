"""Etsy, through Open API v3: a search, then one batch call for pictures and buyers' prices."""

import html
import re
from collections.abc import Mapping, Sequence
from datetime import timedelta
from decimal import Decimal
from functools import partial
from typing import Any

from pydantic import BaseModel, Field

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Found, Shipping
from agents.guard.symptoms import ToolFailure
from agents.shops.base import LiveShop
from agents.shops.connection import Reply
from agents.shops.prices import Amount, Currency, budget_in_minor_units, from_minor_units
from agents.shops.replies import read_items

PAGE_SIZE = 15


class Money(BaseModel):
    amount: Amount
    divisor: int = Field(gt=0)
    currency_code: Currency

    @property
    def value(self) -> Decimal:
        return self.amount / self.divisor


class BuyerPrice(BaseModel):
    original_price: Money | None = None
    discounted_price: Money | None = None
    shipping_cost: Money | None = None
    is_free_shipping: bool | None = None


class Image(BaseModel):
    rank: int = 1
    url: str | None = Field(default=None, alias="url_570xN")


class Listing(BaseModel):
    listing_id: int
    title: str = Field(min_length=1)
    description: str | None = None
    url: str
    price: Money
    converted_price: Money | None = None
    buyer_price: BuyerPrice | None = None
    images: list[Image] | None = None
    state: str = "active"
    quantity: int | None = None
    listing_type: str | None = None
    processing_min: int | None = None


class Etsy(LiveShop):
    key = "etsy"
    name = "search_gifts_etsy"
    label = "Etsy"
    description = (
        "Etsy: handmade, personalised and vintage gifts. Every word must match, so use two or "
        "three words in a query."
    )
    keep_for = timedelta(hours=6)
    link_origins = ("https://www.etsy.com",)
    picture_origins = ("https://i.etsystatic.com",)
    default_url = "https://openapi.etsy.com/v3/application"
    default_notice = (
        "The term “Etsy” is a trademark of Etsy, Inc. This application uses the Etsy API but is "
        "not endorsed or certified by Etsy, Inc."
    )
    default_per_second = 5
    batch_size = 100

    async def is_set_up(self) -> bool:
        return bool(self.setting("KEYSTRING") and self.setting("SHARED_SECRET"))

    def headers(self, token: str) -> dict[str, str]:
        key = f"{self.setting('KEYSTRING')}:{self.setting('SHARED_SECRET')}"
        if not re.fullmatch(r"[!-~]+", key):
            raise self.bad_setting("KEYSTRING", "or the shared secret has a stray character")
        return {"x-api-key": key}

    async def search_some(self, queries: Sequence[str], brief: Brief) -> Found:
        found = await super().search_some(queries, brief)
        try:
            details = await self.look_up([each.id for each in found.candidates], brief)
        except ToolFailure as failure:
            if failure.counts:
                raise
            return found  # a listing without its picture is better than none
        detailed = {candidate.id: candidate for candidate in details.candidates}
        candidates = [
            detailed.get(each.id, each).model_copy(update={"query": each.query})
            for each in found.candidates
        ]
        return Found(candidates, found.dropped + details.dropped)

    async def find(self, words: str, brief: Brief) -> Found:
        fields = {"keywords": words, "sort_on": "score", "limit": PAGE_SIZE, "is_safe": True}
        reply = await self._get("/listings/active", fields | _price_filter(brief), brief)
        if reply.status == 400 and "buyer_country" in reply.text:
            return Found([])
        return _listings(reply, brief)

    async def fetch(self, ids: Sequence[str], brief: Brief) -> Found:
        numbers = [each.removeprefix("etsy:") for each in ids]
        reply = await self._batch(numbers, brief)
        # One listing that is gone fails the whole batch, and the error names it.
        if gone := _gone(reply, numbers):
            if not (numbers := [number for number in numbers if number not in gone]):
                return Found([])
            await self.rate.take()
            reply = await self._batch(numbers, brief)
        if reply.status == 404 and reply.peek("error"):
            return Found([])
        return _listings(reply, brief)

    def plain_link(self, candidate_id: str, query: str, brief: Brief) -> str:
        return f"https://www.etsy.com/listing/{candidate_id.removeprefix('etsy:')}"

    async def _batch(self, numbers: Sequence[str], brief: Brief) -> Reply:
        fields = {"listing_ids": ",".join(numbers), "includes": "Images,BuyerPrice"}
        return await self._get("/listings/batch", fields, brief)

    async def _get(self, path: str, fields: Mapping[str, object], brief: Brief) -> Reply:
        buyer = {"buyer_country": brief.country, "currency": brief.currency}
        return await self.ask("GET", path, params={**fields, **buyer})


def _price_filter(brief: Brief) -> dict[str, Decimal]:
    """Etsy does not say whether these are dollars or the buyer's currency, so allow for both."""
    lows, highs = [], []
    for currency in (brief.currency, "USD"):
        low, high = budget_in_minor_units(brief, currency)
        lows.append(from_minor_units(Decimal(low or 0), currency))
        highs.append(from_minor_units(Decimal(high or 0), currency))
    bounds = {"min_price": min(lows), "max_price": max(highs) if all(highs) else Decimal(0)}
    return {name: bound for name, bound in bounds.items() if bound}


def _gone(reply: Reply, numbers: Sequence[str]) -> set[str]:
    return set(re.findall(r"\d+", reply.text)) & set(numbers) if reply.status == 404 else set()


def _listings(reply: Reply, brief: Brief) -> Found:
    return read_items(reply.peek("results"), reply.data(), partial(_candidate, brief.country))


def _candidate(country: str, raw: Any) -> Candidate:
    listing = Listing.model_validate(raw)
    buyer = listing.buyer_price or BuyerPrice()
    price = buyer.discounted_price or buyer.original_price or listing.converted_price
    price = price or listing.price
    image = min(listing.images or [Image()], key=lambda image: image.rank)
    digital = listing.listing_type == "download"
    return Candidate(
        id=f"etsy:{listing.listing_id}",
        title=_unescaped(listing.title),
        description=_unescaped(listing.description or ""),
        price=price.value,
        currency=price.currency_code,
        image_url=image.url or "",
        purchase_url=listing.url,
        shop="Etsy",
        in_stock=listing.state == "active" and listing.quantity != 0,
        form="digital" if digital else "thing",
        shipping=Shipping(
            cost=_shipping_cost(buyer, price.currency_code, country),
            min_days=None if digital else listing.processing_min,
        ),
    )


def _unescaped(text: str) -> str:
    """Whole entities only: `html.unescape` alone would turn "mug&notebook" into "mug¬ebook"."""
    return re.sub(r"&#?\w{1,32};", lambda entity: html.unescape(entity[0]), text)


def _shipping_cost(buyer: BuyerPrice, currency: str, country: str) -> Decimal | None:
    already_in_the_price = country == "GB" and buyer.original_price and buyer.shipping_cost
    if buyer.is_free_shipping or already_in_the_price:
        return Decimal(0)
    cost = buyer.shipping_cost
    return cost.value if cost and cost.currency_code == currency else None
