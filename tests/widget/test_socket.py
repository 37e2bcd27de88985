import pytest
from asgiref.sync import sync_to_async
from channels.testing import WebsocketCommunicator

from agents.domain.profile import Profile
from agents.run.journal import Progress
from agents.run.state import SourceState
from giftgenius.runs.actions import start_run
from giftgenius.runs.events import publish_change, publish_progress
from giftgenius.runs.models import Run
from giftgenius.widget.consumers import GONE, RunConsumer
from giftgenius.widget.routing import sockets
from giftgenius.widget.visitors import COOKIE, owner_for
from tests.widget.visitor import REQUEST

pytestmark = pytest.mark.django_db(transaction=True)

TOKEN, OTHER = "5e" * 32, "6f" * 32
PATIENCE = 30
SEARCHING = Progress(
    phase="search",
    profile=Profile(),
    sources={
        "search_gifts": SourceState(state="found", count=14),
        "search_gifts_local_store": SourceState(state="searching"),
    },
)


async def a_run(text=REQUEST, channel=Run.Channel.WEB):
    return await sync_to_async(start_run)(text, channel=channel, owner=owner_for(TOKEN))


def socket_to(run, cookie=TOKEN, origin="http://localhost:8000", protocols=None, query=""):
    headers = {"host": "localhost:8000", "origin": origin, "cookie": f"{COOKIE}={cookie}"}
    encoded = [(name.encode(), text.encode()) for name, text in headers.items() if text]
    return WebsocketCommunicator(sockets, f"/runs/{run.id}/socket/{query}", encoded, protocols)


async def watching(run, **options):
    socket = socket_to(run, **options)
    assert (await socket.connect(PATIENCE))[0]
    assert f'data-revision="{run.revision}"' in await socket.receive_from(PATIENCE)
    return socket


@pytest.mark.parametrize(
    "options",
    [
        {"cookie": OTHER},
        {"cookie": ""},
        {"origin": "https://elsewhere.example"},
        {"origin": "http://localhost:9000"},
        {"origin": "null"},
        {"origin": ""},
        {"protocols": ["giftgenius", OTHER]},
    ],
)
async def test_it_refuses_another_browser_and_another_origin(options):
    socket = socket_to(await a_run(), **options)
    assert not (await socket.connect(PATIENCE))[0]
    await socket.disconnect(timeout=PATIENCE)


async def test_it_refuses_a_run_from_a_chat_assistant():
    socket = socket_to(await a_run(channel=Run.Channel.MCP))
    assert not (await socket.connect(PATIENCE))[0]
    await socket.disconnect(timeout=PATIENCE)


async def test_progress_is_pushed_in_the_runs_language_without_loading_it(monkeypatch):
    run = await a_run("A mi padre le encanta cocinar, hasta 50 euros")
    socket = await watching(run, cookie="", protocols=["giftgenius", TOKEN])
    monkeypatch.delattr(RunConsumer, "_load")
    await publish_progress(run.id, 1, SEARCHING)
    pushed = await socket.receive_from(PATIENCE)
    assert "Paso 2 de 4: buscando" in pushed
    assert "14 resultados" in pushed
    await socket.disconnect(timeout=PATIENCE)


async def test_progress_older_than_the_snapshot_is_not_sent():
    run = await a_run()
    run.revision = 5
    await run.asave()
    socket = await watching(run)
    await publish_progress(run.id, 4, SEARCHING)
    await publish_progress(run.id, 6, SEARCHING)
    assert 'data-revision="6"' in await socket.receive_from(PATIENCE)
    await socket.disconnect(timeout=PATIENCE)


async def test_it_closes_when_the_run_is_deleted():
    run = await a_run()
    socket = await watching(run)
    await Run.objects.all().adelete()
    await publish_change(run.id)
    assert (await socket.receive_output(PATIENCE))["code"] == GONE
    await socket.disconnect(timeout=PATIENCE)


@pytest.mark.parametrize(("behind", "first"), [(0, "14 "), (1, 'id="view"')])
async def test_the_first_screen_is_left_out_only_if_the_browser_has_it(behind, first):
    run = await a_run()
    socket = socket_to(run, query=f"?unless={run.revision - behind}")
    assert (await socket.connect(PATIENCE))[0]
    await publish_progress(run.id, run.revision, SEARCHING)
    assert first in await socket.receive_from(PATIENCE)
    await socket.disconnect(timeout=PATIENCE)
