"""The SDK's own client against real Daphne."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import jsonschema
import pytest
from mcp import MCPError

from tests.mcp.support import (
    HIKER,
    PICTURES,
    PROTOCOLS,
    VIEW_KEY,
    Progress,
    ask,
    connect,
    error,
    gift_ids,
    read,
    result,
)
from tests.support.needs import ROOT

both_protocols = pytest.mark.parametrize("mode", PROTOCOLS)


@both_protocols
async def test_it_offers_two_tools_with_honest_annotations(site, mode):
    async with connect(site, mode) as client:
        assert client.protocol_version == PROTOCOLS[mode]
        run, get = (await client.list_tools()).tools

    assert (run.name, run.input_schema["required"]) == ("run_gift_workflow", ["userGoal"])
    assert list(run.input_schema["properties"]) == ["userGoal", "runId"]
    assert (get.name, get.input_schema["required"]) == ("get_gift_run", ["runId"])
    assert (run.annotations.read_only_hint, get.annotations.read_only_hint) == (False, True)
    assert (run.annotations.idempotent_hint, get.annotations.idempotent_hint) == (False, True)
    assert not run.annotations.destructive_hint
    for status in run.output_schema["properties"]["status"]["enum"]:
        assert status in run.description


@both_protocols
async def test_one_call_gives_gifts_as_data_and_as_text(site, mode):
    async with connect(site, mode) as client:
        schema = (await client.list_tools()).tools[0].output_schema
        reply = await ask(client, HIKER)
        again = await read(client, result(reply)["runId"])

    found, text = result(reply), reply.content[0].text
    jsonschema.validate(found, schema)
    assert (found["status"], found["profile"]["interests"]) == ("completed", ["hiking"])
    assert 3 <= len(found["gifts"]) <= 5
    for gift in found["gifts"]:
        assert gift["price"] <= 50 and gift["imageUrl"].startswith("http")
        assert gift["title"] in text and gift["purchaseUrl"] in text
    assert f"runId: {found['runId']}" in text
    assert result(again) == found


@both_protocols
async def test_each_step_of_the_turn_is_a_progress_notification(site, mode):
    first, second = Progress(), Progress()
    async with connect(site, mode) as client:
        run_id = result(await ask(client, HIKER, progress_callback=first))["runId"]
        await ask(client, "cheaper", run_id, progress_callback=second)

    for turn, progress in enumerate((first, second), start=1):
        sql = "SELECT 1 FROM runs_checkpoint WHERE run_id = ? AND json_extract(step, '$.turn') = ?"
        steps = site.query(sql, run_id, turn)
        assert [count for count, _ in progress] == list(range(1, len(steps) + 2))
        assert progress.run_id == run_id
        assert progress[-1][1] == "Chose the gifts"


@both_protocols
async def test_a_run_goes_on_with_an_answer_and_then_a_refinement(site, mode):
    async with connect(site, mode) as client:
        question = result(await ask(client, "a gift for my sister"))
        cards = await ask(client, "she loves hiking, up to $50", question["runId"])
        refined = await ask(client, "keep the first one and show others", question["runId"])

    assert question["status"] == "needs_input" and question["suggestions"]
    assert result(cards)["profile"]["relationship"] == "sister"
    assert set(gift_ids(cards)) & set(gift_ids(refined)) == {gift_ids(cards)[0]}
    assert "Kept by the user: 1" in refined.content[0].text


async def test_callers_at_the_same_time_each_get_their_own_run(site):
    hobbies = ["hiking", "cooking", "gardening", "yoga"]
    async with connect(site) as client:
        replies = await asyncio.gather(*(ask(client, f"mum loves {h}, $40") for h in hobbies))
    assert [result(reply)["profile"]["interests"] for reply in replies] == [[h] for h in hobbies]


@pytest.mark.parametrize("nothing", ["", " ", None])
async def test_an_empty_run_id_starts_a_run(site, nothing):
    async with connect(site) as client:
        reply = await client.call_tool("run_gift_workflow", {"userGoal": HIKER, "runId": nothing})
    assert result(reply)["status"] == "completed"


@both_protocols
async def test_bad_input_gets_a_clear_error_and_starts_nothing(site, mode):
    cases = [
        ({}, "'userGoal' is required"),
        ({"userGoal": " \n"}, "Tell me a little about the person"),
        ({"userGoal": "🎁" * 4001}, "shorten it to 4,000"),
        ({"userGoal": 30}, "'userGoal' must be text"),
        ({"userGoal": ["hiking"]}, "'userGoal' must be text"),
        ({"userGoal": HIKER, "runId": 7}, "'runId' must be text"),
        ({"userGoal": HIKER, "run_id": "abc"}, "'run_id' is not an argument"),
        ({"userGoal": HIKER, "runId": "\0' OR 1=1"}, "can't find that search"),
    ]
    before = site.query("SELECT id FROM runs_run")
    async with connect(site, mode) as client:
        for arguments, expected in cases:
            text = error(await client.call_tool("run_gift_workflow", arguments))
            assert expected in text and "pydantic" not in text
        assert "'runId' is required" in error(await client.call_tool("get_gift_run"))
        with pytest.raises(MCPError, match="Unknown tool"):
            await client.call_tool("buy_gift", {})
    assert site.query("SELECT id FROM runs_run") == before


@pytest.mark.parametrize("channel", ["web", "command"])
async def test_other_peoples_runs_look_like_none_at_all(site, channel):
    async with connect(site) as client:
        run_id = result(await ask(client, HIKER))["runId"]
        site.query("UPDATE runs_run SET channel = ? WHERE id = ?", channel, run_id)
        unknown = await read(client, "0" * 32)
        refused = [await read(client, run_id), await ask(client, "cheaper", run_id)]

    assert {error(reply) for reply in refused} == {error(unknown)}
    assert site.query("SELECT turn FROM runs_run WHERE id = ?", run_id) == [(1,)]


async def test_a_stale_view_changes_nothing_and_gets_the_latest(site):
    async with connect(site) as client:
        old = await ask(client, HIKER)
        run_id, revision = result(old)["runId"], old.meta[VIEW_KEY]["revision"]
        latest = await ask(client, "show others", run_id)
        for press in ("say] keep the first one", "cheaper]", f"keep] {gift_ids(latest)[0]}"):
            reply = await ask(client, f"[view {revision} {press}", run_id)
            assert result(reply) == result(latest)
            assert not reply.meta[VIEW_KEY]["applied"]


@both_protocols
async def test_the_view_is_one_resource_that_declares_its_pictures(site, mode):
    async with connect(site, mode) as client:
        uris = {tool.meta["ui"]["resourceUri"] for tool in (await client.list_tools()).tools}
        [listed] = (await client.list_resources()).resources
        [view] = (await client.read_resource(listed.uri)).contents
        with pytest.raises(MCPError, match="Unknown resource"):
            await client.read_resource("ui://giftgenius/other.html")

    assert uris == {view.uri} and view.uri.startswith("ui://")
    assert view.mime_type == "text/html;profile=mcp-app"
    assert view.meta["ui"]["csp"] == {"resourceDomains": [site.url, PICTURES]}
    assert "<link" not in view.text and " src=" not in view.text
    assert view.meta["openai/widgetDomain"] == site.url
    links = view.meta["openai/widgetCSP"]["redirect_domains"]
    assert {"https://www.amazon.com", "https://shop.example"} <= set(links)


def test_the_example_in_the_docs_works(site, capsys):
    example = (ROOT / "docs/mcp.md").read_text().split("```python")[1].split("```")[0]
    with ThreadPoolExecutor() as pool:  # the example starts an event loop of its own
        pool.submit(exec, example.replace("http://127.0.0.1:8000", site.url), {}).result()
    assert "I looked for new ones at $" in capsys.readouterr().out
