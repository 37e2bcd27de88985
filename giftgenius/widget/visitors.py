"""Whose run it is.

A browser proves itself with a random token, of which a run stores only a hash. On our own pages
the token is a cookie. A frame on a shop's site may have no cookies, so it sends a header.
"""

import hashlib
import re
import secrets
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from giftgenius.process.prepared import Prepared
from giftgenius.runs.models import Run

COOKIE = "giftgenius_visitor"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # the most that browsers allow: next December is in reach
HEADER = "X-Visitor"
TOKEN = re.compile(r"[0-9a-f]{64}")

View = Callable[..., HttpResponse]


def new_token() -> str:
    return secrets.token_hex(32)


def owner_for(token: str) -> str:
    """Empty for anything that is not a token."""
    return hashlib.sha256(token.encode()).hexdigest() if TOKEN.fullmatch(token) else ""


def is_framed(request: HttpRequest) -> bool:
    return HEADER in request.headers


def token_of(request: HttpRequest) -> str:
    return request.headers[HEADER] if is_framed(request) else request.COOKIES.get(COOKIE, "")


def owner_of(request: HttpRequest) -> str:
    return owner_for(token_of(request))


def runs_of(owner: str) -> QuerySet[Run]:
    return Run.objects.filter(channel=Run.Channel.WEB, owner=owner).exclude(owner="")


@Prepared
def owned_run(owner: str, run_id: str) -> QuerySet[Run]:
    return runs_of(owner).filter(id=run_id)


@Prepared
def submitted_run(owner: str, key: str) -> QuerySet[Run]:
    return runs_of(owner).filter(request_key=key)


def remember(request: HttpRequest, response: HttpResponse) -> None:
    """Give the browser its token, or renew the one it has."""
    if not is_framed(request):
        response.set_cookie(
            COOKIE,
            token_of(request) if owner_of(request) else new_token(),
            max_age=COOKIE_SECONDS,
            secure=request.is_secure(),
            httponly=True,
            samesite="Lax",
        )


def private(view: View) -> View:
    """Never cached, and checked for forgery unless it carries the header.

    Another site cannot make a browser send that header, and with it the cookie counts for nothing.
    """
    protected = csrf_protect(view)

    @wraps(view)
    def checked(request: HttpRequest, **arguments: Any) -> HttpResponse:
        return (view if is_framed(request) else protected)(request, **arguments)

    return csrf_exempt(never_cache(checked))
