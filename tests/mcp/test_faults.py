"""The server in this process, where no dispatcher runs and parts can be made to fail."""

import asyncio
import threading

import pytest
from channels.layers import InMemoryChannelLayer
from django.db import OperationalError
from mcp import Client, MCPError

from agents.run import turns
from giftgenius.mcp import server, watching
from giftgenius.mcp.view import VIEW_URI
from giftgenius.process.database import on_database_thread
from giftgenius.runs.runner import work_on
from tests.mcp.support import HIKER, Progress, ask, error, result
from tests.support.loopback import PLANTED, PLANTED_HOST, PLANTED_SECRET

pytestmark = pytest.mark.django_db(transaction=True)


async def test_a_run_that_nobody_takes_up_is_returned_as_running(monkeypatch):
    monkeypatch.setattr(watching, "LONGEST_WAIT_SECONDS", 0.05)
    async with Client(server.new_server()) as client:
        reply = await ask(client, HIKER)
    assert result(reply)["status"] == "running"
    assert "get_gift_run" in reply.content[0].text


async def test_words_are_not_read_on_the_thread_that_all_runs_share(monkeypatch):
    readers, first_turn = [], turns.first_turn

    def watched(*arguments, **options):
        readers.append(threading.current_thread())
        return first_turn(*arguments, **options)

    monkeypatch.setattr(turns, "first_turn", watched)
    monkeypatch.setattr(watching, "LONGEST_WAIT_SECONDS", 0.05)
    async with Client(server.new_server()) as client:
        await ask(client, HIKER)
    assert readers and await on_database_thread(threading.current_thread)() not in readers


async def test_no_step_is_missed_when_events_are_lost_and_the_database_blinks(monkeypatch):
    async def refuse(*arguments):
        raise ConnectionError

    def blink(run):
        monkeypatch.setattr(watching, "_catch_up", catch_up)
        raise OperationalError

    catch_up = watching._catch_up
    monkeypatch.setattr(watching, "_catch_up", blink)
    monkeypatch.setattr(InMemoryChannelLayer, "group_add", refuse)
    monkeypatch.setattr(watching, "POLL_SECONDS", 0.05)
    progress = Progress()

    async def work_elsewhere(*notification):
        await progress(*notification)
        if len(progress) == 1:
            await work_on(progress.run_id)

    async with Client(server.new_server()) as client:
        reply = await ask(client, HIKER, progress_callback=work_elsewhere)
    assert result(reply)["status"] == "completed"
    assert [message for _, message in progress[1:]] == list(watching.STEP_MESSAGES.values())


async def test_a_watcher_leaves_its_group(monkeypatch):
    layer = InMemoryChannelLayer()
    monkeypatch.setattr(watching, "get_channel_layer", lambda: layer)
    async with Client(server.new_server()) as client, asyncio.timeout(30):
        call = asyncio.create_task(ask(client, HIKER))
        while not layer.groups:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        call.cancel()
        while layer.groups:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert call.cancelled()


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_a_crash_leaks_nothing_to_the_client_and_no_words_to_the_log(
    monkeypatch, caplog, mode
):
    def crash(*arguments):
        raise KeyError(f"{PLANTED} {arguments}")

    monkeypatch.setattr(server.turns, "start_run", crash)
    monkeypatch.setattr(server, "picture_origins", crash)
    async with Client(server.new_server(), mode=mode) as client:
        reply = await ask(client, HIKER)
        with pytest.raises(MCPError, match=r"^Something went wrong on our side"):
            await client.read_resource(VIEW_URI)

    assert error(reply).startswith("Something went wrong on our side")
    assert PLANTED_HOST not in reply.model_dump_json()
    assert "KeyError" in caplog.text
    assert "hiking" not in caplog.text and PLANTED_SECRET not in caplog.text
