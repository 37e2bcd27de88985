"""A scripted model in a process of its own, so that its CPU time is nobody else's."""

import json
import multiprocessing
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import Any

from tests.support.loopback import Loopback, Reply, Request
from tests.support.model_server import call, calls, completion, fitting_ids, offered, tool_replies

Script = dict[str, tuple[dict[str, Any], list[str]]]  # a request's profile and its queries


class ScriptedModel(Loopback):
    """Takes a complete request in as few calls as it is allowed, so it suits any release."""

    def __init__(self, script: Script, delay: float) -> None:
        super().__init__()
        self.script, self.delay = script, delay

    def handle(self, request: Request) -> Reply:
        self.requests.clear()
        body = request.json
        profile, queries = self.script[json.loads(body["messages"][1]["content"])["message"]]
        tools, replies = offered(body), tool_replies(body)
        searches = [name for name in tools if name.startswith("search_gifts")]
        if not replies:
            searching = (call(name, queries=queries) for name in searches)
            return completion(calls(call("save_profile", **profile), *searching))
        if "found" in replies[-1] and "filter_and_score_gifts" in tools:
            return completion(calls(call("filter_and_score_gifts")))
        if "format_gift_cards" in tools and (len(fitting_ids(body)) >= 3 or not searches):
            picks = [{"id": key, "why": "A lovely match."} for key in fitting_ids(body)[:5]]
            return completion(calls(call("format_gift_cards", picks=picks, summary=None)))
        # After too few fits it searches again, in other words.
        if len(replies) > 1:
            queries = [
                " ".join(query.split()[: -1 - len(replies) // 6]) or query for query in queries
            ]
            queries = [f"{query} {'set' if len(replies) < 6 else 'kit'}" for query in queries]
        return completion(calls(*(call(name, queries=queries) for name in searches)))


def _serve(script: Script, delay: float, parent: Connection) -> None:
    with ScriptedModel(script, delay) as server:
        parent.send(server.url)
        parent.recv()


@contextmanager
def scripted_model(script: Script, delay: float = 0.0) -> Iterator[str]:
    """Its base URL."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(script, delay, theirs), daemon=True)
    process.start()
    try:
        yield f"{ours.recv()}/v1"
    finally:
        ours.send("stop")
        process.join()
