import asyncio
import socket
from functools import partial

import httpx2
import pytest
import websockets

from benchmarks import faults
from tests.operations.install import SHEET, assert_unharmed, sign_in
from tests.operations.visitor import Visitor

MEGABYTE = b"x" * 1_000_000


@pytest.fixture(scope="module")
def site(make_module_site):
    settings = {"GIFTGENIUS_LEASE_SECONDS": "2", "GIFTGENIUS_RUNS_PER_MINUTE": "4"}
    with faults.running(make_module_site().folder, model_seconds=0.2, **settings) as install:
        yield install


@pytest.mark.parametrize("fault", [faults.kill_server, faults.deploy])
def test_every_turn_ends_once_and_is_shown(site, fault):
    assert_unharmed(faults.endure(site, partial(fault, site), waves=1, visitors=6))


async def test_a_client_past_its_limit_is_told_when_to_come_back(site):
    visitor = Visitor(site.url, "198.51.100.1")
    answers = [await visitor.request("POST", "/", data={"text": "hello"}) for _ in range(5)]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 200, 429]
    assert 1 <= int(answers[-1].headers["Retry-After"]) <= 60


async def test_a_large_socket_message_ends_the_socket(site):
    visitor = Visitor(site.url, "198.51.100.2")
    await visitor.ask()
    async with visitor.socket() as connection:
        await connection.send("x" * 70_000)
        await asyncio.wait_for(connection.wait_closed(), 30)
    assert connection.close_code != websockets.CloseCode.NORMAL_CLOSURE


@pytest.mark.parametrize("cookie", ["", "sessionid=" + "a" * 32])
def test_a_large_body_is_refused_before_it_is_sent(site, cookie):
    head = f"POST /admin/login/ HTTP/1.1\r\nCookie: {cookie}\r\nContent-Length: 2000000\r\n\r\n"
    with socket.create_connection(("127.0.0.1", site.port), timeout=30) as connection:
        connection.sendall(head.encode())
        assert connection.recv(1000).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize("content", [MEGABYTE * 3, [MEGABYTE] * 3], ids=["whole", "chunked"])
def test_a_client_that_sends_it_all_the_same_gets_the_reason(site, content):
    response = httpx2.post(f"{site.url}/mcp", content=content, timeout=30)
    assert response.status_code == 413
    assert "1 MB" in response.text


def test_staff_can_upload_a_large_catalogue(site):
    with sign_in(site) as staff:
        response = staff.post(
            "/admin/catalog/import/add/",
            data={"store": "Large"},
            files={"file": ("large.csv", SHEET.encode() + b"\n" * 2_000_000)},
        )
    assert response.status_code == 302
    assert site.query("SELECT source FROM catalog_import")[-1] == ("large.csv",)
