"""The first middleware that a request meets."""

import logging
from collections.abc import Awaitable, Callable

from asgiref.sync import markcoroutinefunction, sync_to_async
from django.conf import settings
from django.http import HttpRequest, HttpResponse

from giftgenius.operations.views import healthz
from giftgenius.process.database import DATABASE_DOWN
from giftgenius.process.disk import apology, is_full_disk
from giftgenius.runs.admission import client_of_request, crowded, serving

logger = logging.getLogger(__name__)


class OperationsMiddleware:
    async_capable, sync_capable = True, False

    def __init__(self, get_response: Callable[[HttpRequest], Awaitable[HttpResponse]]) -> None:
        self.get_response = get_response
        markcoroutinefunction(self)

    async def __call__(self, request: HttpRequest) -> HttpResponse:
        # A load balancer probes by address and in plain HTTP, which later middleware would refuse.
        if request.path_info.rstrip("/") == "/healthz":
            return await sync_to_async(healthz)(request)
        if settings.SECURE_PROXY_SSL_HEADER:
            # Behind a proxy that does not say, the redirect to https would never end.
            request.META.setdefault(*settings.SECURE_PROXY_SSL_HEADER)
        with serving(client_of_request(request)):
            return await self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, DATABASE_DOWN):
            return None
        if is_full_disk(error):
            logger.error("The disk is full, so nothing can be saved")
            return HttpResponse(apology(), content_type="text/plain; charset=utf-8", status=503)
        logger.warning("The database is unavailable: %s", error)
        return busy_response()


def busy_response() -> HttpResponse:
    busy = crowded()
    return HttpResponse(
        busy.message,
        content_type="text/plain; charset=utf-8",
        status=503,
        headers={"Retry-After": str(busy.retry_after)},
    )
