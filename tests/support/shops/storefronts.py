"""The public product lists of a WooCommerce and a Shopify shop, after their documentation."""

import math

from tests.support.loopback import Loopback, Reply

NOT_FOUND = Reply("<!DOCTYPE html><title>Not found</title>", 404)
HOME = Reply("<!DOCTYPE html><title>Shop</title>", headers={"Content-Type": "text/html"})


class Storefront(Loopback):
    def __init__(self, *products):
        super().__init__()
        self.products = list(products)
        self.troubles = {}  # by page number, the replies that come before the right one

    def handle(self, request):
        if troubles := self.troubles.get(int(request.query.get("page", 0))):
            return troubles.pop(0)
        return self.answer(request) or (HOME if request.path in ("/", "/about") else NOT_FOUND)

    def page(self, items, request, size):
        start = (int(request.query.get("page", 1)) - 1) * size
        return items[start : start + size]


class ShopifyFront(Storefront):
    currency = "CAD"

    def answer(self, request):
        if request.path == "/meta.json" and self.currency:
            return Reply({"name": "Shop", "currency": self.currency})
        if request.path == "/products.json":
            size = min(250, int(request.query.get("limit", 30)))
            return Reply({"products": self.page(self.products, request, size)})
        return None


def shopify_product(number, *variants, **fields):
    """Each variant is its price, and whether it is available."""
    return {
        "id": number,
        "handle": f"gift-{number}",
        "title": f"Gift {number}",
        "body_html": "<p>Made <b>here</b>.</p>",
        "vendor": "Loom",
        "product_type": "Scarves",
        "tags": [],
        "images": [{"src": f"https://cdn.example/{number}.jpg"}],
        "variants": [
            {"id": number * 100 + n, "price": price, "compare_at_price": None, "available": there}
            for n, (price, there) in enumerate(variants or [("20.00", True)])
        ],
    } | fields


class WooFront(Storefront):
    pretty = True
    lists_variations = True

    def answer(self, request):
        route = request.query.get("rest_route", "")
        if self.pretty and request.path.startswith("/wp-json"):
            route = request.path.removeprefix("/wp-json")
        if not route.startswith("/wc/store/v1/products"):
            return None
        if (last := route.rpartition("/")[2]).isdigit():
            found = (Reply(item) for item in self.products if item["id"] == int(last))
            return next(found, NOT_FOUND)
        variations = self.lists_variations and request.query.get("type") == "variation"
        items = [item for item in self.products if (item["type"] == "variation") == variations]
        size = int(request.query.get("per_page", 10))
        if size > 100:
            return Reply({"code": "rest_invalid_param"}, 400)
        totals = {"X-WP-Total": len(items), "X-WP-TotalPages": math.ceil(len(items) / size)}
        return Reply(self.page(items, request, size), headers=totals)


def woo_product(number, price="1950", prices=None, **fields):
    return {
        "id": number,
        "type": "simple",
        "name": f"Gift {number}",
        "permalink": f"https://shop.example/product/gift-{number}/",
        "short_description": "",
        "description": "<p>Made here.</p>",
        "on_sale": False,
        "prices": {
            "price": price,
            "regular_price": price,
            "sale_price": price,
            "price_range": None,
            "currency_code": "GBP",
            "currency_minor_unit": 2,
        }
        | (prices or {}),
        "average_rating": "0",
        "review_count": 0,
        "images": [{"id": 1, "src": f"https://shop.example/{number}.jpg"}],
        "categories": [{"id": 2, "name": "Pots &amp; pans"}],
        "variations": [],
        "has_options": False,
        "is_purchasable": True,
        "is_in_stock": True,
        "is_on_backorder": False,
    } | fields
