from decimal import Decimal

import pytest

from agents.guard.symptoms import Symptom, ToolFailure
from agents.shops import live_shops
from tests.support.shops.shopify import CLIENT, error, refusal, result


def variant(number, amount, available=True):
    return {
        "id": f"gid://shopify/ProductVariant/{number}",
        "price": {"amount": amount, "currency": "USD"},
        "url": f"https://seller{number}.example/tea",
        "seller": {"name": f"Seller {number}"},
        "availability": {"available": available},
    }


def several_sellers(product):
    product["variants"] = [
        variant(1, 500),
        variant(2, 2100, available=False),
        variant(3, 4000),
        variant(4, 2599),
    ]


@pytest.mark.parametrize(("value", "on"), [("true", True), (" True", True), ("false", False)])
async def test_one_setting_turns_it_on(value, on):
    assert await live_shops({"GIFTGENIUS_SHOPIFY": value})[2].is_set_up() is on


async def test_price_link_and_seller_come_from_the_cheapest_variant_that_fits(shopify, first):
    candidate = await first(shopify, several_sellers, budget_min=20)
    assert (candidate.id, candidate.price) == ("shopify:4", Decimal("25.99"))
    assert (candidate.shop, candidate.purchase_url) == ("Seller 4", "https://seller4.example/tea")


async def test_a_description_may_come_as_markdown_alone(shopify, first):
    candidate = await first(shopify, lambda item: item.update(description={"markdown": "Green."}))
    assert candidate.description == "Green."


async def test_a_rejected_gift_does_not_return_as_another_variant(shopify, first):
    assert (await first(shopify, several_sellers, excluded_ids={"shopify:3"})).id == "shopify:3"


async def test_a_look_up_keeps_the_variant_that_was_shown(shopify, connect, brief):
    product = {"title": "Tea", "variants": [variant(1, 500), variant("3?shop=9", 4000)]}
    shopify.intercept = lambda request: result(structuredContent={"products": [product]})
    shop = connect(shopify)
    [shown] = (await shop.search(["tea"], brief(budget_min=20))).candidates
    [again] = (await shop.look_up([shown.id], brief())).candidates
    assert (again.id, again.price) == (shown.id, 40)
    asked = shopify.calls[1].json["params"]["arguments"]["catalog"]["ids"]
    assert asked == ["gid://shopify/ProductVariant/3?shop=9"]


@pytest.mark.parametrize(
    ("currency", "sent"), [("HUF", 500_000), ("JPY", 5000), ("KWD", 5_000_000)]
)
async def test_minor_units_follow_iso_4217(shopify, connect, brief, currency, sent):
    await connect(shopify).search(["tea"], brief(currency=currency, budget_max=5000))
    assert shopify.calls[0].json["params"]["arguments"]["catalog"]["filters"]["price"] == {
        "max": sent
    }


async def test_a_description_in_html_becomes_text(shopify, first):
    html = {"html": "<style>p{}</style><p>Tea &amp; cake.</p><p>For two.</p>"}
    candidate = await first(shopify, lambda product: product.update(description=html))
    assert candidate.description == "Tea & cake. For two."


async def test_an_answer_given_only_as_text_is_read(shopify, connect, brief):
    shopify.structured = False
    assert len((await connect(shopify).search(["tea"], brief())).candidates) == 6


async def test_a_profile_that_shopify_cannot_fetch_counts(shopify, connect, brief):
    with pytest.raises(ToolFailure) as raised:
        await connect(shopify, PROFILE_URL="profile.json").search(["tea"], brief())
    assert raised.value.symptom == Symptom.CREDENTIALS


@pytest.mark.parametrize(
    ("reply", "symptom"),
    [
        (refusal("Invalid query: rate limit ECONNREFUSED"), Symptom.REFUSED_REQUEST),
        (refusal("Invalid query 'tea': a.php on line 3"), Symptom.REFUSED_REQUEST),
        (refusal('File "search.py", line 3, in find'), Symptom.STACK_TRACE),
        (error(200, -32602, "Invalid query: rate limit"), Symptom.REFUSED_REQUEST),
        (error(200, -32603, "Internal error"), Symptom.SERVER_ERROR),
        (error(200, -32601, "No such tool"), Symptom.WRONG_SHAPE),
        (error(424, -32001, {"code": "profile_unreachable"}), Symptom.CREDENTIALS),
        (error(429, -32000, {"retry_after": 30}), Symptom.RATE_LIMITED),
    ],
)
async def test_errors_are_told_apart(shopify, connect, brief, reply, symptom):
    shopify.intercept = lambda request: reply
    with pytest.raises(ToolFailure) as raised:
        await connect(shopify).search(["tea"], brief())
    assert (raised.value.symptom, len(shopify.calls)) == (symptom, 1)


async def test_the_optional_token_is_sent_and_renewed(shopify, connect, brief):
    shop = connect(shopify, **{name.upper(): value for name, value in CLIENT.items()})
    await shop.search(["tea"], brief())
    shopify.tokens.clear()
    assert (await shop.search(["tea"], brief())).candidates
    assert shopify.calls[-1].headers["Authorization"] == f"Bearer {shopify.tokens[0]}"
