import asyncio
import threading

import pytest
from asgiref.sync import ThreadSensitiveContext, sync_to_async
from channels.testing import HttpCommunicator, WebsocketCommunicator
from django.core.handlers.asgi import ASGIHandler

from giftgenius.operations import traffic

# Channels tidies connections around each message.
pytestmark = pytest.mark.django_db(transaction=True)


class SlowPages(ASGIHandler):
    def __init__(self):
        self.threads, self.may_answer = set(), asyncio.Event()

    async def __call__(self, scope, receive, send):
        async with ThreadSensitiveContext():
            self.threads.add(await sync_to_async(threading.current_thread)())
            await self.may_answer.wait()
        await send({"type": "http.response.start", "status": 200, "headers": []})
        await send({"type": "http.response.body", "body": b""})


def get(application):
    return asyncio.create_task(HttpCommunicator(application, "GET", "/").get_response(30))


async def test_any_number_of_requests_share_a_few_threads():
    pages = SlowPages()
    lanes = traffic.Lanes(pages)
    requests = [get(lanes) for _ in range(100)]
    pages.may_answer.set()
    assert {response["status"] for response in await asyncio.gather(*requests)} == {200}
    assert 1 < len(pages.threads) <= traffic.LANES


async def test_a_request_too_many_is_told_when_to_come_back(monkeypatch):
    monkeypatch.setattr(traffic, "MAX_REQUESTS_WAITING", 3)
    pages = SlowPages()
    lanes = traffic.Lanes(pages)
    requests = [get(lanes) for _ in range(traffic.LANES + 4)]
    refused = await next(asyncio.as_completed(requests))
    assert refused["status"] == 503
    assert (b"Retry-After", b"5") in refused["headers"]
    pages.may_answer.set()
    statuses = [response["status"] for response in await asyncio.gather(*requests)]
    assert statuses.count(200) == traffic.LANES + 3


async def test_nobody_waits_long_behind_slow_pages(monkeypatch):
    monkeypatch.setattr(traffic, "MAX_WAIT_SECONDS", 0.01)
    pages = SlowPages()
    lanes = traffic.Lanes(pages)
    requests = [get(lanes) for _ in range(traffic.LANES + 1)]
    assert (await next(asyncio.as_completed(requests)))["status"] == 503
    pages.may_answer.set()
    await asyncio.gather(*requests)
    assert (await get(lanes))["status"] == 200


async def stay_open(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    await receive()


@pytest.fixture
async def connect(settings):
    settings.GIFTGENIUS_PROXIES, limit, sockets = 1, traffic.SocketLimit(stay_open), []

    async def connect(address):
        socket = WebsocketCommunicator(limit, "/", headers=[(b"x-forwarded-for", address)])
        accepted, _ = await socket.connect(30)
        sockets.append(socket)
        return socket if accepted else None

    yield connect
    for socket in sockets:
        await socket.disconnect()


async def test_a_socket_too_many_is_refused_until_another_closes(connect, settings):
    settings.GIFTGENIUS_MAX_SOCKETS = 1
    first = await connect(b"192.0.2.1")
    assert not await connect(b"192.0.2.2")
    await first.disconnect()
    assert await connect(b"192.0.2.2")


async def test_one_client_cannot_take_every_socket(connect, monkeypatch):
    monkeypatch.setattr(traffic, "MAX_SOCKETS_FOR_A_CLIENT", 1)
    assert await connect(b"192.0.2.1")
    assert not await connect(b"192.0.2.1")
    assert await connect(b"192.0.2.2")
