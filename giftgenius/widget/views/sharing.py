"""The share link, which shows a run's cards and nothing about the person."""

import secrets

from asgiref.sync import async_to_sync
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from agents.run.briefing import country_of
from agents.sources.shop_links import without_budget
from giftgenius.runs.dispatch import dispatcher
from giftgenius.runs.gifts import gifts_of
from giftgenius.runs.models import Run
from giftgenius.runs.results import current_state
from giftgenius.runs.schema import Gift
from giftgenius.runs.wording import Wording
from giftgenius.widget.embeds import embed_behind
from giftgenius.widget.screens import for_page
from giftgenius.widget.views.pages import act, own_run
from giftgenius.widget.visitors import remember


@own_run
@require_POST
def share(request: HttpRequest, run: Run) -> HttpResponse:
    """Sharing again keeps the link, and opens one from before guests had a say."""
    withdraw = request.POST.get("do") == "withdraw"
    token = "" if withdraw else run.share_token or secrets.token_hex(16)
    return act(request, run, lambda: _set_token(run, token))


@never_cache
@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    run = get_object_or_404(Run, channel=Run.Channel.WEB, share_token=token)
    response = shared_page(request, run)
    if run.share_is_open:
        remember(request, response)  # a guest is known by it
    return response


def shared_page(request: HttpRequest, run: Run, **extra: object) -> HttpResponse:
    state = async_to_sync(current_state)(run)
    with translation.override(state.language):
        gifts = [*map(for_guests, for_page(gifts_of(state, Wording(country_of(state)))))]
        context = {"run": run, "gifts": gifts, "embed": embed_behind(run), **extra}
        response = render(request, "widget/shared.html", context)
    response["Content-Language"] = state.language
    return response


def for_guests(gift: Gift) -> Gift:
    """The reasons may quote the conversation, and an idea's link carries the budget."""
    link = without_budget(gift.purchase_url) if gift.kind == "idea" else gift.purchase_url
    return gift.model_copy(update={"why": "", "kept": False, "purchase_url": link})


def _set_token(run: Run, token: str) -> bool:
    """Not during a search, whose steps count on the revision being their own."""
    as_seen = Run.objects.filter(id=run.id, revision=run.revision)
    if not as_seen.exclude(status=Run.Status.RUNNING).update(
        share_token=token, share_is_open=bool(token), revision=F("revision") + 1
    ):
        return False
    run.share_token, run.revision = token, run.revision + 1
    run.share_is_open = bool(token)
    dispatcher.announce(run.id)
    return True
