"""A site with a token, host names, a rate limit and a model that can be held up."""

import asyncio
import itertools
import threading

import httpx2
import pytest
from mcp import MCPError

from agents.guard.symptoms import Symptom
from tests.mcp.support import PROTOCOLS, Progress, ask, connect, error, gift_ids, read, result
from tests.support.loopback import BROKEN_REPLIES, PLANTED_HOST, PLANTED_SECRET
from tests.support.model_server import ModelServer

TOKEN = "correct-horse-battery"
NIECE = "my niece, 6, loves unicorns, up to $25"
PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
RUNS_PER_MINUTE = 3

_addresses = (f"192.0.2.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def model():
    with ModelServer() as server:
        yield server


@pytest.fixture(scope="module")
def site(make_module_site, model):
    return make_module_site(
        GIFTGENIUS_MCP_TOKEN=TOKEN,
        GIFTGENIUS_ALLOWED_HOSTS="gifts.example,.shops.example",
        GIFTGENIUS_RUNS_PER_MINUTE=str(RUNS_PER_MINUTE),
        GIFTGENIUS_PROXIES="1",
        GIFTGENIUS_TURN_SECONDS="60",
        GIFTGENIUS_MODEL_SECONDS="40",
        **model.environ,
    ).start()


def new_caller(site, mode="auto"):
    """With an allowance of its own, as if a proxy had named it."""
    headers = {"Authorization": f"Bearer {TOKEN}", "X-Forwarded-For": next(_addresses)}
    return connect(site, mode, headers)


def post(site, body=PING, **headers):
    headers = {"Authorization": f"Bearer {TOKEN}", **headers}
    accept = {"Accept": "application/json, text/event-stream"}
    return httpx2.post(
        f"{site.url}/mcp", json=body, headers=accept | headers, timeout=60, trust_env=False
    )


@pytest.mark.parametrize(
    "authorization", ["", "Bearer", "Bearer wrong", f"Bearer {TOKEN}x", f"Basic {TOKEN}", b"\xe9"]
)
def test_it_needs_the_token(site, authorization):
    response = post(site, Authorization=authorization)
    assert response.status_code == 401
    assert response.headers["WWW-Authenticate"].startswith("Bearer")


async def test_a_client_without_the_token_is_told_what_is_missing(site):
    with pytest.RaisesGroup(pytest.RaisesExc(MCPError, match="Bearer"), flatten_subgroups=True):
        async with connect(site, "legacy"):
            pass


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Authorization": f"bearer {TOKEN}"}, 200),
        ({"Host": "gifts.example"}, 200),
        ({"Host": "EU.shops.example:8443"}, 200),
        ({"Host": "[::1]:8000"}, 200),
        ({"Host": "other.example"}, 421),
        ({"Host": "gifts.example.other.example"}, 421),
        ({"Origin": "https://eu.shops.example"}, 200),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_hosts_and_origins_follow_the_allowed_hosts(site, headers, status):
    assert post(site, **headers).status_code == status


def test_an_oversized_body_is_refused(site):
    refused = post(site, PING | {"params": {"padding": "x" * 200_000}})
    assert refused.status_code == 413
    assert "4,000 characters" in refused.json()["error"]["message"]


async def test_the_rate_limit_is_a_kind_error_that_names_the_wait(site):
    async with new_caller(site) as client, new_caller(site) as neighbour:
        error(await ask(client, " "))  # mistakes are free
        run_id = result(await ask(client, NIECE))["runId"]
        for _ in range(RUNS_PER_MINUTE - 1):
            latest = await ask(client, "show others", run_id)

        for refused in (await ask(client, NIECE), await ask(client, "cheaper", run_id)):
            assert "try again in a minute" in error(refused) and " seconds." in error(refused)
        assert result(await read(client, run_id)) == result(latest)
        assert gift_ids(await ask(neighbour, NIECE))


@pytest.mark.parametrize("mode", PROTOCOLS)
async def test_a_client_that_goes_away_comes_back_to_its_run(site, model, mode):
    go_on = threading.Event()
    model.script = [model.play_well, lambda body: go_on.wait(30) and model.play_well(body)]
    progress = Progress()
    async with new_caller(site, mode) as client:
        call = asyncio.create_task(ask(client, NIECE, progress_callback=progress))
        while len(progress) < 2 and not call.done():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        assert call.cancel()

    async with new_caller(site, mode) as client:
        assert result(await read(client, progress.run_id))["status"] == "running"
        too_early = error(await ask(client, "cheaper", progress.run_id))
        assert "was not applied" in too_early and "send the same userGoal again" in too_early
        go_on.set()
        while (found := result(await read(client, progress.run_id)))["status"] == "running":  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert (found["status"], found["planner"]) == ("completed", "model")


async def test_a_broken_model_gives_a_notice_and_none_of_its_detail(site, model):
    model.script = [BROKEN_REPLIES[Symptom.SERVER_ERROR]] * 2
    async with new_caller(site) as client:
        reply = await ask(client, NIECE)

    found, everything = result(reply), reply.model_dump_json()
    assert (found["status"], found["stoppedBy"]) == ("completed", "model_unavailable")
    assert found["notices"][0]["message"] in reply.content[0].text
    assert PLANTED_HOST not in everything and PLANTED_SECRET not in everything
