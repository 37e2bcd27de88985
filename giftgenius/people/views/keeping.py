"""The owner's own affairs: the calendar, other devices, contacts, downloading and deleting."""

from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from pydantic import ValidationError

from giftgenius.people import circles
from giftgenius.people.circles import CALENDAR, LINK
from giftgenius.people.export import everything_in
from giftgenius.people.limits import KEEP_YEARS
from giftgenius.people.reminders import contacts
from giftgenius.people.reminders.feed import calendar_of
from giftgenius.people.views.drafts import off_the_list
from giftgenius.people.views.pages import Caller, moved_on, readable, with_a_form
from giftgenius.runs.actions import BadRequest

MOST_IN_A_PREVIEW = 900  # Django takes 1,000 fields in a form


@with_a_form
def yours(caller: Caller) -> HttpResponse:
    page = partial(_page, caller)
    return caller.change(partial(_act, caller), page) if caller.request.POST else page()


def _page(caller: Caller, **extra: Any) -> HttpResponse:
    if circle := caller.circle:
        link, calendar = (circles.secret_of(circle, kind) for kind in (LINK, CALENDAR))
        feed = caller.address + reverse("calendar", args=[calendar])
        extra |= {
            "link": caller.address + reverse("join", args=[link]),
            "feed": feed,
            "subscribe": f"webcal:{feed.partition(':')[2]}",
            "other_devices": circles.browsers_of(circle).count() - 1,
            "stamps": {LINK: link[:8], CALENDAR: calendar[:8]},
        }
    return caller.render("yours", keep_years=KEEP_YEARS, **extra)


def _act(caller: Caller) -> HttpResponse:
    circle = caller.own_circle()
    match caller.posted("do"):
        case "begin":
            pass  # the circle now exists, and with it the links
        case "link" | "calendar" as kind:
            if caller.posted("replaces") != circles.secret_of(circle, kind)[:8]:
                raise moved_on()  # the newer one may have been handed out already
            circles.replace_key(circle, kind)
            if caller.posted("close_others"):
                circles.shut_out_others(circle, caller.owner)
        case "delete":
            circles.delete_everything(circle, caller.owner)
            return redirect("people")
        case _:
            raise moved_on()
    return redirect("yours")


@with_a_form
def join(caller: Caller, secret: str) -> HttpResponse:
    """It asks first: chat apps fetch the links that they are sent."""
    if not (circle := circles.opened_by(LINK, secret)):
        raise Http404
    if circle == caller.circle:
        return redirect("people")
    counts = {"people": circle.people.count(), "lists": circle.lists.count()}
    page = partial(caller.render, "join", counts=counts, has_own=bool(caller.circle))

    def enter() -> HttpResponse:
        circles.join(caller.known_browser(), circle)
        return redirect("people")

    return caller.attempt(enter, page) if caller.request.method == "POST" else page()


@readable
def download(caller: Caller) -> HttpResponse:
    return JsonResponse(
        everything_in(caller.circle, caller.owner),
        json_dumps_params={"indent": 2, "ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="giftgenius.json"'},
    )


@never_cache
@require_safe
def calendar(request: HttpRequest, secret: str) -> HttpResponse:
    if not (circle := circles.opened_by(CALENDAR, secret)):
        raise Http404
    with translation.override(circle.language):
        feed = calendar_of(circle, Caller(request).address)
    return HttpResponse(feed, content_type="text/calendar; charset=utf-8")


@with_a_form
def import_contacts(caller: Caller) -> HttpResponse:
    page = partial(caller.render, "contacts", max_bytes=contacts.MAX_BYTES)
    if caller.request.method != "POST":
        return page()
    if caller.posted("do") == "save":
        return caller.change(partial(_save_ticked, caller), page)
    return caller.attempt(lambda: page(**_preview(caller)), page)


def _preview(caller: Caller) -> dict[str, Any]:
    """The file is not kept: each tick box carries its own name and birthday."""
    if not (file := caller.request.FILES.get("file")):
        raise BadRequest(_("Choose a contacts file first."))
    book = contacts.read_contacts(file.read(contacts.MAX_BYTES + 1), caller.setting.today)
    people = contacts.by_name(off_the_list(caller, None))
    matched = [(contact, contacts.saved_as(contact, people)) for contact in book.contacts]
    new = [(contact, person) for contact, person in matched if not (person and person.birthday)]
    return {
        "book": book,
        "found": new[:MOST_IN_A_PREVIEW],
        "already_saved": len(matched) - len(new),
        "left_over": len(new[MOST_IN_A_PREVIEW:]),
    }


def _save_ticked(caller: Caller) -> HttpResponse:
    try:
        ticked = list(
            map(contacts.Contact.model_validate_json, caller.request.POST.getlist("tick"))
        )
    except ValidationError:
        raise moved_on() from None
    contacts.save_contacts(caller.own_circle(), ticked)
    return redirect("people")
