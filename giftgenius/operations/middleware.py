"""The first middleware that a request meets, and the one that serves static files."""

import logging
from collections.abc import Callable

from asgiref.sync import async_to_sync, sync_to_async
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from servestatic.middleware import ServeStaticMiddleware

from giftgenius.operations.views import healthz
from giftgenius.process.database import DATABASE_DOWN
from giftgenius.process.disk import apology, is_full_disk
from giftgenius.runs.admission import client_of_request, crowded, serving

logger = logging.getLogger(__name__)

View = Callable[[HttpRequest], HttpResponse]


class OperationsMiddleware:
    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # A load balancer probes by address and in plain HTTP, which later middleware would refuse.
        if request.path_info.rstrip("/") == "/healthz":
            return healthz(request)
        if settings.SECURE_PROXY_SSL_HEADER:
            # Behind a proxy that does not say, the redirect to https would never end.
            request.META.setdefault(*settings.SECURE_PROXY_SSL_HEADER)
        with serving(client_of_request(request)):
            return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, DATABASE_DOWN):
            return None
        if is_full_disk(error):
            logger.error("The disk is full, so nothing can be saved")
            return HttpResponse(apology(), content_type="text/plain; charset=utf-8", status=503)
        logger.warning("The database is unavailable: %s", error)
        return busy_response()


def static_files(get_response: View) -> Callable[[HttpRequest], HttpResponseBase]:
    """ServeStatic is asynchronous, and would take every page to the event loop and back."""
    serve = async_to_sync(ServeStaticMiddleware(sync_to_async(get_response)))

    def respond(request: HttpRequest) -> HttpResponseBase:
        is_static = request.path_info.startswith(settings.STATIC_URL)
        return serve(request) if is_static else get_response(request)

    return respond


def busy_response() -> HttpResponse:
    busy = crowded()
    return HttpResponse(
        busy.message,
        content_type="text/plain; charset=utf-8",
        status=503,
        headers={"Retry-After": str(busy.retry_after)},
    )
