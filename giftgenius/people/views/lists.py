"""A list's page, and the buttons on it."""

from functools import partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from agents.domain.currencies import is_currency_code
from giftgenius.people.forms.small import ElsewhereForm, NewcomersForm, PaidForm, PortionForm
from giftgenius.people.lists import actions
from giftgenius.people.lists.overview import ListOverview, standings_of, version_of
from giftgenius.people.models import GiftList, ListPlace, PersonGift, new_id
from giftgenius.people.saving import check_room_for_gift, note_bought_elsewhere
from giftgenius.people.searches import plan
from giftgenius.people.together import Noticeboard, release
from giftgenius.people.views.drafts import add_people, off_the_list
from giftgenius.people.views.pages import Caller, digest, moved_on, readable, unchanged, with_a_form
from giftgenius.runs.models import Run

LISTS = GiftList.objects.all()


@with_a_form
def gift_list(caller: Caller, list_id: str) -> HttpResponse:
    listed = caller.own(LISTS, list_id)
    if caller.request.method != "POST":
        return _page(caller, list_id)

    response = caller.change(partial(_act, caller, listed), partial(_page, caller, list_id))
    if caller.posted("do") in ("search", "search_all", "go_on"):
        actions.start_queued(listed, caller.owner, caller.setting)
    return response


def _page(caller: Caller, list_id: str, **extra: Any) -> HttpResponse:
    listed = caller.own(LISTS, list_id)
    version = digest(version_of(listed))
    if empty := unchanged(caller.request, version):
        return empty
    if listed.share_token:
        extra["share_url"] = caller.address + reverse("shared_list", args=[listed.share_token])
    return caller.render(
        "list",
        list=listed,
        overview=ListOverview(listed, caller.setting.today),
        others=off_the_list(caller, listed),
        version=version,
        **extra,
    )


def _act(caller: Caller, listed: GiftList) -> HttpResponse:
    listed.refresh_from_db()
    if "place" in caller.request.POST:
        place = caller.chosen(listed.places.all(), "place")
        _act_on_place(caller, place)
        return redirect(f"{listed.get_absolute_url()}#place-{place.id}")
    match caller.posted("do"):
        case "search_all":
            waiting = [row.place.id for row in standings_of(listed) if row.needs_search]
            listed.places.filter(id__in=waiting).update(queued=True)
        case "go_on":
            pass  # with the searches that are queued
        case "add":
            form = NewcomersForm(caller.request.POST, "new", caller.setting).checked()
            add_people(caller, listed, form.cleaned_data["lines"])
        case "share" | "withdraw" as action:
            listed.share_token = (listed.share_token or new_id()) if action == "share" else ""
        case "archive" | "restore" as action:
            listed.put_away = action == "archive"
        case "next_year":
            return redirect(actions.next_years(listed, caller.setting))
        case "delete":
            actions.remove_places(listed.places.all())
            listed.delete()
            return redirect("people")
        case _:
            raise moved_on()
    listed.save()
    return redirect(listed)


def _act_on_place(caller: Caller, place: ListPlace) -> None:
    data, setting, listed = caller.request.POST, caller.setting, place.gift_list
    match caller.posted("do"):
        case "search":
            search = actions.latest_searches([place]).get(place.id)
            # A second click finds the search that the first began.
            place.queued = caller.posted("after") == (search.run_id if search else "")
        case "portion":
            form = PortionForm(data, place.id, setting, listed.currency).checked()
            place.budget = form.cleaned_data["amount"] and form.cleaned_data["amount"].amount
        case "hide" | "reveal" as action:
            place.hidden = action == "hide"
        case "choose":
            _choose(place, caller.posted("gift"))
        case "elsewhere":
            given = ElsewhereForm(data, place.id, setting, listed.currency).checked().cleaned_data
            year = (listed.date or setting.today).year
            note_bought_elsewhere(place.person, place, given["title"], given["amount"], year)
        case "release":
            release(
                Noticeboard(place_id=place.id).claim_by(caller.posted("gift"), caller.posted("by"))
            )
        case "remove":
            return actions.remove_places([place])
        case _:
            _act_on_gift(caller, caller.chosen(place.gifts.all(), "chosen"), listed)
    return place.save()


def _choose(place: ListPlace, gift_id: str) -> None:
    row = next(row for row in standings_of(place.gift_list) if row.place.id == place.id)
    gift = next((each for each in row.gifts if each.kept["gift_id"] == gift_id), None)
    if not gift_id or gift is None:
        raise moved_on()
    check_room_for_gift(place.person)
    plan(place.person, place, gift.kept)


def _act_on_gift(caller: Caller, gift: PersonGift, listed: GiftList) -> None:
    match caller.posted("do"):
        case "bought":
            shown = caller.posted("currency")
            currency = shown if is_currency_code(shown) else listed.currency
            form = PaidForm(caller.request.POST, gift.id, caller.setting, currency).checked()
            gift.mark_given((listed.date or caller.setting.today).year, form.cleaned_data["amount"])
        case "not_bought" if gift.gift_id:
            gift.standing, gift.year, gift.paid, gift.currency = actions.PLANNED, None, None, ""
            gift.save()
        case "not_bought":
            gift.delete()
        case "drop" if not gift.is_given:  # another tab may have bought it meanwhile
            gift.delete()
        case _:
            raise moved_on()


@readable
def open_search(caller: Caller, list_id: str, place_id: int) -> HttpResponse:
    """A run opens in one browser, so it is handed to whichever of the owner's asks for it."""
    listed = caller.own(LISTS, list_id)
    if not (
        search := actions.latest_searches(list(listed.places.filter(id=place_id))).get(place_id)
    ):
        return redirect(listed)
    Run.objects.filter(id=search.run_id).update(owner=caller.owner)
    return redirect("run", search.run_id)
