"""A WooCommerce shop's Store API."""

import re
from contextlib import suppress
from decimal import Decimal
from itertools import count
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter

from giftgenius.catalog.formats.limits import check_rows
from giftgenius.catalog.formats.links import woocommerce_cart
from giftgenius.catalog.formats.listing import Listed
from giftgenius.catalog.formats.platforms.discounts import written
from giftgenius.catalog.formats.records import FileProblem
from giftgenius.catalog.remote.visits import Unanswered, Visit

PAGE_SIZE = 100
PRETTY = "/wp-json/wc/store/v1/products"
PLAIN = "/?rest_route=/wc/store/v1/products"  # for sites without pretty permalinks


class WooPrices(BaseModel):
    price: str | int | None = None
    regular_price: str | int | None = None
    price_range: object = None
    currency_code: str
    currency_minor_unit: Annotated[int, Field(ge=0, le=10)]  # the shop's own, not ISO 4217's

    def written(self, minor_units: str | int | None) -> str:
        if not re.fullmatch(r"[0-9]{1,20}", str(minor_units)):
            return ""
        return written(Decimal(str(minor_units)).scaleb(-self.currency_minor_unit))


class WooPart(BaseModel):
    """A picture, a category, a brand or a variation, as a product names it."""

    id: int = 0
    name: str = ""
    src: str = ""


class WooProduct(BaseModel):
    id: int
    type: str = "simple"
    name: str = ""
    permalink: str = ""
    description: str | None = None
    short_description: str | None = None
    prices: WooPrices
    on_sale: bool = False
    images: list[WooPart] = []
    categories: list[WooPart] = []
    brands: list[WooPart] = []
    variations: list[WooPart] = []
    average_rating: str | float = ""
    review_count: int = 0
    has_options: bool = False
    is_purchasable: bool = True
    is_password_protected: bool = False
    is_in_stock: bool = True
    is_on_backorder: bool = False


PAGE = TypeAdapter(list[WooProduct])
ONE = TypeAdapter(WooProduct)


async def is_at(visit: Visit, site: str, route: str = PRETTY) -> bool:
    with suppress(Unanswered):
        return bool(await visit.json(site + route, PAGE, per_page=1))
    return False


async def products_of(visit: Visit, site: str) -> list[Listed]:
    plain = not await is_at(visit, site) and await is_at(visit, site, PLAIN)
    address = site + (PLAIN if plain else PRETTY)
    products = await _every_page(visit, address)
    # A product's own price is its cheapest variation's, even if that one is sold out.
    uneven = [product for product in products if product.prices.price_range and product.is_in_stock]
    variations = await _variations(visit, address, [v.id for p in uneven for v in p.variations])
    return [
        _listed(product, [variations[v.id] for v in product.variations if v.id in variations])
        for product in products
    ]


async def _every_page(visit: Visit, address: str) -> list[WooProduct]:
    found: dict[int, WooProduct] = {}
    query = {"orderby": "id", "order": "asc", "catalog_visibility": "catalog"}
    for number in count(1):
        page, headers = await visit.json(address, PAGE, per_page=PAGE_SIZE, page=number, **query)
        last = int(headers.get("X-WP-TotalPages", 0))  # some caches drop the header
        is_new = any(product.id not in found for product in page)
        if not is_new and (page or number < last):
            raise FileProblem(f"The shop's list repeats itself or stops short, at page {number}.")
        found |= {product.id: product for product in page}
        check_rows(len(found))
        if not page or number == last:
            break
    return list(found.values())


async def _variations(visit: Visit, address: str, ids: list[int]) -> dict[int, WooProduct]:
    """A hundred at a time where the shop can list them, and otherwise one by one."""
    found: dict[int, WooProduct] = {}
    with suppress(Unanswered):
        for start in range(0, len(ids), PAGE_SIZE):
            some = ",".join(map(str, ids[start : start + PAGE_SIZE]))
            page, _ = await visit.json(
                address, PAGE, type="variation", include=some, per_page=PAGE_SIZE
            )
            found |= {variation.id: variation for variation in page}
    for missing in [number for number in ids if number not in found]:
        try:
            found[missing], _ = await visit.json(f"{address}/{missing}", ONE)
        except Unanswered as problem:
            if problem.status != 404:  # it may have been deleted since the list was read
                raise
    return found


def _listed(product: WooProduct, variations: list[WooProduct]) -> Listed:
    cells = {
        "id": str(product.id),
        "group": str(product.id),
        "title": product.name,
        "description": product.description or "",
        "summary": product.short_description or "",
        "link": product.permalink,
        "image": product.images[0].src if product.images else "",
        "category": ", ".join(category.name for category in product.categories),
        "brand": ", ".join(brand.name for brand in product.brands),
        "rating": str(product.average_rating),
        "review_count": str(product.review_count or ""),
        "subscription": "yes" if "subscription" in product.type else "",
        "status": "private" if product.is_password_protected else "",
    }
    if product.type == "grouped":
        cells["refusal"] = "It is a group of other products, with no price of its own."
    if product.type == "simple" and product.is_purchasable and not product.has_options:
        cells["cart_link"] = woocommerce_cart(product.permalink, str(product.id))
    return Listed(product=cells, variants=list(map(_terms, variations or [product])))


def _terms(item: WooProduct) -> dict[str, str]:
    prices = item.prices
    now, usual = prices.written(prices.price), prices.written(prices.regular_price)
    reduced = item.on_sale and now and usual and Decimal(now) < Decimal(usual)
    for_sale = item.is_in_stock and (item.is_purchasable or item.type == "external")
    return {
        "price": usual if reduced else now,
        "sale_price": now if reduced else "",
        "currency": prices.currency_code,
        "availability": "backorder" if for_sale and item.is_on_backorder else str(for_sale),
    }
