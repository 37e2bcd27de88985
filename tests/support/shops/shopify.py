import json

from tests.support.loopback import Reply
from tests.support.shops.base import FakeShop

CLIENT = {"client_id": "fake-client", "client_secret": "fake-client-secret-81c3"}
UNSERVED_COUNTRY = "KP"


def error(status, code, data):
    failure = {"code": code, "message": "The call failed", "data": data}
    return Reply({"jsonrpc": "2.0", "id": 1, "error": failure}, status)


def result(**fields):
    return Reply({"jsonrpc": "2.0", "id": 1, "result": fields})


def refusal(text):
    return result(isError=True, content=[{"type": "text", "text": text}])


class FakeShopify(FakeShop):
    key = "shopify"
    tool = "search_gifts_shopify"
    structured = True  # or else the answer comes only as JSON inside a text

    @property
    def environ(self):
        return {"GIFTGENIUS_SHOPIFY": "true", **super().environ}

    def settings(self):
        return {"AUTH_URL": f"{self.url}/token"}

    def route(self, request):
        if request.path == "/token":
            known = request.json == {"grant_type": "client_credentials", **CLIENT}
            return Reply(self.grant()) if known else Reply({"error": "invalid_client"}, 401)
        self.check(request)
        params = request.json["params"]
        tools = {"search_catalog": self.search, "lookup_catalog": self.look_up}
        self.require(params["name"] in tools, error(200, -32601, "No such tool"))
        gifts = tools[params["name"]](params["arguments"]["catalog"])
        content = {"ucp": {"version": "2026-04-08"}, "products": self.edit([*map(product, gifts)])}
        text = [{"type": "text", "text": json.dumps(content)}]
        return result(content=text, **({"structuredContent": content} if self.structured else {}))

    def check(self, request):
        headers, message = request.headers, request.json
        self.require((request.method, request.path) == ("POST", "/api/ucp/mcp"), Reply("", 404))
        self.require(headers["Content-Type"] == "application/json", Reply("", 415))
        self.require("application/json" in headers["Accept"], Reply("", 406))
        self.require("Agent/" in headers["User-Agent"], Reply("", 403))
        valid = [None, *(f"Bearer {token}" for token in self.tokens)]
        self.require(headers["Authorization"] in valid, Reply({"error": "Unauthorized"}, 401))
        is_call = (message["jsonrpc"], message["method"]) == ("2.0", "tools/call")
        self.require(is_call, error(200, -32601, "No such method"))
        self.count_against_rate(error(200, -32600, "Rate limit exceeded"))
        profile = message["params"]["arguments"]["meta"]["ucp-agent"]["profile"]
        bad_profile = error(422, -32001, {"code": "invalid_profile_url"})
        self.require(profile.startswith("https://"), bad_profile)

    def search(self, catalog):
        filters, limit = catalog.get("filters", {}), catalog["pagination"]["limit"]
        price = filters.get("price", {})
        self.require(catalog["query"] and 1 <= limit <= 50, refusal("Invalid arguments"))
        whole = all(isinstance(bound, int) and bound >= 0 for bound in price.values())
        self.require(whole, refusal("Invalid price"))
        served = filters["ships_to"]["country"] != UNSERVED_COUNTRY
        self.require(served, refusal("Invalid value at /filters/ships_to/country"))
        currency = catalog["context"]["currency"]
        return self.make_up(catalog["query"], price.get("min"), price.get("max"), currency, limit)

    def look_up(self, catalog):
        self.require(1 <= len(catalog["ids"]) <= 50, error(200, -32602, "Too many ids"))
        return [gift for gift in list(self.gifts.values()) if variant_id(gift) in catalog["ids"]]


def variant_id(gift):
    return f"gid://shopify/ProductVariant/{gift.number}"


def product(gift):
    price = {"amount": gift.price, "currency": gift.currency}
    maker = gift.title.split()[0]
    domain = f"{maker.lower()}.example"
    variant = {
        "id": variant_id(gift),
        "title": gift.title,
        "description": {"plain": gift.description},
        "price": price,
        "url": f"https://{domain}/products/gift?variant={gift.number}&_gsid=a%2Fb",
        "availability": {"available": True},
        "seller": {"name": f"{maker} Goods", "domain": domain},
    }
    return {
        "id": f"gid://shopify/p/{gift.number:x}",
        "title": gift.title,
        "description": {"plain": gift.description},
        "price_range": {"min": price, "max": price},
        "media": [{"type": "image", "url": f"https://images.shopify.example/{gift.number}.jpg"}],
        "rating": {"value": 4.5, "scale_max": 5, "count": 120},
        "variants": [variant],
    }
