from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from lucide import IconDoesNotExist

from giftgenius.widget.drawings import draw

WEEK = 7 * 24 * 60 * 60
FOR_ANY_SITE = {"Access-Control-Allow-Origin": "*", "Cross-Origin-Resource-Policy": "cross-origin"}


@require_safe
@cache_control(public=True, max_age=WEEK)
def icon(request: HttpRequest, name: str) -> HttpResponse:
    try:
        return HttpResponse(draw(name), content_type="image/svg+xml", headers=FOR_ANY_SITE)
    except IconDoesNotExist:
        raise Http404 from None
