import asyncio
import re
import threading
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from functools import partial

import httpx2
import pytest

from agents.guard import http
from agents.guard.symptoms import Symptom, ToolFailure
from agents.shops import connection, live_shops, replies
from tests.support.loopback import FAULTS, Reply
from tests.support.shops import FAKE_SHOPS


def mentions(request, word):
    return word in f"{request.query} {request.body}"


async def test_a_default_install_has_no_shop_set_up():
    shops = live_shops({})
    assert [shop.name for shop in shops] == list(FAKE_SHOPS)
    assert [await shop.is_set_up() for shop in shops] == [False] * 3


async def test_a_shops_settings_turn_on_that_shop_alone(fake):
    assert [shop.name for shop in live_shops(fake.environ) if await shop.is_set_up()] == [fake.tool]


def test_each_shop_says_how_long_its_data_may_be_kept():
    assert [shop.keep_for / timedelta(hours=1) for shop in live_shops({})] == [1, 6, 0]


def test_the_operator_can_reword_a_notice(fake, connect):
    assert connect(fake, NOTICE="Today's wording").notice == "Today's wording"


async def test_a_search_gives_the_shops_own_text_and_prices(fake, connect, brief):
    found = await connect(fake).search(["mum's tea & cake", "chess"], brief())

    assert [(c.title, c.price * 100) for c in found.candidates if "Chess" in c.title] == [
        (gift.title, gift.price) for gift in fake.gifts.values() if "Chess" in gift.title
    ]
    assert {c.title for c in found.candidates} == {gift.title for gift in fake.gifts.values()}
    assert [c.query for c in found.candidates] == ["mum's tea & cake"] * 6 + ["chess"] * 6
    for candidate in found.candidates:
        assert re.fullmatch(rf"{fake.key}:[\w:]+", candidate.id)
        assert candidate.in_stock and candidate.description and candidate.image_url


@pytest.mark.parametrize(
    ("country", "currency", "low", "high"),
    [("DE", "EUR", 20, 40), ("JP", "JPY", 3000, 5000), ("US", "GBP", 10, 30)],
)
async def test_budgets_are_sent_and_read_in_the_right_units(
    fake, connect, brief, country, currency, low, high
):
    wishes = brief(country=country, currency=currency, budget_min=low, budget_max=high)
    found = await connect(fake).search(["tea"], wishes)
    assert len(found.candidates) >= 2
    assert all(low / 2 < candidate.price < high * 2 for candidate in found.candidates)


async def test_the_budget_holds_when_the_shop_ignores_it(fake, connect, brief):
    make_up = fake.make_up
    fake.make_up = lambda words, low, high, *rest: make_up(words, 0, 10_000, *rest)
    found = await connect(fake).search(["tea"], brief())
    assert [candidate.price for candidate in found.candidates] == [50, 40]


async def test_no_matches_is_a_healthy_answer(fake, connect, brief):
    fake.sold_out = True
    found = await connect(fake).search(["tea"], brief())
    assert (found.candidates, found.dropped, len(fake.calls)) == ([], [], 1)


async def test_a_country_that_is_not_served_is_an_empty_result(fake, connect, brief):
    assert not (await connect(fake).search(["tea"], brief(country="KP"))).candidates


async def test_nothing_a_visitor_types_makes_a_search_fail(fake, connect, brief):
    shop = connect(fake)
    words = ["", "🎁", "\ud800\x00\r\n", "x" * 9000, "<script>' OR 1=1--", "[object Object]"]
    for query in [*words, "Traceback (most recent call last):", "rate limit profile_malformed"]:
        assert not (await shop.search([query], brief())).dropped
    for budget in ("0", "0.001", "1e9"):
        for currency in ("USD", "KWD", "XXX"):
            amount = Decimal(budget)
            wishes = brief(budget_min=amount, budget_max=amount, currency=currency)
            assert not (await shop.search(["tea"], wishes)).dropped
    assert not any(mentions(call, "<") or mentions(call, "1=1") for call in fake.calls)


@pytest.mark.parametrize("words", ["चाय का कप", "お茶", "thé d’été", "LEGO 10281"])
async def test_words_in_any_script_reach_the_shop(fake, connect, brief, words):
    found = await connect(fake).search([words], brief())
    assert words.casefold() in found.candidates[0].title.casefold()


async def test_bad_items_are_dropped_and_good_ones_kept(fake, connect, brief):
    fake.edit = lambda items: ["[object Object]", None, {"title": 7}, *items]
    found = await connect(fake).search(["tea"], brief())
    assert len(found.candidates) == 6
    assert len(found.dropped) >= 3


@pytest.mark.parametrize(("count", "fails"), [(1, False), (6, True)])
async def test_only_a_whole_page_of_bad_items_is_a_failure(fake, connect, brief, count, fails):
    fake.edit = lambda items: [{"name": "Tea"}] * count
    with pytest.raises(ToolFailure, match="wrong_shape") if fails else nullcontext():
        assert (await connect(fake).search(["tea"], brief())).dropped


async def test_an_item_at_no_price_is_left_out_without_alarm(fake, connect, brief):
    make_up = fake.make_up
    fake.make_up = lambda *search: [replace(gift, price=0) for gift in make_up(*search)]
    found = await connect(fake).search(["tea"], brief())
    assert (found.candidates, found.dropped) == ([], [])


async def test_a_look_up_gives_todays_details_of_what_is_left(fake, connect, brief):
    shop = connect(fake)
    before = (await shop.search(["tea", "chess"], brief())).candidates
    gifts = {gift.title: gift for gift in fake.gifts.values()}
    del fake.gifts[gifts[before[0].title].number]
    gifts[before[1].title].price = 7700

    after = (await shop.look_up([candidate.id for candidate in before], brief())).candidates

    assert [candidate.id for candidate in after] == [candidate.id for candidate in before[1:]]
    assert after[0] == before[1].model_copy(update={"price": 77, "query": ""})
    assert not (await shop.look_up([before[0].id], brief())).candidates


@pytest.mark.parametrize("fault", sorted(set(FAULTS) - {Symptom.CONNECTION, Symptom.TIMEOUT}))
async def test_each_fault_is_named_by_its_symptom(fake, connect, brief, fault, monkeypatch):
    shop = connect(fake)
    await shop.search(["tea"], brief())  # so that it is the search that breaks, not the token
    if fault is Symptom.STALLED:
        monkeypatch.setattr(connection, "read_text", partial(http.read_text, stall_seconds=0.1))
    fake.fault = fault
    with pytest.raises(ToolFailure) as raised:
        await shop.search(["tea", "chess"], brief())
    assert raised.value.symptom == fault


async def test_a_trace_inside_sound_json_is_recognised(fake, connect, brief):
    trace = 'Traceback (most recent call last):\n  File "a.py", line 1, in b\nKeyError: 1'
    fake.intercept = lambda request: request.path != "/token" and Reply({"error": trace})
    with pytest.raises(ToolFailure) as raised:
        await connect(fake).search(["tea"], brief())
    assert raised.value.symptom == Symptom.STACK_TRACE


async def test_a_wrong_address_is_not_an_empty_result(fake, connect, brief):
    fake.intercept = lambda request: request.path != "/token" and Reply({"message": "?"}, 404)
    with pytest.raises(ToolFailure) as raised:
        await connect(fake).search(["tea"], brief())
    assert raised.value.counts


async def test_one_failed_query_leaves_the_others_answers(fake, connect, brief):
    fake.intercept = lambda request: mentions(request, "chess") and Reply("", 500)
    found = await connect(fake).search(["chess", "tea"], brief())
    assert {candidate.query for candidate in found.candidates} == {"tea"}


async def test_one_hanging_query_leaves_the_others_answers(fake, connect, brief, monkeypatch):
    monkeypatch.setattr(replies, "STRAGGLER_SECONDS", 0.05)
    finished = threading.Event()
    fake.intercept = lambda request: mentions(request, "chess") and not finished.wait(10)
    found = await connect(fake).search(["chess", "tea"], brief())
    finished.set()
    assert {candidate.query for candidate in found.candidates} == {"tea"}


async def test_all_shops_and_queries_are_in_flight_together(connect, brief):
    all_arrived = threading.Barrier(9, timeout=10)

    def hold(request):
        if mentions(request, "gift"):
            all_arrived.wait()

    with ExitStack() as stack:
        fakes = [stack.enter_context(fake()) for fake in FAKE_SHOPS.values()]
        for fake in fakes:
            fake.intercept = lambda request: hold(request) if request.path != "/token" else None
        queries = ["red gift", "blue gift", "green gift", "fourth gift"]
        found = await asyncio.gather(*(connect(fake).search(queries, brief()) for fake in fakes))
    assert [len(each.candidates) for each in found] == [18, 18, 18]


async def test_a_dead_shop_is_a_transport_error_for_the_guard(fake, connect, brief):
    shop = connect(fake)
    await shop.search(["tea"], brief())
    fake.fault = Symptom.CONNECTION
    with pytest.raises(httpx2.TransportError):
        await shop.search(["tea"], brief())


async def test_connections_are_reused_without_cookies(fake, connect, brief):
    route = fake.route
    fake.route = lambda request: Reply(route(request).body, headers={"Set-Cookie": "visitor=1"})
    shop = connect(fake)
    for _ in range(3):
        await shop.search(["tea"], brief())
    assert fake.connections == 1
    assert not any("Cookie" in request.headers for request in fake.requests)


def test_a_shop_serves_one_event_loop_after_another(fake, connect, brief):
    shop, clients = connect(fake), len(connection._clients)
    for _ in range(2):
        assert asyncio.run(shop.search(["tea"], brief())).candidates
    assert len(connection._clients) == clients
