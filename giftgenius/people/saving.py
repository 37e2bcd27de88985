"""Adding and deleting people, and gifts that were bought elsewhere."""

from datetime import date

from agents.domain.message import Money
from agents.domain.profile import Profile
from giftgenius.people.circles import delete_runs
from giftgenius.people.facts import as_facts, learn, namesake_of
from giftgenius.people.limits import check_room
from giftgenius.people.models import Circle, ListPlace, PersonGift, SavedPerson
from giftgenius.people.names import is_placeholder, unused_name
from giftgenius.runs.models import Run


def save_person(
    circle: Circle, name: str, said: Profile, today: date, *, apart_from: tuple[str, ...] = ()
) -> SavedPerson:
    """Someone who is saved under that name already learns what was said, if it can be them."""
    people = list(circle.people.all())
    person = SavedPerson(circle=circle, name=name, facts=as_facts(said), age_on=today)
    others = (other for other in people if other.id not in apart_from)
    if not is_placeholder(name) and (same := namesake_of(person, others)):
        person = same
    else:
        check_room("people", len(people) + 1)
        person.name = unused_name(name, people)
    learn(person, said, today)
    person.save()
    return person


def delete_person(person: SavedPerson) -> None:
    """With their searches, which hold the same facts."""
    delete_runs(Run.objects.filter(id__in=person.searches.values("run")))
    person.delete()


def note_bought_elsewhere(
    person: SavedPerson, place: ListPlace | None, title: str, paid: Money | None, year: int
) -> None:
    check_room_for_gift(person)
    gift, _is_new = person.gifts.get_or_create(
        gift_id="", title=title, place=place, year=year, standing=PersonGift.Standing.GIVEN
    )
    gift.mark_given(year, paid)


def check_room_for_gift(person: SavedPerson) -> None:
    kept = person.gifts.exclude(standing=PersonGift.Standing.TURNED_DOWN)
    check_room("gifts", kept.count() + 1)
