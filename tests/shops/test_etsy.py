from decimal import Decimal

import pytest

from agents.guard.symptoms import Symptom, ToolFailure
from tests.support.loopback import Reply


def money(amount, currency="USD"):
    return {"amount": amount, "divisor": 100, "currency_code": currency}


async def test_all_queries_share_one_batch_call(etsy, connect, brief):
    found = await connect(etsy).search(["tea", "chess"], brief(country="CA"))
    assert [call.path for call in etsy.calls] == ["/listings/active"] * 2 + ["/listings/batch"]
    assert {call.query["buyer_country"] for call in etsy.calls} == {"CA"}
    assert all(candidate.image_url.endswith("-1.jpg") for candidate in found.candidates)


@pytest.mark.parametrize(
    ("country", "buyer", "price", "shipping"),
    [
        ("US", {"shipping_cost": money(450)}, "24", Decimal("4.5")),
        ("US", {"discounted_price": money(1999), "is_free_shipping": True}, "19.99", 0),
        ("US", {"shipping_cost": None, "is_free_shipping": False}, "24", None),
        ("US", {"shipping_cost": money(450, "EUR")}, "24", None),
        ("GB", {"shipping_cost": money(450)}, "24", 0),
    ],
)
async def test_the_price_is_what_the_buyer_pays(etsy, first, country, buyer, price, shipping):
    buyer = {"original_price": money(2400), **buyer}
    candidate = await first(etsy, lambda item: item.update(buyer_price=buyer), country=country)
    assert (candidate.price, candidate.shipping.cost) == (Decimal(price), shipping)


async def test_dispatch_time_is_never_a_promise_of_arrival(etsy, first):
    shipping = (await first(etsy, lambda item: item.update(processing_min=5))).shipping
    assert (shipping.min_days, shipping.max_days) == (5, None)


async def test_a_download_is_digital(etsy, first):
    assert (await first(etsy, lambda item: item.update(listing_type="download"))).form == "digital"


async def test_a_sold_listing_is_out_of_stock(etsy, first):
    assert (await first(etsy, lambda item: item.update(state="sold_out"))).in_stock is False


async def test_only_whole_entities_are_decoded(etsy, first):
    candidate = await first(etsy, lambda item: item.update(title="Mum&#39;s mug&notebook &lt;3"))
    assert candidate.title == "Mum's mug&notebook <3"


@pytest.mark.parametrize(
    "reply", [Reply({"error": "Not found"}, 404), Reply("", 429, {"retry-after": 30})]
)
async def test_listings_stand_without_pictures_if_the_batch_is_refused(etsy, connect, brief, reply):
    etsy.intercept = lambda request: request.path == "/listings/batch" and reply
    found = await connect(etsy).search(["tea"], brief())
    assert [candidate.image_url for candidate in found.candidates] == [""] * 6


async def test_a_broken_batch_call_is_not_hidden(etsy, connect, brief):
    etsy.intercept = lambda request: request.path == "/listings/batch" and Reply("", 500)
    with pytest.raises(ToolFailure) as raised:
        await connect(etsy).search(["tea"], brief())
    assert raised.value.symptom == Symptom.SERVER_ERROR


async def test_the_price_filter_is_wide_enough_in_either_currency(etsy, connect, brief):
    await connect(etsy).search(["tea"], brief(currency="JPY", budget_min=3000, budget_max=5000))
    query = etsy.calls[0].query
    assert 10 < float(query["min_price"]) < 50
    assert query["max_price"] == "5000"


@pytest.mark.parametrize("secret", ["wrong", "“pasted”"])
async def test_a_wrong_secret_counts_and_is_not_quoted(etsy, connect, brief, secret):
    with pytest.raises(ToolFailure) as raised:
        await connect(etsy, SHARED_SECRET=secret).search(["tea"], brief())
    assert raised.value.symptom == Symptom.CREDENTIALS
    assert secret not in str(raised.value)
