"""Making a list, by hand or from a message, and changing its details."""

from collections.abc import Sequence
from functools import partial
from itertools import count, takewhile

from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from pydantic import ValidationError

from agents.domain.currencies import currency_of, is_currency_code
from agents.domain.profile import Profile
from agents.domain.words import fold
from giftgenius.people.forms.gift_list import ListForm
from giftgenius.people.forms.person import DraftRowForm
from giftgenius.people.forms.small import FormErrors, NewcomersForm
from giftgenius.people.limits import MOST, check_room
from giftgenius.people.lists import actions
from giftgenius.people.lists.drafts import DraftList, DraftPerson, from_line
from giftgenius.people.models import GiftList, SavedPerson
from giftgenius.people.views.pages import Caller, with_a_form


def offer(caller: Caller, draft: DraftList, text: str) -> HttpResponse:
    """Nothing is saved, or searched for, until the owner has looked it over."""
    details = {name: getattr(draft, name) for name in ("name", "date", "budget", "country")}
    form = ListForm(None, caller.setting, GiftList(currency=draft.currency, **details))
    rows = [DraftRowForm(None, caller.setting, *each) for each in enumerate(draft.people)]
    return _editor(caller, form, rows, NewcomersForm(None, "new", caller.setting), text=text)


@with_a_form
def new(caller: Caller) -> HttpResponse:
    data = caller.request.POST if caller.request.method == "POST" else None
    setting, shown = caller.setting, caller.posted("currency")
    currency = shown if is_currency_code(shown) else currency_of(setting.country)
    blank = GiftList(id=caller.submission_id(), country=setting.country, currency=currency)
    form, newcomers = ListForm(data, setting, blank), NewcomersForm(data, "new", setting)
    rows = [DraftRowForm(data, setting, *each) for each in enumerate(_posted_drafts(caller))]
    page = partial(_editor, caller, form, rows, newcomers, text=caller.posted("text"))
    if data is None:
        return page()

    def create() -> HttpResponse:
        wanted = [row for row in rows if row.is_wanted]
        if not all([each.is_valid() for each in (form, newcomers, *wanted)]):  # noqa: C419
            raise FormErrors(form)
        blank.circle = caller.own_circle()
        if not blank.circle.lists.filter(id=blank.id).exists():
            check_room("lists", blank.circle.lists.count() + 1)
            listed = form.save()
            actions.add_described(listed, [row.corrected() for row in wanted], setting.today)
            add_people(caller, listed, newcomers.cleaned_data["lines"])
            listed.places.update(queued=caller.posted("do") == "search")
        return redirect(blank)

    response = caller.change(create, page)
    if isinstance(response, HttpResponseRedirect):
        actions.start_queued(GiftList.objects.get(id=blank.id), caller.owner, setting)
    return response


def _posted_drafts(caller: Caller) -> list[DraftPerson]:
    """The form carries what was read, so that a draft needs no storing."""
    saved = {person.id: person for person in off_the_list(caller, None)}
    numbers = takewhile(lambda n: n <= MOST["places"] and caller.posted(f"read{n}"), count())
    drafts = []
    for number in numbers:
        try:
            read = Profile.model_validate_json(caller.posted(f"read{number}"))
        except ValidationError:
            read = Profile()
        person = saved.get(caller.posted(f"saved{number}"))
        drafts.append(DraftPerson(person.name if person else "", read, person))
    return drafts


def _editor(
    caller: Caller,
    form: ListForm,
    rows: Sequence[DraftRowForm],
    newcomers: NewcomersForm,
    **extra: object,
) -> HttpResponse:
    in_rows = [row.draft.saved for row in rows]
    others = [person for person in off_the_list(caller, None) if person not in in_rows]
    ticked = caller.request.POST.getlist("person")
    return caller.render(
        "new_list", form=form, rows=rows, newcomers=newcomers, others=others, ticked=ticked, **extra
    )


def off_the_list(caller: Caller, listed: GiftList | None) -> list[SavedPerson]:
    people = SavedPerson.objects.filter(circle=caller.circle) if caller.circle else None
    if people is not None and listed:
        people = people.exclude(places__gift_list=listed)
    return sorted(people or (), key=lambda person: fold(person.name))


def add_people(caller: Caller, listed: GiftList, lines: Sequence[str]) -> None:
    """Those who were ticked, and those who were described."""
    check_room("places", len(lines))
    saved, ticked = off_the_list(caller, None), caller.request.POST.getlist("person")
    actions.add_saved(listed, (person for person in saved if person.id in ticked))
    drafts = [from_line(line, saved, caller.setting) for line in lines]
    actions.add_described(listed, drafts, caller.setting.today)


@with_a_form
def edit(caller: Caller, list_id: str) -> HttpResponse:
    listed = caller.own(GiftList.objects.all(), list_id)
    data = caller.request.POST if caller.request.method == "POST" else None
    form = ListForm(data, caller.setting, listed)
    page = partial(caller.render, "edit_list", form=form, list=listed)

    def save() -> HttpResponse:
        if not form.is_valid():
            raise FormErrors(form)
        listed.refresh_from_db()
        return redirect(form.save())

    return page() if data is None else caller.change(save, page)
