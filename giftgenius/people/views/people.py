"""Everyone, and each person's page."""

from functools import partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from agents.domain.currencies import currency_of
from agents.domain.profile import Profile
from agents.domain.words import fold
from agents.knowledge.labels import relationship_label, relationships
from giftgenius.people.cards import keepsake_of, title_of, todays_cards
from giftgenius.people.facts import grown
from giftgenius.people.forms.person import PersonForm
from giftgenius.people.forms.small import ElsewhereForm, FormErrors, PaidForm, YearlyDateForm
from giftgenius.people.limits import check_room
from giftgenius.people.lists.actions import is_archived
from giftgenius.people.lists.overview import covered_counts
from giftgenius.people.models import PersonGift, SavedPerson
from giftgenius.people.reminders.days import days_of, soonest
from giftgenius.people.saving import delete_person, note_bought_elsewhere
from giftgenius.people.searches import search_for
from giftgenius.people.together import Overtaken
from giftgenius.people.views.pages import Caller, moved_on, posted_to, readable, with_a_form
from giftgenius.runs.wording import Wording
from giftgenius.widget.chips import chips_of

Standing = PersonGift.Standing
PEOPLE = SavedPerson.objects.all()


@readable
def everyone(caller: Caller) -> HttpResponse:
    circle, today = caller.circle, caller.setting.today
    if circle is None:
        return caller.render("everyone")
    lists = list(circle.lists.order_by("date", "name"))
    counts = covered_counts(circle)
    listed = [(each, *counts.get(each.id, (0, 0))) for each in lists]
    return caller.render(
        "everyone",
        coming=soonest(circle, today),
        people=sorted(circle.people.all(), key=lambda person: fold(person.name)),
        lists=[row for row in listed if not is_archived(row[0], today)],
        past_lists=[row for row in reversed(listed) if is_archived(row[0], today)],
    )


@with_a_form
def person(caller: Caller, person_id: str) -> HttpResponse:
    saved = caller.own(PEOPLE, person_id)
    page = partial(_page, caller, saved)
    if caller.request.method != "POST":
        return page()
    return caller.change(partial(_act, caller, saved), page)


def _act(caller: Caller, saved: SavedPerson) -> HttpResponse:
    data, setting = caller.request.POST, caller.setting
    match caller.posted("do"):
        case "add_date":
            given = YearlyDateForm(data, "new", setting).checked().cleaned_data
            saved.dates.get_or_create(**given)
            check_room("dates", saved.dates.count())
        case "remove_date":
            caller.chosen(saved.dates.all(), "date").delete()
        case "add_gift":
            form = ElsewhereForm(data, "new", setting, _currency_for(saved, caller)).checked()
            given = form.cleaned_data
            year = given["year"] or setting.today.year
            note_bought_elsewhere(saved, None, given["title"], given["amount"], year)
        case "paid":
            gift = caller.chosen(saved.gifts.filter(standing=Standing.GIVEN), "gift")
            paid = PaidForm(data, gift.id, setting, gift.currency or _currency_for(saved, caller))
            gift.mark_given(gift.year or setting.today.year, paid.checked().cleaned_data["amount"])
        case "forget_gift":
            caller.chosen(saved.gifts.all(), "gift").delete()
        case "delete":
            delete_person(saved)
            return redirect("people")
        case _:
            raise moved_on()
    return redirect(saved)


def _currency_for(saved: SavedPerson, caller: Caller) -> str:
    return saved.profile.currency or currency_of(caller.setting.country)


def _page(caller: Caller, saved: SavedPerson, **extra: Any) -> HttpResponse:
    today, country = caller.setting.today, caller.setting.country
    currency, gifts = _currency_for(saved, caller), list(saved.gifts.order_by("-year", "-id"))
    unnamed = (keepsake_of(gift) for gift in gifts if gift.is_given and not gift.title)
    cards = todays_cards(unnamed, country, currency, today).gifts
    by_standing: dict[str, list[dict[str, Any]]] = {standing: [] for standing in Standing.values}
    for gift in gifts:
        card = cards.get(gift.gift_id)
        title = card.title if card and card.price is not None else title_of(gift)
        by_standing[gift.standing].append({"record": gift, "title": title, "card": card})
    places = saved.places.select_related("gift_list").order_by("gift_list__date")
    return caller.render(
        "person",
        person=saved,
        chips=chips_of(grown(saved, today), Wording(country), country),
        days=days_of(saved, today),
        gifts=by_standing,
        currency=currency,
        lists=[place.gift_list for place in places if not is_archived(place.gift_list, today)],
        **extra,
    )


@posted_to
def find(caller: Caller, person_id: str) -> HttpResponse:
    saved = caller.own(PEOPLE, person_id)

    def start() -> HttpResponse:
        days = days_of(saved, caller.setting.today)
        occasions = (coming.occasion for coming in days if coming.key == caller.posted("day"))
        run = search_for(
            saved,
            caller.owner,
            caller.setting,
            occasion=next(occasions, Profile()),
            key=caller.submission_id() + saved.id,
        )
        return redirect("run", run.id)

    return caller.change(start, partial(_page, caller, saved))


@with_a_form
def edit(caller: Caller, person_id: str = "") -> HttpResponse:
    is_post = caller.request.method == "POST"
    saved = caller.own(PEOPLE, person_id) if person_id else SavedPerson(id=caller.submission_id())
    form = PersonForm(caller.request.POST if is_post else None, caller.setting, saved)
    language = caller.setting.language
    form.fields["relationship"].widget.attrs["list"] = "relationship-list"
    if caller.request.GET.get("field") == "day":
        form.fields["day"].widget.attrs["autofocus"] = True
    roles = sorted({relationship_label(key, language) for key in relationships()})
    page = partial(caller.render, "edit_person", form=form, is_new=not person_id, roles=roles)

    def save() -> HttpResponse:
        if not form.is_valid():
            raise FormErrors(form)
        if not person_id:
            saved.circle = caller.own_circle()
            if saved.circle.people.filter(id=saved.id).exists():  # a double click
                return redirect(saved)
            check_room("people", saved.circle.people.count() + 1)
        elif caller.posted("version") != form.version and form.has_changed():
            raise Overtaken(
                _("Their details changed while this page was open. Save again to use yours.")
            )
        form.filled_in().save()
        return redirect(saved)

    return caller.change(save, page) if is_post else page()
