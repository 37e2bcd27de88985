"""Amazon, through the Creators API."""

import logging
from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import partial
from importlib.resources import files
from typing import Any
from urllib.parse import urlencode

import yaml
from pydantic import AliasPath, BaseModel, Field

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Found, Shipping
from agents.domain.currencies import countries, currency_of
from agents.guard.symptoms import Symptom
from agents.shops.base import LiveShop, seconds_to_wait
from agents.shops.connection import Reply, dig
from agents.shops.prices import Amount, Currency, budget_in_minor_units
from agents.shops.replies import read_items
from agents.shops.tokens import AccessToken
from agents.sources.shop_links import partner_tags

logger = logging.getLogger(__name__)

_ADDRESSES = yaml.safe_load(files("agents.shops").joinpath("amazon.yaml").read_bytes())
MARKETPLACES: dict[str, str] = _ADDRESSES["marketplaces"]
TOKEN_URLS: dict[str, str] = _ADDRESSES["token_urls"]

RESOURCES = [
    "images.primary.large",
    "itemInfo.byLineInfo",
    "itemInfo.features",
    "itemInfo.productInfo",
    "itemInfo.title",
    "offersV2.listings.availability",
    "offersV2.listings.dealDetails",
    "offersV2.listings.isBuyBoxWinner",
    "offersV2.listings.price",
    "offersV2.listings.type",
]
IN_STOCK = {
    **dict.fromkeys(("IN_STOCK", "IN_STOCK_SCARCE", "LEADTIME"), True),
    **dict.fromkeys(("OUT_OF_STOCK", "UNAVAILABLE", "PREORDER", "AVAILABLE_DATE"), False),
}
# What Amazon's error reasons and codes mean here. None is a healthy "nothing found".
ERRORS = {
    **dict.fromkeys(("NoResults", "ItemNotAccessible", "InvalidParameterValue"), None),
    **dict.fromkeys(
        ("InvalidPartnerTag", "InvalidAssociate", "AssociateNotEligible"), Symptom.CREDENTIALS
    ),
    "UnknownOperation": Symptom.WRONG_SHAPE,
    "TooManyRequests": Symptom.RATE_LIMITED,
    "InternalFailure": Symptom.SERVER_ERROR,
}


def _at(path: str, **rules: Any) -> Any:
    return Field(validation_alias=AliasPath(*path.split(".")), **rules)


class Money(BaseModel):
    amount: Amount
    currency: Currency


class Listing(BaseModel):
    money: Money | None = _at("price.money", default=None)
    availability: str | None = _at("availability.type", default=None)
    featured: bool | None = _at("isBuyBoxWinner", default=None)
    price_is_hidden: bool | None = _at("violatesMAP", default=None)
    type: str | None = None
    open_to: str | None = _at("dealDetails.accessType", default=None)

    @property
    def is_ordinary(self) -> bool:
        """Anyone can have it at this price, with no subscription and no Prime."""
        is_for_all = self.open_to in (None, "ALL") and self.type != "SUBSCRIBE_AND_SAVE"
        return is_for_all and not self.price_is_hidden


class Item(BaseModel):
    asin: str = Field(pattern=r"^\w+$")
    link: str = _at("detailPageURL")
    title: str = _at("itemInfo.title.displayValue", min_length=1)
    features: list[str] | None = _at("itemInfo.features.displayValues", default=None)
    brand: str | None = _at("itemInfo.byLineInfo.brand.displayValue", default=None)
    adult: bool | None = _at("itemInfo.productInfo.isAdultProduct.displayValue", default=None)
    image: str | None = _at("images.primary.large.url", default=None)
    offers: list[Listing] | None = _at("offersV2.listings", default=None)


class Amazon(LiveShop):
    key = "amazon"
    name = "search_gifts_amazon"
    label = "Amazon"
    description = "Amazon: the widest range of branded goods, books, toys and electronics."
    keep_for = timedelta(hours=1)
    link_origins = tuple(f"https://{host}" for host in MARKETPLACES.values())
    picture_origins = ("https://m.media-amazon.com",)
    default_url = "https://creatorsapi.amazon"
    default_notice = (
        "As an Amazon Associate we earn from qualifying purchases. Prices and availability are "
        "accurate as of the time shown and may change; those on Amazon at the time of purchase "
        "apply. This content comes from Amazon, is provided as is, and may change or be removed "
        "at any time."
    )
    default_per_second = 1
    batch_size = 10

    def __init__(self, environ: Mapping[str, str]) -> None:
        super().__init__(environ)
        self._version = self.setting("CREDENTIAL_VERSION", "3.1").lstrip("vV")
        self._old_style = self._version.startswith("2.")
        tags = partner_tags(self.setting("PARTNER_TAGS"), environ.get("GIFTGENIUS_COUNTRY") or "US")
        # A tag for a marketplace that the API doesn't serve still goes on ideas' links.
        self._tags = {place: tag for place, tag in tags.items() if place in MARKETPLACES and tag}
        for place in tags.keys() - countries():
            logger.warning("Amazon's partner tag for %r is unused: it names no country", place)
        self.canary_country = next(iter(self._tags), None)
        grant = {
            "grant_type": "client_credentials",
            "client_id": self.setting("CREDENTIAL_ID"),
            "client_secret": self.setting("CREDENTIAL_SECRET"),
            "scope": "creatorsapi/default" if self._old_style else "creatorsapi::default",
        }
        url = self.setting("AUTH_URL", TOKEN_URLS.get(self._version, ""))
        self.token = AccessToken(url, **{"data" if self._old_style else "json": grant})

    async def is_set_up(self) -> bool:
        return all(map(self.setting, ("CREDENTIAL_ID", "CREDENTIAL_SECRET", "PARTNER_TAGS")))

    async def search(self, queries: Sequence[str], brief: Brief) -> Found:
        self._check_settings()
        return await super().search(queries if brief.country in self._tags else (), brief)

    async def find(self, words: str, brief: Brief) -> Found:
        low, high = budget_in_minor_units(brief, currency_of(brief.country))
        fields = {"keywords": words, "itemCount": 10, "minPrice": low, "maxPrice": high}
        return await self._call("searchItems", "searchResult", brief.country, fields)

    def batches(self, ids: Sequence[str]) -> list[Sequence[str]]:
        self._check_settings()
        batches = []
        for country in self._tags:
            batches += super().batches([each for each in ids if _parts(each)[0] == country])
        return batches

    async def fetch(self, ids: Sequence[str], brief: Brief) -> Found:
        fields = {"itemIds": [_parts(each)[1] for each in ids]}
        return await self._call("getItems", "itemsResult", _parts(ids[0])[0], fields)

    def plain_link(self, candidate_id: str, query: str, brief: Brief) -> str:
        country, asin = _parts(candidate_id)
        tag = f"?{urlencode({'tag': self._tags[country]})}" if country in self._tags else ""
        return f"https://{MARKETPLACES.get(country, MARKETPLACES['US'])}/dp/{asin}{tag}"

    def headers(self, token: str) -> dict[str, str]:
        return super().headers(f"{token}, Version {self._version}" if self._old_style else token)

    def asked_to_wait(self, reply: Reply) -> float | None:
        if reply.status == 429 and (seconds := reply.peek("retryAfterSeconds")):
            return seconds_to_wait(seconds)
        return super().asked_to_wait(reply)

    def _check_settings(self) -> None:
        if self._version not in TOKEN_URLS:
            raise self.bad_setting("CREDENTIAL_VERSION", f"must be one of {', '.join(TOKEN_URLS)}")
        if not self._tags:
            rule = f"must pair countries with tags, as in US=name-20, for {', '.join(MARKETPLACES)}"
            raise self.bad_setting("PARTNER_TAGS", rule)

    async def _call(
        self, operation: str, envelope: str, country: str, fields: Mapping[str, object]
    ) -> Found:
        body = {"partnerTag": self._tags[country], "condition": "New", "resources": RESOURCES}
        reply = await self.ask(
            "POST",
            f"/catalog/v1/{operation}",
            headers={"x-marketplace": MARKETPLACES[country]},
            json=body | {name: value for name, value in fields.items() if value is not None},
        )
        items = reply.peek(envelope, "items")
        if not items and _found_nothing(reply, envelope):
            return Found([])
        return read_items(items, reply.data(), partial(_candidate, country))


def _found_nothing(reply: Reply, envelope: str) -> bool:
    """Tell an empty result from the errors that look like one, and raise those."""
    if reply.status == 404:
        kind = f"{reply.peek('type')} {reply.peek('__type')}"
        return "ResourceNotFound" in kind or bool(reply.peek("resourceType"))
    if reply.status == 400 and _names_the_tag(reply.peek("fieldList")):
        raise reply.failure(Symptom.CREDENTIALS)
    errors = reply.peek("errors")
    codes = [str(dig(error, "code")) for error in errors] if isinstance(errors, list) else []
    for code in (str(reply.peek("reason")), *codes):
        if symptom := ERRORS.get(code):
            raise reply.failure(symptom)
    no_matches = reply.peek(envelope, "totalResultCount") == 0
    return reply.status == 200 and (no_matches or any(code in ERRORS for code in codes))


def _names_the_tag(fields: Any) -> bool:
    """Their messages are passed over, since those may quote the visitor."""
    return isinstance(fields, list) and any(
        "partnerTag" in str(dig(field, "name")) for field in fields
    )


def _candidate(country: str, raw: Any) -> Candidate | None:
    item = Item.model_validate(raw)
    offers = [offer for offer in item.offers or () if offer.money and offer.is_ordinary]
    offer = max(offers, key=lambda offer: bool(offer.featured), default=None)
    if item.adult or not (offer and offer.money):
        return None
    return Candidate(
        id=f"amazon:{country}:{item.asin}",
        title=item.title,
        description="\n".join(item.features or ()),
        price=offer.money.amount,
        currency=offer.money.currency,
        image_url=item.image or "",
        purchase_url=item.link,
        shop="Amazon",
        in_stock=IN_STOCK.get(offer.availability or ""),
        shipping=Shipping(countries=(country,)),
        brand=item.brand or "",
    )


def _parts(candidate_id: str) -> tuple[str, str]:
    """The country and the ASIN: one ASIN is a different offer in each marketplace."""
    country, _, asin = candidate_id.removeprefix("amazon:").rpartition(":")
    return country, asin
