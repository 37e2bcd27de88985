"""Staff pages are written in English, so Django's own words on them are too."""

from collections.abc import Awaitable, Callable

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.decorators import async_only_middleware

Handler = Callable[[HttpRequest], Awaitable[HttpResponse]]


@async_only_middleware
def admin_in_english(get_response: Handler) -> Handler:
    async def respond(request: HttpRequest) -> HttpResponse:
        if request.path_info.startswith("/admin/"):
            translation.activate("en")
        return await get_response(request)

    return respond
