"""Log lines that name their run, and hold nothing that a visitor wrote."""

import copy
import logging
import re
import traceback
from contextvars import ContextVar
from typing import Any

from django.db import OperationalError

current_run: ContextVar[str] = ContextVar("current_run", default="")

# Any other error's message may quote the value that caused it.
SAFE_ERRORS = (OSError, ImportError, OperationalError)
# These put addresses, arguments or errors' messages after the first words of a line.
QUOTING_LIBRARIES = ("asyncio", "daphne", "httpcore", "httpx", "mcp", "openai")
# Django's loggers for suspect requests: no fault of ours, and they quote what was sent.
REFUSALS = "django.security."
_FIRST_WORDS = re.compile(r"[\w ]*")
# A run's whole id lets an MCP caller read it. The job queue's own lines quote it too.
_RUN_ID = re.compile(r"\b([0-9a-f]{8})[0-9a-f]{24}\b")


class PrivateFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record = copy.copy(record)
        run_id = current_run.get()
        record.msg = f"run={run_id} {_message_of(record)}" if run_id else _message_of(record)
        record.args = record.exc_text = None
        if record.name.startswith(REFUSALS):
            record.exc_info = None
        return _RUN_ID.sub(r"\1", super().format(record))

    def formatException(self, ei: Any) -> str:
        return "".join(_describe(ei[1], seen=set())).rstrip() if ei[1] else ""


def _message_of(record: logging.LogRecord) -> str:
    if record.name == "django.request":
        # The route's pattern in place of the path, which may hold a share token.
        match = getattr(getattr(record, "request", None), "resolver_match", None)
        return f"HTTP {getattr(record, 'status_code', '')} at /{match.route if match else '...'}"
    if record.name == f"{REFUSALS}DisallowedHost":
        return "Refused a host name that is not in GIFTGENIUS_BASE_URL or GIFTGENIUS_ALLOWED_HOSTS"
    if record.name.startswith(REFUSALS):
        return "Refused a request"
    if record.name.startswith(QUOTING_LIBRARIES):
        return _FIRST_WORDS.findall(str(record.msg))[0].strip() or record.funcName
    return record.getMessage()


def _describe(error: BaseException, seen: set[int]) -> list[str]:
    seen.add(id(error))
    earlier = [error.__cause__ or error.__context__, *getattr(error, "exceptions", ())[:1]]
    lines = [
        line
        for cause in earlier
        if cause and id(cause) not in seen
        for line in _describe(cause, seen)
    ]
    detail = f": {error}" if isinstance(error, SAFE_ERRORS) else ""
    frames = traceback.format_tb(error.__traceback__)
    return [*lines, "Traceback:\n", *frames, f"{type(error).__name__}{detail}\n"]


def log_each_turn() -> None:
    """For servers and workers. Other commands keep their output for their results."""
    logging.getLogger("giftgenius").setLevel(logging.INFO)
