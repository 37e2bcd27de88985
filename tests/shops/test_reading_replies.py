import asyncio
import json
from decimal import Decimal

import httpx2
import pytest

from agents.guard.http import excerpt, failure_for_status, parse_json, read_json, read_text
from agents.guard.symptoms import Symptom, ToolFailure
from tests.support.loopback import FAULTS, PLANTED_SECRET, Loopback, Reply


class Prices(Loopback):
    def handle(self, request):
        return Reply('\ufeff{"title": "Mug: 404 Not Found", "price": 19.90}')


async def fetch(server):
    async with (
        httpx2.AsyncClient(verify=False) as client,
        client.stream("GET", server.url) as reply,
    ):
        if reply.is_error:
            raise failure_for_status(reply.status_code, await read_text(reply))
        return await read_json(reply, stall_seconds=0.5)


async def test_prices_keep_their_exact_value():
    with Prices() as server:
        assert await fetch(server) == {"title": "Mug: 404 Not Found", "price": Decimal("19.90")}


@pytest.mark.parametrize(
    "fault", sorted(set(FAULTS) - {Symptom.CONNECTION, Symptom.TIMEOUT, Symptom.WRONG_SHAPE})
)
async def test_a_broken_reply_is_named_by_its_symptom(fault):
    with Prices() as server, pytest.raises(ToolFailure) as raised:
        server.fault = fault
        await fetch(server)
    assert raised.value.symptom == fault


@pytest.mark.parametrize(
    ("fault", "error"),
    [(Symptom.CONNECTION, httpx2.TransportError), (Symptom.TIMEOUT, TimeoutError)],
)
async def test_a_missing_reply_is_left_to_the_guard(fault, error):
    with Prices() as server, pytest.raises(error):
        server.fault = fault
        await asyncio.wait_for(fetch(server), 0.5)


def test_json_is_cut_off_wherever_it_is_cut():
    whole = json.dumps({"a": [True, None, -1.5e-30, {"b": 'Tea "for" 2 🎁 <html>'}], "c": False})
    for length in range(1, len(whole)):
        with pytest.raises(ToolFailure) as raised:
            parse_json(whole[:length])
        assert raised.value.symptom == Symptom.CUT_OFF_JSON, whole[:length]


@pytest.mark.parametrize(
    ("body", "symptom"),
    [
        (" \n", Symptom.EMPTY),
        ("null", Symptom.EMPTY),
        ("[object Object]", Symptom.BAD_OBJECT),
        ('"[object Object]"', Symptom.BAD_OBJECT),
        ("<shop.Reply object at 0x7f3a2c1d9e50>", Symptom.BAD_OBJECT),
        ("OK", Symptom.WRONG_SHAPE),
        pytest.param("[" * 100_000, Symptom.WRONG_SHAPE, id="deep"),
    ],
)
def test_a_body_that_is_not_data_is_named_by_its_symptom(body, symptom):
    with pytest.raises(ToolFailure) as raised:
        parse_json(body)
    assert raised.value.symptom == symptom


@pytest.mark.parametrize("status", [400, 413, 414, 422, 429])
def test_statuses_that_a_visitor_can_cause_do_not_count(status):
    assert not failure_for_status(status, "").counts


@pytest.mark.parametrize("status", [301, 401, 403, 404, 500, 503])
def test_other_statuses_count(status):
    assert failure_for_status(status, "").counts


def test_an_excerpt_never_ends_in_half_a_secret():
    assert PLANTED_SECRET[:5] not in excerpt("x " * 995 + PLANTED_SECRET)
