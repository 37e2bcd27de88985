"""What anyone with a share link can see and do."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import translation
from django.utils.translation import gettext as _

from giftgenius.people import together
from giftgenius.people.forms.small import ClaimForm
from giftgenius.people.lists.overview import (
    ListedGift,
    Standings,
    draw_cards,
    standings_of,
    version_of,
)
from giftgenius.people.models import GiftList
from giftgenius.people.shortlists import shortlist_for, shortlist_version
from giftgenius.people.together import Noticeboard, Overtaken
from giftgenius.people.views.pages import Caller, digest, moved_on, unchanged, with_a_form
from giftgenius.runs.models import Run
from giftgenius.widget.views.sharing import for_guests, shared_page


@with_a_form
def shortlist(caller: Caller, token: str) -> HttpResponse:
    """The shared page itself is the widget's. This takes its polls and its buttons."""
    run = get_object_or_404(Run, channel=Run.Channel.WEB, share_token=token)
    page = partial(shared_page, caller.request, run)
    if caller.request.method != "POST":
        return unchanged(caller.request, digest(shortlist_version(run, caller.owner))) or page()

    def react() -> HttpResponse:
        if not run.share_is_open:
            raise moved_on()
        _react(caller, Noticeboard.of(run), shortlist_for(run, caller.owner))
        return redirect("shared", token)

    with translation.override(run.load_state().language):
        return caller.attempt(react, page)


@with_a_form
def gift_list(caller: Caller, token: str) -> HttpResponse:
    listed = get_object_or_404(GiftList, share_token=token)
    page = partial(_list_page, caller, listed)
    if caller.request.method != "POST":
        return page()

    def react() -> HttpResponse:
        place = caller.chosen(listed.places.filter(hidden=False), "place")
        rows = [row for row in standings_of(listed) if row.place.id == place.id]
        _react(caller, Noticeboard(place_id=place.id), rows[0].gifts if rows else [])
        return redirect("shared_list", token)

    return caller.attempt(react, page)


def _list_page(caller: Caller, listed: GiftList, **extra: Any) -> HttpResponse:
    version = digest(version_of(listed, caller.owner))
    if empty := unchanged(caller.request, version):
        return empty
    rows = [row for row in standings_of(listed, caller.owner) if not row.place.hidden]
    sections = [(row.place, _on_show(row)) for row in rows]
    gifts = [gift for _place, shown in sections for gift in shown]
    draw_cards(listed, gifts, caller.setting.today)
    for gift in gifts:
        gift.card = gift.card and for_guests(gift.card)
    return caller.render(
        "guests/list",
        list=listed,
        sections=sections,
        version=version,
        guest_name=together.usual_name(caller.owner),
        **extra,
    )


def _on_show(row: Standings) -> list[ListedGift]:
    """Once the owner has chosen, the other suggestions go, unless a guest has had a say."""
    has_chosen = any(gift.chosen for gift in row.gifts)
    return [gift for gift in row.gifts if gift.chosen or gift.opinion or not has_chosen]


def _react(caller: Caller, board: Noticeboard, gifts: Sequence[ListedGift]) -> None:
    guest, gift_id = caller.known_browser(), caller.posted("gift")
    gift = next((each for each in gifts if gift_id and each.kept["gift_id"] == gift_id), None)
    match caller.posted("do"):
        case "unlike":
            together.unlike(board, gift_id, guest)
        case "unclaim":
            together.release(board.gifts.filter(gift_id=gift_id, claimed_by=guest))
        case "like" if gift:
            together.like(board, gift.kept, guest)
        case "claim" if gift and gift.is_bought:
            raise Overtaken(_("That one has already been bought."))
        case "claim" if gift:
            key = digest(board.place_id, gift_id)
            form = ClaimForm(caller.request.POST, key, caller.setting).checked()
            together.claim(board, gift.kept, guest, form.cleaned_data["name"])
        case _:
            raise moved_on()
