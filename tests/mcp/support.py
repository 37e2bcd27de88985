from contextlib import asynccontextmanager
from pathlib import Path

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

HOST = Path(__file__).parent / "host"
PROTOCOLS = {"auto": "2026-07-28", "legacy": "2025-11-25"}
VIEW_KEY = "giftgenius/view"

HIKER = "my sister, 30, loves hiking, under $50"
SPANISH = "Un regalo para mi hermana, le encanta el senderismo, menos de 50 euros"
CHESS_PLAYER = "my dad loves chess, under $40"
MARKUP_TITLE = 'Wooden chess set "><img src=x onerror=alert(1)> {{ 7|add:7 }}'
PICTURES = "https://pictures.shop.example"


@asynccontextmanager
async def connect(site, mode="auto", headers=None):
    async with httpx2.AsyncClient(headers=headers, timeout=60, trust_env=False) as http:
        transport = streamable_http_client(f"{site.url}/mcp", http_client=http)
        async with Client(transport, mode=mode) as client:
            yield client


async def ask(client, words, run_id=None, **options):
    arguments = {"userGoal": words} | ({"runId": run_id} if run_id else {})
    return await client.call_tool("run_gift_workflow", arguments, **options)


async def read(client, run_id):
    return await client.call_tool("get_gift_run", {"runId": run_id})


def result(reply):
    assert not reply.is_error, reply.content
    return reply.structured_content


def error(reply):
    assert reply.is_error and reply.structured_content is None
    return reply.content[0].text


def gift_ids(reply):
    return [gift["id"] for gift in result(reply)["gifts"]]


class Progress(list):
    async def __call__(self, progress, total, message):
        self.append((progress, message))

    @property
    def run_id(self):
        return self[0][1].removeprefix("runId: ")
