"""Everything that is held for an owner, as plain data."""

from typing import Any

from giftgenius.people.cards import title_of
from giftgenius.people.circles import browsers_of, runs_in
from giftgenius.people.lists.overview import Standings, standings_of
from giftgenius.people.models import Circle, GiftList, PersonGift, SavedPerson, SharedGift
from giftgenius.runs.models import Run


def everything_in(circle: Circle | None, owner: str) -> dict[str, Any]:
    """Without any link or address, so that the file opens nothing."""
    browsers = list(browsers_of(circle).values_list("secret", flat=True)) if circle else [owner]
    people = circle.people.prefetch_related("dates", "gifts").order_by("name") if circle else ()
    claims = SharedGift.objects.filter(claimed_by__in=browsers).exclude(claimed_by="")
    likes = SharedGift.objects.filter(likes__guest__in=browsers)
    return {
        "people": [_person(person) for person in people],
        "lists": [_list(each) for each in (circle.lists.order_by("date") if circle else ())],
        "searches": [_search(run) for run in runs_in(circle, owner).order_by("created_at")],
        "as_a_guest": {
            "claims": [{"gift": title_of(gift), "name": gift.claimed_as} for gift in claims],
            "likes": [title_of(gift) for gift in likes],
        },
    }


def _person(person: SavedPerson) -> dict[str, Any]:
    birthday = {"day": person.birth_day, "month": person.birth_month, "year": person.birth_year}
    return {
        "id": person.id,
        "name": person.name,
        **person.facts,
        "age_as_of": person.age_on,
        "notes": person.notes,
        "birthday": person.birthday and birthday,
        "dates": [{"label": d.label, "day": d.day, "month": d.month} for d in person.dates.all()],
        "gifts": [_gift(gift) for gift in person.gifts.all()],
    }


def _gift(gift: PersonGift) -> dict[str, Any]:
    details = {name: getattr(gift, name) for name in ("standing", "year", "paid", "currency")}
    link = (gift.candidate or {}).get("purchase_url")
    return {"id": gift.gift_id, "title": title_of(gift), "link": link, **details}


def _list(gift_list: GiftList) -> dict[str, Any]:
    fields = ("name", "occasion", "date", "budget", "currency", "country", "put_away")
    details = {name: getattr(gift_list, name) for name in fields}
    return details | {"people": [_place(row) for row in standings_of(gift_list)]}


def _place(row: Standings) -> dict[str, Any]:
    opinions = (gift.opinion for gift in row.gifts if gift.opinion)
    return {
        "id": row.place.person_id,
        "name": row.place.person.name,
        "budget": row.share,
        "wishes": row.place.wishes,
        "hidden_from_guests": row.place.hidden,
        "gifts": [_gift(gift.chosen) for gift in row.gifts if gift.chosen],
        "opinions": [
            {"gift": title_of(each.gift), "likes": each.likes, "claimed_by": each.claimed_as}
            for each in opinions
        ],
    }


def _search(run: Run) -> dict[str, Any]:
    state = run.load_state()
    return {
        "started": run.created_at,
        "said": [*filter(None, [*(turn.text for turn in state.earlier), state.turn.text])],
        "profile": state.profile.model_dump(mode="json", exclude_defaults=True),
        "shown": [card.title or card.gift_id for card in run.cards.order_by("id")],
    }
