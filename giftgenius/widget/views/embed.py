"""The frame that a shop puts on its own page. It is the only page that can be framed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from giftgenius.widget.colors import palette_for
from giftgenius.widget.models import Embed
from giftgenius.widget.policy import HEADER, policy
from giftgenius.widget.visitors import new_token


@never_cache
@require_safe
@xframe_options_exempt
def frame(request: HttpRequest, key: str) -> HttpResponse:
    """An empty shell: its script fills it once the shop's page has handed over the token."""
    embed = get_object_or_404(Embed, key=key)
    response = render(request, "widget/frame.html", {"embed": embed, "trial_token": new_token()})
    if embed.origin_list:
        response[HEADER] = policy(framed_by=embed.origin_list)
    return response


@never_cache
@require_safe
def accent(request: HttpRequest, key: str) -> HttpResponse:
    palette = palette_for(get_object_or_404(Embed, key=key).accent)
    return render(request, "widget/accent.css", {"palette": palette}, content_type="text/css")
