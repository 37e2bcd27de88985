from urllib.parse import parse_qsl

from tests.support.loopback import Reply
from tests.support.shops.base import FakeShop, minor_per_major

CREDENTIAL_ID = "amzn1.application-oa2-client.fake"
CREDENTIAL_SECRET = "amzn1.oa2-cs.v1.fake-5d1e8a"
MARKETPLACES = {  # country, partner tag, currency
    "www.amazon.com": ("US", "gifts-20", "USD"),
    "www.amazon.co.uk": ("GB", "gifts-uk-21", "GBP"),
    "www.amazon.de": ("DE", "gifts-de-21", "EUR"),
    "www.amazon.co.jp": ("JP", "gifts-22", "JPY"),
}


def error(status, kind, **fields):
    return Reply({"type": f"{kind}Exception", "message": "The request failed.", **fields}, status)


def invalid(field):
    return error(400, "Validation", reason="FieldValidationFailed", fieldList=[{"name": field}])


class FakeAmazon(FakeShop):
    key = "amazon"
    tool = "search_gifts_amazon"
    version = "3.1"

    def settings(self):
        return {
            "AUTH_URL": f"{self.url}/token",
            "CREDENTIAL_ID": CREDENTIAL_ID,
            "CREDENTIAL_SECRET": CREDENTIAL_SECRET,
            "CREDENTIAL_VERSION": self.version,
            "PARTNER_TAGS": ",".join(f"{place}={tag}" for place, tag, _ in MARKETPLACES.values()),
        }

    def route(self, request):
        if request.path == "/token":
            return self.token(request)
        operations = {"/catalog/v1/searchItems": self.search, "/catalog/v1/getItems": self.get}
        known = request.method == "POST" and request.path in operations
        self.require(known, error(400, "Validation", reason="UnknownOperation"))
        suffix = f", Version {self.version}" if self.version < "3" else ""
        valid = [f"Bearer {token}{suffix}" for token in self.tokens]
        expired = error(401, "Unauthorized", reason="TokenExpired")
        self.require(request.headers["Authorization"] in valid, expired)
        named = "Agent/" in request.headers["User-Agent"]
        self.require(named, error(403, "AccessDenied", reason="Other"))
        self.count_against_rate(error(429, "Throttle", retryAfterSeconds=1))
        marketplace = request.headers["x-marketplace"]
        self.require(marketplace in MARKETPLACES, invalid("x-marketplace"))
        own_tag = request.json.get("partnerTag") == MARKETPLACES[marketplace][1]
        self.require(own_tag, error(400, "Validation", reason="InvalidPartnerTag"))
        return operations[request.path](request.json, marketplace)

    def token(self, request):
        old = self.version < "3"
        kind = "application/x-www-form-urlencoded" if old else "application/json"
        self.require(request.headers["Content-Type"] == kind, Reply({"error": "bad_request"}, 400))
        grant = dict(parse_qsl(request.body.decode())) if old else request.json
        expected = {
            "grant_type": "client_credentials",
            "client_id": CREDENTIAL_ID,
            "client_secret": CREDENTIAL_SECRET,
            "scope": "creatorsapi/default" if old else "creatorsapi::default",
        }
        self.require(grant == expected, Reply({"error": "invalid_client"}, 400))
        return Reply(self.grant())

    def search(self, body, marketplace):
        words, count = body.get("keywords", ""), body.get("itemCount", 10)
        self.require(0 < len(words) <= 1000, invalid("keywords"))
        self.require(1 <= count <= 10, invalid("itemCount"))
        for name in body.keys() & {"minPrice", "maxPrice"}:
            self.require(isinstance(body[name], int) and 1 <= body[name] < 2**31, invalid(name))
        currency = MARKETPLACES[marketplace][2]
        gifts = self.make_up(words, body.get("minPrice"), body.get("maxPrice"), currency, count)
        nothing = error(404, "ResourceNotFound", resourceType="SearchResult", resourceId=words)
        self.require(gifts, nothing)
        items = self.items(gifts, body, marketplace)
        return Reply({"searchResult": {"totalResultCount": len(items), "items": items}})

    def get(self, body, marketplace):
        asins = body.get("itemIds", [])
        self.require(1 <= len(asins) <= 10, invalid("itemIds"))
        gifts = [gift for gift in list(self.gifts.values()) if asin(gift) in asins]
        reply = {"itemsResult": {"items": self.items(gifts, body, marketplace)}} if gifts else {}
        if len(gifts) < len(asins):
            reply["errors"] = [{"code": "ItemNotAccessible", "message": "An item is gone."}]
        return Reply(reply)

    def items(self, gifts, body, marketplace):
        resources = body.get("resources", [])
        return self.edit([item(gift, resources, marketplace) for gift in gifts])


def asin(gift):
    return f"B0{gift.number:08X}"


def item(gift, resources, marketplace):
    """Only the resources that were asked for are sent."""

    def asked(prefix, parts):
        return {name: part for name, part in parts.items() if f"{prefix}.{name}" in resources}

    money = {"amount": gift.price / minor_per_major(gift.currency), "currency": gift.currency}
    info = {
        "title": {"displayValue": gift.title},
        "features": {"displayValues": [gift.description, "Comes in a gift box."]},
    }
    offer = {
        "price": {"money": money},
        "availability": {"type": "IN_STOCK"},
        "isBuyBoxWinner": True,
    }
    image = {"large": {"url": f"https://images.amazon.example/{asin(gift)}.jpg"}}
    tag = MARKETPLACES[marketplace][1]
    return {
        "asin": asin(gift),
        "detailPageURL": f"https://{marketplace}/dp/{asin(gift)}?tag={tag}&linkCode=osi&th=1",
        "itemInfo": asked("itemInfo", info),
        "images": {"primary": asked("images.primary", image)},
        "offersV2": {"listings": [asked("offersV2.listings", offer)]},
    }
