"""A Shopify shop's `/products.json`."""

from contextlib import suppress
from decimal import Decimal
from typing import Annotated
from urllib.parse import quote

from pydantic import BaseModel, Field, TypeAdapter

from giftgenius.catalog.formats.listing import Listed
from giftgenius.catalog.formats.platforms.discounts import written
from giftgenius.catalog.formats.records import FileProblem
from giftgenius.catalog.remote.visits import Unanswered, Visit

PAGE_SIZE = 250
MOST_PRODUCTS = 25_000  # Shopify refuses to page further


class ShopifyPicture(BaseModel):
    src: str


class ShopifyVariant(BaseModel):
    id: int
    price: Annotated[Decimal, Field(max_digits=20)] | None = None
    available: bool | None = None
    requires_shipping: bool = True


class ShopifyProduct(BaseModel):
    handle: str
    title: str
    body_html: str | None = None
    vendor: str | None = None
    product_type: str | None = None
    requires_selling_plan: bool = False
    images: list[ShopifyPicture] | None = None
    variants: list[ShopifyVariant]


class ShopifyPage(BaseModel):
    products: list[ShopifyProduct]


class ShopifyFacts(BaseModel):
    currency: str


PAGE = TypeAdapter(ShopifyPage)


async def is_at(visit: Visit, site: str) -> bool:
    with suppress(Unanswered):
        return bool(await visit.json(f"{site}/products.json", PAGE, limit=1))
    return False


async def products_of(visit: Visit, site: str) -> list[Listed]:
    currency = await _currency(visit, site)
    # A shop that sells abroad would otherwise price for the country that this server is in.
    query = {"currency": currency} if currency else {}
    found: dict[str, Listed] = {}
    for number in range(1, MOST_PRODUCTS // PAGE_SIZE + 1):
        page, _ = await visit.json(
            f"{site}/products.json", PAGE, limit=PAGE_SIZE, page=number, **query
        )
        if not page.products:
            return list(found.values())
        if all(product.handle in found for product in page.products):
            raise FileProblem("The shop gives the same page of products again and again.")
        found |= {product.handle: _listed(product, currency) for product in page.products}
    raise FileProblem(
        f"Shopify lists no more than {MOST_PRODUCTS:,} products. Import the shop's export instead."
    )


async def _currency(visit: Visit, site: str) -> str:
    """The list names none. Where the shop doesn't say, the store's is used, or asked for."""
    with suppress(Unanswered):
        facts, _ = await visit.json(f"{site}/meta.json", TypeAdapter(ShopifyFacts))
        return facts.currency
    return ""


def _listed(product: ShopifyProduct, currency: str) -> Listed:
    """Its links are paths, since a shop's front may be at another address than its list."""
    cells = {
        "id": product.handle,
        "group": product.handle,
        "title": product.title,
        "description": product.body_html or "",
        "brand": product.vendor or "",
        "category": product.product_type or "",
        "image": product.images[0].src if product.images else "",
        "link": f"products/{quote(product.handle, safe='')}",
        "currency": currency,
        "subscription": "yes" if product.requires_selling_plan else "",
    }
    if len(product.variants) == 1:
        cells["cart_link"] = f"cart/{product.variants[0].id}:1?storefront=true"
    variants = [
        {
            "price": "" if variant.price is None else written(variant.price),
            "availability": "" if variant.available is None else str(variant.available),
            "requires_shipping": str(variant.requires_shipping),
        }
        for variant in product.variants
    ]
    return Listed(product=cells, variants=variants)
