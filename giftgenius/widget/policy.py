"""The Content-Security-Policy. Shops' pictures are all that a page may load from outside."""

from collections.abc import Callable, Sequence
from typing import Any

from asgiref.sync import iscoroutinefunction
from django.http import HttpRequest, HttpResponseBase
from django.utils.decorators import sync_and_async_middleware

HEADER = "Content-Security-Policy"
RULES = (
    "default-src 'self'",
    "img-src 'self' https: http:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
)


def policy(framed_by: Sequence[str] = ("'none'",)) -> str:
    return "; ".join([*RULES, f"frame-ancestors {' '.join(framed_by)}"])


@sync_and_async_middleware
def content_security_policy(get_response: Callable[[HttpRequest], Any]) -> Callable[..., Any]:
    def protect(response: HttpResponseBase) -> HttpResponseBase:
        response.setdefault(HEADER, policy())
        return response

    async def handle(request: HttpRequest) -> HttpResponseBase:
        return protect(await get_response(request))

    if iscoroutinefunction(get_response):
        return handle
    return lambda request: protect(get_response(request))
