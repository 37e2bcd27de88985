"""A real HTTP server on 127.0.0.1 that can be slow, or broken in every known way.

class Greeter(Loopback):
    def handle(self, request):
        return Reply({"hello": request.query["name"]})

with Greeter() as server:
    server.fault = Symptom.STALLED
"""

import contextlib
import gzip
import json
import socket
import struct
import threading
from dataclasses import dataclass, field
from email.message import Message
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from agents.guard.http import MAX_REPLY_BYTES
from agents.guard.symptoms import Symptom

PLANTED_HOST = "db-7.planted.invalid"
PLANTED_SECRET = "sk-planted-4f9a1c7e2b8d6035"
PLANTED = f"{PLANTED_HOST} api_key={PLANTED_SECRET}"


@dataclass
class Request:
    method: str
    path: str
    query: dict
    headers: Message
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Reply:
    body: object = b""  # bytes and text are sent as they are, anything else as JSON
    status: int = 200
    headers: dict = field(default_factory=dict)

    @property
    def content(self):
        if isinstance(self.body, bytes):
            return self.body
        return (self.body if isinstance(self.body, str) else json.dumps(self.body)).encode()


BROKEN_REPLIES = {
    Symptom.EMPTY: Reply(headers={"X-Served-By": PLANTED}),
    Symptom.STACK_TRACE: Reply(
        "Traceback (most recent call last):\n"
        '  File "/srv/api/search.py", line 41, in search\n'
        "    rows = index[name]\n"
        f"KeyError: '{PLANTED}'\n"
    ),
    Symptom.BAD_OBJECT: Reply(f"[object Object] {PLANTED}"),
    Symptom.CUT_OFF_JSON: Reply(f'{{"served_by": "{PLANTED}", "results": [{{"title": "Stonew'),
    Symptom.HTML_PAGE: Reply(
        "<!DOCTYPE html><html><head><title>502 Bad Gateway</title></head>"
        f"<body><h1>Bad Gateway</h1><p>{PLANTED}</p></body></html>",
        headers={"Content-Type": "text/html"},
    ),
    Symptom.CREDENTIALS: Reply({"error": f"Invalid key for {PLANTED}"}, 401),
    Symptom.WRONG_SHAPE: Reply({"served_by": PLANTED}),
    Symptom.SERVER_ERROR: Reply({"error": f"No answer from {PLANTED}"}, 503),
    Symptom.RATE_LIMITED: Reply({"error": f"Slow down: {PLANTED}"}, 429, {"Retry-After": "5"}),
}
FAULTS = (
    *BROKEN_REPLIES,
    Symptom.CONNECTION,
    Symptom.STALLED,
    Symptom.TIMEOUT,
    Symptom.TOO_LARGE,
)


class Loopback:
    def __init__(self):
        self.requests = []
        self.connections = 0
        self.delay = 0.0  # seconds before each reply
        self.fault = None  # one of FAULTS, for every request

    def handle(self, request):
        return Reply({"error": "Not found"}, 404)

    @property
    def url(self):
        return f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        self._server = _Server(self)
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.stop()

    def stop(self):
        """Drop every connection and refuse new ones, as a dead server does."""
        self._server.stopping.set()
        self._server.shutdown()
        self._server.server_close()
        for connection in list(self._server.open_connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024

    def __init__(self, owner):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.owner = owner
        self.stopping = threading.Event()
        self.open_connections = set()

    def process_request(self, request, client_address):
        self.owner.connections += 1
        self.open_connections.add(request)
        super().process_request(request, client_address)

    def shutdown_request(self, request):
        self.open_connections.discard(request)
        super().shutdown_request(request)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with contextlib.suppress(ConnectionError):  # clients that give up are the point
            super().handle()

    def log_message(self, *arguments):
        pass

    def do_GET(self):
        owner = self.server.owner
        address = urlsplit(self.path)
        length = int(self.headers.get("Content-Length", 0))
        if len(body := self.rfile.read(length)) < length:
            raise ConnectionError("The client died while sending")
        query = dict(parse_qsl(address.query, keep_blank_values=True))
        request = Request(self.command, address.path, query, self.headers, body)
        owner.requests.append(request)
        self.server.stopping.wait(owner.delay)
        match owner.fault:
            case None:
                self.send(owner.handle(request))
            case Symptom.CONNECTION:
                self.reset()
            case Symptom.TIMEOUT:
                self.rfile.read()  # until the client hangs up
                self.close_connection = True
            case Symptom.STALLED:
                self.drip()
            case Symptom.TOO_LARGE:
                self.send(Reply(_oversized(), headers={"Content-Encoding": "gzip"}))
            case fault:
                self.send(BROKEN_REPLIES[fault])

    do_POST = do_GET

    def send(self, reply):
        content = reply.content
        self.send_response(reply.status)
        defaults = {"Content-Type": "application/json", "Content-Length": len(content)}
        for name, value in (defaults | reply.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def reset(self):
        self.close_connection = True
        self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.connection.close()

    def drip(self):
        self.close_connection = True
        self.send(Reply(f'{{"served_by": "{PLANTED}",', headers={"Content-Length": 1_000_000}))
        while not self.server.stopping.wait(0.1):
            self.wfile.write(b" ")


@cache
def _oversized():
    """Small on the wire, so that only a bound after decompression catches it."""
    reply = {"served_by": PLANTED, "padding": "x" * 4 * MAX_REPLY_BYTES}
    return gzip.compress(json.dumps(reply).encode(), compresslevel=1)
