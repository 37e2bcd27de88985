"""Shopify's catalogue across merchants, through the Universal Commerce Protocol."""

import re
from collections.abc import Mapping, Sequence
from datetime import timedelta
from decimal import Decimal
from functools import cached_property, partial
from typing import Any
from urllib.parse import quote, unquote, urlencode

from pydantic import AliasPath, BaseModel, Field
from selectolax.lexbor import LexborHTMLParser

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate, Found
from agents.guard.http import parse_json
from agents.guard.symptoms import Symptom
from agents.ranking.rules import is_in_budget
from agents.shops.base import LiveShop, keywords, seconds_to_wait
from agents.shops.connection import Reply, dig
from agents.shops.prices import Amount, Currency, budget_in_minor_units, from_minor_units
from agents.shops.replies import read_items, symptom_among
from agents.shops.tokens import AccessToken

AUTH_URL = "https://api.shopify.com/auth/access_token"
EXAMPLE_PROFILE = (
    "https://shopify.dev/ucp/agent-profiles/examples/2026-08-25/valid-with-capabilities.json"
)
VARIANT_PREFIX = "gid://shopify/ProductVariant/"
PAGE_SIZE = 15

PROFILE_ERROR = -32001
BAD_ARGUMENTS = -32602
SERVER_ERRORS = (-32000, -32603)
# `keywords` removes underscores, so a visitor's words echoed in an error cannot match these.
NO_SUCH_TOOL = re.compile(r"(?i)(?:invalid params\W*)?tool not found")
BAD_PROFILE = re.compile(
    r"invalid_profile_url|profile_(unreachable|malformed)|version_unsupported"
    r"|capabilities_incompatible"
)
BAD_COUNTRY = re.compile(r"ships_to|address_country")


class Price(BaseModel):
    amount: Amount
    currency: Currency

    @property
    def value(self) -> Decimal:
        return from_minor_units(self.amount, self.currency)


class Media(BaseModel):
    type: str
    url: str


class Rating(BaseModel):
    value: float = Field(ge=0, allow_inf_nan=False)
    scale_max: float = Field(gt=0)
    count: int | None = None


class Variant(BaseModel):
    id: str = Field(min_length=1)
    price: Price
    url: str | None = None
    checkout_url: str | None = None
    media: list[Media] | None = None
    seller: str | None = Field(None, validation_alias=AliasPath("seller", "name"))
    available: bool | None = Field(None, validation_alias=AliasPath("availability", "available"))

    @property
    def candidate_id(self) -> str:
        """The variant's, since another of the same product may have another seller and price."""
        return "shopify:" + quote(self.id.removeprefix(VARIANT_PREFIX), safe="")


class Product(BaseModel):
    title: str = Field(min_length=1)
    plain: str | None = Field(None, validation_alias=AliasPath("description", "plain"))
    html: str | None = Field(None, validation_alias=AliasPath("description", "html"))
    markdown: str | None = Field(None, validation_alias=AliasPath("description", "markdown"))
    category: str | None = Field(None, validation_alias=AliasPath("categories", 0, "value"))
    url: str | None = None
    media: list[Media] | None = None
    rating: Rating | None = None
    variants: list[Variant]

    @cached_property
    def text(self) -> str:
        if self.plain or not self.html:
            return self.plain or self.markdown or ""
        page = LexborHTMLParser(self.html)
        page.strip_tags(["script", "style"])
        return " ".join(page.text(separator=" ").split())


class Shopify(LiveShop):
    key = "shopify"
    name = "search_gifts_shopify"
    label = "Shopify"
    description = "Independent brands and specialist shops on Shopify, in most countries."
    keep_for = timedelta(0)
    link_origins = ("https://shop.app",)
    picture_origins = ("https://cdn.shopify.com",)
    default_url = "https://catalog.shopify.com"
    default_per_second = 3
    batch_size = 50

    def __init__(self, environ: Mapping[str, str]) -> None:
        super().__init__(environ)
        client = {name: self.setting(name.upper()) for name in ("client_id", "client_secret")}
        if all(client.values()):
            grant = {"grant_type": "client_credentials", **client}
            self.token = AccessToken(self.setting("AUTH_URL", AUTH_URL), json=grant)
            self.default_per_second = 5

    async def is_set_up(self) -> bool:
        switch = self.environ.get("GIFTGENIUS_SHOPIFY", "")
        return switch.strip().lower() in ("true", "1", "yes", "on")

    async def find(self, words: str, brief: Brief) -> Found:
        filters: dict[str, object] = {"ships_to": {"country": brief.country}, "condition": ["new"]}
        low, high = budget_in_minor_units(brief, brief.currency)
        if price := {name: bound for name, bound in (("min", low), ("max", high)) if bound}:
            filters["price"] = price
        request = {"query": words, "filters": filters, "pagination": {"limit": PAGE_SIZE}}
        content = await self._call("search_catalog", request, brief)
        return read_items(dig(content, "products"), content, partial(_best_offer, brief))

    async def fetch(self, ids: Sequence[str], brief: Brief) -> Found:
        content = await self._call("lookup_catalog", {"ids": list(map(_gid, ids))}, brief)
        products = dig(content, "products")
        if isinstance(products, list):
            products = [offer for product in products for offer in _each_variant(product)]
        return read_items(products, content, partial(_best_offer, brief))

    def plain_link(self, candidate_id: str, query: str, brief: Brief) -> str:
        """An id does not say which merchant has it, so this is a search in Shopify's own mall."""
        return f"https://shop.app/search/results?{urlencode({'query': keywords(query) or 'gift'})}"

    def asked_to_wait(self, reply: Reply) -> float | None:
        error = reply.peek("error")
        texts = (str(dig(error, part)).lower() for part in ("message", "data"))
        throttled = any(text.startswith("rate limit") for text in texts)
        if throttled or reply.status == 429:
            retry_after = reply.headers.get("Retry-After") or dig(error, "data", "retry_after")
            return seconds_to_wait(retry_after)
        return None

    async def _call(self, tool: str, request: Mapping[str, object], brief: Brief) -> Any:
        context = {
            "address_country": brief.country,
            "currency": brief.currency,
            "language": brief.language,
        }
        arguments = {
            "meta": {"ucp-agent": {"profile": self.setting("PROFILE_URL", EXAMPLE_PROFILE)}},
            "catalog": {**request, "context": context},
        }
        params = {"name": tool, "arguments": arguments}
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        reply = await self.ask("POST", "/api/ucp/mcp", json=message)
        symptom = _error_in(reply, str(request.get("query", "")))
        if symptom is Symptom.REFUSED_REQUEST and BAD_COUNTRY.search(reply.text):
            return {"products": []}
        if symptom is Symptom.CREDENTIALS and reply.status in (200, 422):
            advice = f"may be wrong: Shopify did not take it. {reply.failure(symptom).detail}"
            raise self.bad_setting("PROFILE_URL", advice)
        if symptom:
            raise reply.failure(symptom)
        return _content(reply.data())


def _error_in(reply: Reply, words: str) -> Symptom | None:
    """The protocol reports errors at three levels, most of them inside a 200."""
    error, code = reply.peek("error"), reply.peek("error", "code")
    refused = (
        reply.status in (400, 422)
        or code == BAD_ARGUMENTS
        or reply.peek("result", "isError")
        or reply.peek("result", "structuredContent", "ucp", "status") == "error"
    )
    # With a profile that lacks the catalogue's capabilities, its tools seem not to exist.
    told = (str(reply.peek("error", part)) for part in ("message", "data"))
    lacks_tool = code == BAD_ARGUMENTS and any(map(NO_SUCH_TOOL.match, told))
    if lacks_tool or (reply.status == 422 and not reply.text.strip()):
        return Symptom.CREDENTIALS
    if code == PROFILE_ERROR or ((error or refused) and BAD_PROFILE.search(reply.text)):
        return Symptom.CREDENTIALS
    if refused:
        # The refusal may quote the visitor, whose words must not pass for a trace.
        quotes_words = bool(words) and words.casefold() in str(reply.peek()).casefold()
        trace = symptom_among(reply.peek("result", "content")) is Symptom.STACK_TRACE
        return Symptom.STACK_TRACE if trace and not quotes_words else Symptom.REFUSED_REQUEST
    if reply.status == 200 and code in SERVER_ERRORS:
        return symptom_among(error) or Symptom.SERVER_ERROR
    return None


def _content(message: Any) -> Any:
    if content := dig(message, "result", "structuredContent"):
        return content
    match dig(message, "result", "content"):
        case [{"text": str(text)}, *_]:
            return parse_json(text)
    return message


def _each_variant(product: Any) -> list[Any]:
    variants = dig(product, "variants")
    if not isinstance(variants, list):
        return [product]
    return [{**product, "variants": [variant]} for variant in variants]


def _best_offer(brief: Brief, raw: Any) -> Candidate | None:
    """The cheapest variant that fits, with its own price, link and seller."""
    product = Product.model_validate(raw)
    offers = [_offer(product, variant) for variant in product.variants]
    return min(
        (offer for offer in offers if offer.purchase_url and offer.price),
        key=lambda offer: (
            # A rejected gift keeps its id, so that it cannot come back in another colour.
            offer.id not in brief.excluded_ids,
            offer.in_stock is False,
            not is_in_budget(offer, brief),
            offer.price,
        ),
        default=None,
    )


def _offer(product: Product, variant: Variant) -> Candidate:
    media = (*(variant.media or ()), *(product.media or ()))
    rating = product.rating
    return Candidate(
        id=variant.candidate_id,
        title=product.title,
        description=product.text,
        price=variant.price.value,
        currency=variant.price.currency,
        image_url=next((each.url for each in media if each.type == "image"), ""),
        purchase_url=variant.url or variant.checkout_url or product.url or "",
        shop=variant.seller or "Shopify",
        in_stock=variant.available,
        category=product.category or "",
        rating=min(5 * rating.value / rating.scale_max, 5) if rating else None,
        review_count=rating.count if rating else None,
    )


def _gid(candidate_id: str) -> str:
    name = unquote(candidate_id.removeprefix("shopify:"))
    return name if "://" in name else VARIANT_PREFIX + name
