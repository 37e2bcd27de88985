"""Where the widget's script says that a card's link was clicked."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from giftgenius.runs.models import Run
from giftgenius.storefront.counting import count_click
from giftgenius.widget.views.pages import own_run


@own_run
@require_POST
def click(request: HttpRequest, run: Run) -> HttpResponse:
    return _count(request, run)


@require_POST
def click_on_shared(request: HttpRequest, token: str) -> HttpResponse:
    return _count(request, get_object_or_404(Run, channel=Run.Channel.WEB, share_token=token))


def _count(request: HttpRequest, run: Run) -> HttpResponse:
    gift_id = request.POST.get("gift")
    for card in run.cards.all() if run.embed else ():
        if card.gift_id == gift_id:
            count_click(run, card)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
