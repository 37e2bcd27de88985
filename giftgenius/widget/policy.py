"""The Content-Security-Policy. Shops' pictures are all that a page may load from outside."""

from collections.abc import Callable, Sequence

from django.http import HttpRequest, HttpResponseBase

Handler = Callable[[HttpRequest], HttpResponseBase]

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


def content_security_policy(get_response: Handler) -> Handler:
    def respond(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.setdefault(HEADER, policy())
        return response

    return respond
