import html

from tests.support.loopback import Reply
from tests.support.shops.base import FakeShop, minor_per_major

KEYSTRING = "fakekeystring7h2k9d0q4m1x"
SHARED_SECRET = "fakeshared3v8"
INCLUDES = {"Images", "Shop", "User", "Translations", "Videos", "Personalization", "BuyerPrice"}
UNSERVED_COUNTRY = "KP"


def error(status, text, **headers):
    return Reply({"error": text}, status, headers)


class FakeEtsy(FakeShop):
    key = "etsy"
    tool = "search_gifts_etsy"

    def settings(self):
        return {"KEYSTRING": KEYSTRING, "SHARED_SECRET": SHARED_SECRET}

    def route(self, request):
        operations = {"/listings/active": self.search, "/listings/batch": self.batch}
        known = request.method == "GET" and request.path in operations
        self.require(known, Reply("Not found", 404))
        own_key = request.headers["x-api-key"] == f"{KEYSTRING}:{SHARED_SECRET}"
        self.require(own_key, error(403, "Invalid API key"))
        self.count_against_rate(error(429, "Exceeded the rate limit", **{"retry-after": 1}))
        served = request.query.get("buyer_country") != UNSERVED_COUNTRY
        self.require(served, error(400, "Invalid value for buyer_country"))
        listings = self.edit(operations[request.path](request.query))
        return Reply({"count": len(listings), "results": listings})

    def search(self, query):
        limit = int(query.get("limit", 25))
        self.require(1 <= limit <= 100, error(400, "Invalid limit"))
        self.require(query.get("sort_on") == "score", error(400, "That would be newest first"))
        self.require(query.get("is_safe") == "true", error(400, "That would have adult items"))
        currency = query.get("currency", "USD")
        low, high = (
            round(float(query.get(name, 0)) * minor_per_major(currency))
            for name in ("min_price", "max_price")
        )
        gifts = self.make_up(query["keywords"], low, high, currency, limit)
        return [listing(gift) for gift in gifts]

    def batch(self, query):
        numbers = [int(number) for number in query["listing_ids"].split(",")]
        includes = set(query["includes"].split(","))
        self.require(len(numbers) <= 100 and includes <= INCLUDES, error(400, "Invalid batch"))
        gone = ",".join(str(number) for number in numbers if number not in self.gifts)
        self.require(not gone, error(404, f"Missing listing_ids: {gone}."))
        return [listing(self.gifts[number], includes) for number in sorted(numbers)]


def listing(gift, includes=()):
    divisor = minor_per_major(gift.currency)
    price = {"amount": gift.price, "divisor": divisor, "currency_code": gift.currency}
    fields = {
        "listing_id": gift.number,
        "title": html.escape(gift.title),
        "description": html.escape(gift.description),
        "state": "active",
        "quantity": 4,
        "url": f"https://www.etsy.com/listing/{gift.number}/gift?utm_source=api",
        "listing_type": "physical",
        "processing_min": 1,
        "processing_max": 3,
        "price": price,
        "converted_price": None,
    }
    if "Images" in includes:
        fields["images"] = [
            {"rank": rank, "url_570xN": f"https://images.etsy.example/{gift.number}-{rank}.jpg"}
            for rank in (2, 1)
        ]
    if "BuyerPrice" in includes:
        fields["buyer_price"] = {
            "original_price": price,
            "discounted_price": None,
            "shipping_cost": None,
            "is_free_shipping": True,
        }
    return fields
