"""Staff pages are written in English, so Django's own words on them are too."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import translation

Handler = Callable[[HttpRequest], HttpResponse]


def admin_in_english(get_response: Handler) -> Handler:
    def respond(request: HttpRequest) -> HttpResponse:
        if request.path_info.startswith("/admin/"):
            translation.activate("en")
        return get_response(request)

    return respond
