"""Searches for a saved person: what they start from, and what the person learns from them."""

from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from agents.domain.message import Money
from agents.domain.profile import Profile
from agents.knowledge.reading import Reading, Setting
from agents.run.state import PastGifts, RunState
from giftgenius.people.cards import Keepsake, keepsake_from
from giftgenius.people.facts import BUDGET, LASTING, as_facts, known_of, learn
from giftgenius.people.limits import MOST_TURNED_DOWN
from giftgenius.people.models import (
    Circle,
    ListPlace,
    PersonGift,
    PersonSearch,
    SavedPerson,
    SharedGift,
)
from giftgenius.people.names import without_name
from giftgenius.process.prepared import Prepared
from giftgenius.runs.actions import NO_FIELDS, start_run
from giftgenius.runs.models import Run, ShownCard
from giftgenius.widget.visitors import submitted_run

Standing = PersonGift.Standing
BARE_NAME = 5  # words, in which a saved name is all that the reader needs to understand


def search_for(
    person: SavedPerson,
    owner: str,
    setting: Setting,
    *,
    text: str = "",
    fields: Profile = NO_FIELDS,
    occasion: Profile = NO_FIELDS,
    place: ListPlace | None = None,
    key: str = "",
) -> Run:
    """`text` is the user's own request, if they typed one. It outranks what is known."""
    if key and (run := submitted_run.first(owner, key)):
        return run
    known = known_of(person, occasion.deliver_by or setting.today, setting)
    if occasion.has_budget:
        known = known.model_copy(update=dict.fromkeys(BUDGET))
    known = known.merged(occasion)

    def prepare(state: RunState) -> None:
        state.profile, state.past = known, past_gifts_of(person)
        state.others, state.language = [], state.language if text else setting.language
        state.turn.reading = _without_name(state, person, setting) if text else Reading()
        if place:  # nobody is there to answer a question
            state.asked = ["budget", "interests"]

    with transaction.atomic():
        run = start_run(
            text or _("A gift for %(name)s") % {"name": person.name},
            channel=Run.Channel.WEB,
            owner=owner,
            fields=fields,
            country=setting.country,
            language=setting.language,
            today=setting.today,
            request_key=key,
            prepare=prepare,
        )
        link: dict[str, Any] = {
            "person": person,
            "place": place,
            "budget": occasion.budget_max,
            "seen": {"facts": _facts_in(known)},
            "facts_before": _before(person) if text else None,
        }
        _link(run, **link)
    return run


def _without_name(state: RunState, person: SavedPerson, setting: Setting) -> Reading:
    """A saved name alone is not off the subject."""
    reading = state.turn.reading
    if reading.off_topic and len(state.turn.text.split()) <= BARE_NAME:
        return Reading()
    profile = without_name(reading.profile, person.name, setting)
    return reading.model_copy(update={"profile": profile})


def _before(person: SavedPerson) -> dict[str, Any]:
    return {"facts": person.facts, "age_on": person.age_on.isoformat(), "notes": person.notes}


def past_gifts_of(person: SavedPerson) -> PastGifts:
    past = person.gifts.exclude(standing=Standing.PLANNED)
    rows = list(past.values_list("gift_id", "title", "standing"))
    return PastGifts(
        ids=tuple(key for key, _title, _standing in rows if key),
        titles=tuple(title for _, title, how in rows if title and how != Standing.TURNED_DOWN),
    )


@Prepared
def _search_ids(run_id: str) -> QuerySet[PersonSearch, tuple[int]]:
    return PersonSearch.objects.filter(run=run_id).values_list("pk")


def search_of(run_id: str) -> PersonSearch | None:
    if not _search_ids.rows(run_id):  # as for most runs
        return None
    return PersonSearch.objects.select_related("person", "place").filter(run=run_id).first()


def attach(run: Run, person: SavedPerson) -> None:
    """Make an ordinary run this person's, with all that has happened in it."""
    _learn(_link(run, person=person), run.load_state())


def _link(run: Run, **details: Any) -> PersonSearch:
    Run.objects.filter(id=run.id).update(is_personal=True)  # which keeps its words from staff
    return PersonSearch.objects.get_or_create(run=run, defaults=details)[0]


def disown(search: PersonSearch) -> None:
    """The run was for someone else of that name, so the person unlearns it."""
    if before := search.facts_before:
        SavedPerson.objects.filter(id=search.person_id).update(**before)
    _note_gifts(search, search.run.load_state(), {})
    search.delete()


def follow_set_aside(run_id: str, earlier: Run, **others: object) -> None:
    """The conversation has turned to someone else, and left its shortlist in another run."""
    for model in (PersonSearch, SharedGift):
        model.objects.filter(run=run_id).update(run=earlier)


def learn_from_turn(run_id: str, state: RunState, **others: object) -> None:
    if not (search := search_of(run_id)):
        return
    # Also takes the circle's lock, so that an edit in another tab is not overwritten.
    Circle.objects.filter(id=search.person.circle_id).update(revision=F("revision") + 1)
    if not (search := search_of(run_id)):
        return
    was, now = search.seen.get("facts", {}).get("relationship"), state.profile.relationship
    if state.turn.moved_on or (was and now and was != now):
        search.delete()
    else:
        _learn(search, state)


def _learn(search: PersonSearch, state: RunState) -> None:
    """Only what is new since the last turn, so that what the owner has erased stays erased."""
    person, facts, earlier = search.person, _facts_in(state.profile), search.seen.get("facts", {})
    news = {
        field: [each for each in value if each not in earlier.get(field, ())]
        if isinstance(value, list)
        else value
        for field, value in facts.items()
        if value != earlier.get(field)
    }
    if not (search.place_id or person.profile.has_budget):
        news |= as_facts(state.profile, BUDGET)
    learn(person, Profile.model_validate(news), state.turn.today)
    person.save()

    # The run also remembers what was bought for anyone whom it has moved on from.
    theirs = {*state.candidates, *state.forgotten, *search.seen.get("gifts", ())}
    bought = [key for key in state.bought if key in theirs]
    standings = dict.fromkeys(state.rejected, Standing.TURNED_DOWN)
    standings |= dict.fromkeys(state.owned, Standing.OWNED)
    standings |= dict.fromkeys(bought, Standing.GIVEN)
    _note_gifts(search, state, standings)
    search.seen = {"facts": facts, "gifts": standings}
    search.save(update_fields=["seen"])


def _facts_in(profile: Profile) -> dict[str, Any]:
    return as_facts(profile, LASTING | {"notes"})


def _note_gifts(search: PersonSearch, state: RunState, standings: dict[str, Standing]) -> None:
    earlier, gifts = search.seen.get("gifts", {}), search.person.gifts
    for gift_id in earlier.keys() - standings.keys():  # the user took it back
        gifts.filter(gift_id=gift_id, standing=earlier[gift_id], place=None).delete()
    for gift_id, standing in standings.items():
        if standing == earlier.get(gift_id):
            continue
        kept = keepsake_from(state, gift_id) or _as_shown(search.run_id, gift_id)
        if standing == Standing.GIVEN:
            note_given(search.person, search.place, kept, state.turn.today)
        elif not gifts.filter(gift_id=gift_id).exclude(standing=Standing.TURNED_DOWN).exists():
            brief = kept | {"candidate": None, "standing": standing}
            gifts.update_or_create(gift_id=gift_id, defaults=brief)
    turned_down = gifts.filter(standing=Standing.TURNED_DOWN).order_by("-id")
    if oldest := list(turned_down.values_list("id", flat=True)[MOST_TURNED_DOWN:]):
        gifts.filter(id__in=oldest).delete()


def _as_shown(run_id: str, gift_id: str) -> Keepsake:
    shown = ShownCard.objects.filter(run=run_id, gift_id=gift_id)
    return {"gift_id": gift_id, **(shown.values("source", "title").first() or {})}


def plan(person: SavedPerson, place: ListPlace | None, kept: Keepsake) -> PersonGift:
    """The gift's one record for this occasion."""
    same = person.gifts.filter(gift_id=kept["gift_id"])
    same.filter(standing__in=[Standing.TURNED_DOWN, Standing.OWNED]).delete()
    if gift := same.filter(place=place).first():
        return gift
    return person.gifts.create(place=place, standing=Standing.PLANNED, **kept)


def note_given(person: SavedPerson, place: ListPlace | None, kept: Keepsake, today: date) -> None:
    """At the card's price, where that may be kept."""
    gift, details = plan(person, place, kept), kept.get("candidate") or {}
    if not gift.is_given:
        day = (place.gift_list.date if place else None) or today
        price = Money(amount=details["price"], currency=details["currency"]) if details else None
        gift.mark_given(day.year, price)
