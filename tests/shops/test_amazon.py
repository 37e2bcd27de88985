import asyncio
from decimal import Decimal

import pytest

from agents.guard.symptoms import Symptom, ToolFailure
from tests.support.loopback import Reply
from tests.support.shops.amazon import error, invalid


def offer(amount, **fields):
    return {"price": {"money": {"amount": amount, "currency": "USD"}}, **fields}


def with_offers(*offers):
    return lambda item: item["offersV2"].update(listings=list(offers))


@pytest.mark.parametrize("version", ["3.2", "2.1"])
async def test_concurrent_runs_share_one_token(amazon, connect, brief, version):
    amazon.version = version
    shop = connect(amazon)
    answers = await asyncio.gather(*(shop.search(["tea"], brief()) for _ in range(20)))
    assert all(answer.candidates for answer in answers)
    assert amazon.tokens_issued == 1


async def test_a_refused_token_is_renewed_once_for_all_runs(amazon, connect, brief):
    shop = connect(amazon)
    await shop.search(["tea"], brief())
    amazon.tokens.clear()
    answers = await asyncio.gather(*(shop.search(["tea"], brief()) for _ in range(10)))
    assert all(answer.candidates for answer in answers)
    assert amazon.tokens_issued == 2


async def test_an_expired_token_is_never_sent(amazon, connect, brief):
    grant = amazon.grant
    amazon.grant = lambda: grant() | {"expires_in": 0}
    shop = connect(amazon)
    for _ in range(2):
        await shop.search(["tea"], brief())
    assert len({call.headers["Authorization"] for call in amazon.calls}) == 2


async def test_cancelling_the_run_that_fetches_the_token_spares_the_rest(amazon, connect, brief):
    amazon.delay = 0.1
    shop = connect(amazon)
    runs = [asyncio.create_task(shop.search(["tea"], brief())) for _ in range(3)]
    await asyncio.sleep(0.02)
    runs[0].cancel()
    runs[1].cancel()
    assert (await runs[2]).candidates


async def test_a_token_is_never_quoted_in_a_failure(amazon, connect, brief):
    def echo(request):
        return request.path != "/token" and Reply(request.headers["Authorization"], 401)

    for intercept in (echo, lambda request: Reply('{"access_token": "Atc|half')):
        amazon.intercept = intercept
        with pytest.raises(ToolFailure) as raised:
            await connect(amazon).search(["tea"], brief())
        assert "Atc|" not in str(raised.value)
    assert len(amazon.calls) == 2


@pytest.mark.parametrize(
    "setting",
    [
        {"CREDENTIAL_SECRET": "wrong"},
        {"CREDENTIAL_VERSION": "9"},
        {"PARTNER_TAGS": "US=someone-else-20"},
        {"PARTNER_TAGS": "Germany=gifts-de-21"},
    ],
)
async def test_wrong_settings_count_as_refused_credentials(amazon, connect, brief, setting):
    with pytest.raises(ToolFailure) as raised:
        await connect(amazon, **setting).search(["tea"], brief())
    assert raised.value.symptom == Symptom.CREDENTIALS


@pytest.mark.parametrize(
    ("tags", "country"),
    [
        ("gifts-20", "US"),
        (" us = gifts-20; uk: gifts-uk-21, ", "GB"),
        ("IE=gifts-ie-21,US=gifts-20,Narnia=x", "US"),
    ],
)
async def test_partner_tags_are_read_as_people_type_them(amazon, connect, brief, tags, country):
    found = await connect(amazon, PARTNER_TAGS=tags).search(["tea"], brief(country=country))
    assert found.candidates[0].shipping.countries == (country,)


@pytest.mark.parametrize(
    ("reply", "symptom"),
    [
        (invalid("keywords"), Symptom.REFUSED_REQUEST),
        (invalid("partnerTag"), Symptom.CREDENTIALS),
        (error(403, "AccessDenied", reason="AssociateNotEligible"), Symptom.CREDENTIALS),
        (error(429, "Throttle", retryAfterSeconds=20), Symptom.RATE_LIMITED),
        (Reply({"errors": [{"code": "InternalFailure"}]}), Symptom.SERVER_ERROR),
        (Reply({"errors": [{"code": "Unheard-of"}]}), Symptom.WRONG_SHAPE),
    ],
)
async def test_errors_are_told_apart(amazon, connect, brief, reply, symptom):
    amazon.intercept = lambda request: request.path != "/token" and reply
    with pytest.raises(ToolFailure) as raised:
        await connect(amazon).search(["tea"], brief())
    assert (raised.value.symptom, len(amazon.calls)) == (symptom, 1)


@pytest.mark.parametrize(
    "reply",
    [
        Reply({"__type": "com.amazon.creators#ResourceNotFoundException"}, 404),
        Reply({"errors": [{"code": "NoResults", "message": "None."}]}),
        Reply({"searchResult": {"totalResultCount": 0}}),
    ],
)
async def test_every_spelling_of_nothing_found_is_healthy(amazon, connect, brief, reply):
    amazon.intercept = lambda request: request.path != "/token" and reply
    assert not (await connect(amazon).search(["tea"], brief())).candidates


async def test_the_price_is_the_featured_one_off_offer(amazon, first):
    offers = with_offers(
        offer(9, type="SUBSCRIBE_AND_SAVE", isBuyBoxWinner=True),
        offer(10, dealDetails={"accessType": "PRIME_EXCLUSIVE"}, isBuyBoxWinner=True),
        offer(12),
        offer(19.99, isBuyBoxWinner=True, availability={"type": "OUT_OF_STOCK"}),
    )
    candidate = await first(amazon, offers)
    assert (candidate.price, candidate.in_stock) == (Decimal("19.99"), False)


@pytest.mark.parametrize(
    "change",
    [
        lambda item: item.pop("offersV2"),
        with_offers(offer(20, violatesMAP=True)),
        with_offers(offer(20, dealDetails={"accessType": "PRIME_EARLY_ACCESS"})),
        lambda item: item["itemInfo"].update(
            productInfo={"isAdultProduct": {"displayValue": True}}
        ),
    ],
    ids=["no offer", "hidden price", "prime only", "adult"],
)
async def test_what_cannot_be_offered_is_left_out_without_alarm(amazon, first, change):
    assert await first(amazon, change) is None


async def test_links_keep_the_marketplace_and_its_tag(amazon, connect, brief):
    shop = connect(amazon)
    candidate = (await shop.search(["tea"], brief(country="DE", currency="EUR"))).candidates[0]
    link = f"https://www.amazon.de/dp/{candidate.id[-10:]}?tag=gifts-de-21"
    assert candidate.purchase_url == f"{link}&linkCode=osi&th=1"
    assert shop.plain_link(candidate.id, "tea", brief()) == link
    assert amazon.calls[0].json["maxPrice"] == 5000


async def test_deals_are_asked_about_and_one_for_everyone_counts(amazon, first):
    candidate = await first(amazon, with_offers(offer(8, dealDetails={"accessType": "ALL"})))
    assert candidate.price == 8
    assert "offersV2.listings.dealDetails" in amazon.requests[-1].json["resources"]
