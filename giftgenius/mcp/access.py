"""Who may use the route. Django's middleware never sees these requests."""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.utils.crypto import constant_time_compare
from starlette.datastructures import Headers
from starlette.responses import JSONResponse

from agents.run.limits import MAX_REQUEST_LENGTH

INVALID_REQUEST = -32600
# Room for the longest request with each character escaped, and for a client's own metadata.
MAX_BODY_BYTES = 128 * 1024


def rejection_of(scope: Mapping[str, Any]) -> JSONResponse | None:
    """The SDK's own host check is not used, since it knows none of Django's wildcards."""
    headers = Headers(raw=list(scope["headers"]))
    if not _is_allowed(",".join(headers.getlist("host"))):
        return _error(421, "This host name is not in GIFTGENIUS_ALLOWED_HOSTS.")
    if not all(_is_allowed(origin.partition("://")[2]) for origin in headers.getlist("origin")):
        return _error(403, "This origin is not in GIFTGENIUS_ALLOWED_HOSTS.")
    if not _has_token(headers.get("authorization", "")):
        challenge = {"WWW-Authenticate": 'Bearer realm="GiftGenius"'}
        return _error(401, "Send this server's token as 'Authorization: Bearer TOKEN'.", challenge)
    length = headers.get("content-length", "")
    if length.isdecimal() and int(length) > MAX_BODY_BYTES:
        return _error(413, f"Too long. Keep userGoal within {MAX_REQUEST_LENGTH:,} characters.")
    return None


def _is_allowed(host: str) -> bool:
    domain, _port = split_domain_port(host)
    return bool(domain) and validate_host(domain, filter(None, settings.ALLOWED_HOSTS))


def _has_token(authorization: str) -> bool:
    if not settings.GIFTGENIUS_MCP_TOKEN:
        return True
    scheme, _, token = authorization.encode("latin-1").partition(b" ")
    matches = constant_time_compare(token.strip(), settings.GIFTGENIUS_MCP_TOKEN.encode())
    return matches and scheme.lower() == b"bearer"


def _error(status: int, message: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    """As JSON-RPC, which clients show to their users in place of a bare status."""
    error = {"code": INVALID_REQUEST, "message": message}
    return JSONResponse({"jsonrpc": "2.0", "id": None, "error": error}, status, headers)
