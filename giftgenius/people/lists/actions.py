"""What an owner can do to a list. The caller holds the circle's lock, except for `start_queued`."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from decimal import Decimal

from dateutil.relativedelta import relativedelta
from django.db.models import Max

from agents.domain.money import convert
from agents.domain.profile import Profile
from agents.knowledge.reading import Setting, read_request
from giftgenius.people.circles import changing
from giftgenius.people.facts import BUDGET, age_of, learn, passing_wishes
from giftgenius.people.limits import NAME_LENGTH, check_room
from giftgenius.people.lists.budgets import Purse, shares_of
from giftgenius.people.lists.drafts import DraftPerson
from giftgenius.people.models import GiftList, ListPlace, PersonGift, PersonSearch, SavedPerson
from giftgenius.people.saving import save_person
from giftgenius.people.searches import search_for
from giftgenius.runs.admission import Busy

PLANNED = PersonGift.Standing.PLANNED


def is_archived(gift_list: GiftList, today: date) -> bool:
    return gift_list.put_away or (gift_list.date is not None and gift_list.date < today)


def places_of(gift_list: GiftList) -> list[ListPlace]:
    return list(gift_list.places.select_related("person"))


def latest_searches(places: Sequence[ListPlace]) -> dict[int | None, PersonSearch]:
    """By place."""
    latest = PersonSearch.objects.filter(place__in=places).values("place").annotate(last=Max("id"))
    searches = PersonSearch.objects.filter(id__in=latest.values("last")).select_related("run")
    return {search.place_id: search for search in searches}


def add_saved(gift_list: GiftList, people: Iterable[SavedPerson]) -> None:
    for person in people:
        gift_list.places.get_or_create(person=person)
    check_room("places", gift_list.places.count())


def add_described(gift_list: GiftList, drafts: Sequence[DraftPerson], today: date) -> None:
    """Two sons in one message are two people, even if nothing tells them apart."""
    check_room("places", len(drafts))
    added: tuple[str, ...] = ()
    for draft in drafts:
        said = draft.profile.model_copy(update=dict.fromkeys(BUDGET))
        if person := draft.saved:
            # The draft showed all of these, so what the owner struck out goes.
            person.facts = person.facts | {"interests": [], "avoid": []}
            is_news = said.age != age_of(person, today)
            ageless = said.model_copy(update={"age": None, "life_stage": None})
            learn(person, said if is_news else ageless, today)
            person.save()
        else:
            person = save_person(gift_list.circle, draft.name, said, today, apart_from=added)
        added += (person.id,)
        details = {"budget": _own_budget(draft.profile, gift_list), "wishes": passing_wishes(said)}
        gift_list.places.get_or_create(person=person, defaults=details)
    check_room("places", gift_list.places.count())


def _own_budget(profile: Profile, gift_list: GiftList) -> Decimal | None:
    currency = profile.currency or gift_list.currency
    return profile.budget_max and convert(profile.budget_max, currency, gift_list.currency)


def remove_places(places: Iterable[ListPlace]) -> None:
    """Gifts that were given stay with the person."""
    for place in places:
        place.gifts.filter(standing=PLANNED).delete()
        place.delete()


def start_queued(gift_list: GiftList, owner: str, setting: Setting) -> Busy | None:
    """As many searches as the traffic limits admit. The others stay in the queue."""
    places = places_of(gift_list)
    shares = shares_of(gift_list, places)
    in_its_country = setting.model_copy(update={"country": gift_list.country})
    for place in filter(lambda place: place.queued, places):
        occasion = _occasion(gift_list, place, shares[place.id], setting.today)
        try:
            with changing(gift_list.circle_id):
                if gift_list.places.filter(id=place.id, queued=True).update(queued=False):
                    run = search_for(
                        place.person, owner, in_its_country, occasion=occasion, place=place
                    )
                    place.searches.filter(run=run).update(budget=shares[place.id])
        except Busy as busy:
            return busy
    return None


def _occasion(gift_list: GiftList, place: ListPlace, share: Decimal | None, today: date) -> Profile:
    """A further gift must fit in what is left of the person's share, if anything is."""
    used = Purse(gift_list.currency)
    for gift in place.gifts.all():
        if gift.paid is not None:
            used.add(gift.paid, gift.currency)
        elif gift.candidate:
            used.add(Decimal(gift.candidate["price"]), gift.candidate["currency"])
    budget = share - used.estimate if share and share > used.estimate else share or None
    details = {
        "occasion": gift_list.occasion or None,
        "deliver_by": gift_list.date if gift_list.date and gift_list.date > today else None,
        "budget_max": budget,
        "currency": budget and gift_list.currency,
    }
    return Profile.model_validate(place.wishes | details)


def next_years(gift_list: GiftList, setting: Setting) -> GiftList:
    """The same people and budget. Pressing twice gives the same list."""
    if existing := GiftList.objects.filter(follows=gift_list).first():
        return existing
    check_room("lists", gift_list.circle.lists.count() + 1)
    old = gift_list.date or setting.today
    day = _next_date(gift_list, old, setting)
    name = re.sub(rf"\s*\b{old.year}\b", "", gift_list.name)[: NAME_LENGTH - 5]
    new = GiftList.objects.create(
        follows=gift_list,
        name=f"{name} {day.year}".strip(),
        date=day if gift_list.date else None,
        **{
            field: getattr(gift_list, field)
            for field in ("circle", "occasion", "budget", "currency", "country")
        },
    )
    for place in gift_list.places.all():
        new.places.create(person_id=place.person_id, budget=place.budget, hidden=place.hidden)
    return new


def _next_date(gift_list: GiftList, old: date, setting: Setting) -> date:
    """A list for Easter or Mother's Day moves with the feast."""
    after = max(old + timedelta(days=1), setting.today)

    def feast_from(day: date) -> date | None:
        then = Setting(today=day, country=gift_list.country)
        return read_request(f"a gift by {gift_list.occasion}", then).profile.deliver_by

    if gift_list.occasion and feast_from(old) == old and (feast := feast_from(after)):
        return feast
    years = (old + relativedelta(years=count) for count in range(1, after.year - old.year + 2))
    return next(day for day in years if day >= after)
