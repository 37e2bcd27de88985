"""Whose people and lists they are: finding, locking, joining and deleting a circle."""

from collections.abc import Iterator
from contextlib import contextmanager

from dateutil.relativedelta import relativedelta
from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet
from django.http import Http404
from django.utils import timezone

from giftgenius.people.facts import absorb, namesake_of
from giftgenius.people.limits import KEEP_YEARS, check_room
from giftgenius.people.models import Circle, CircleKey, GuestLike, SharedGift
from giftgenius.runs.admission import admit_visitor
from giftgenius.runs.dispatch import dispatcher
from giftgenius.runs.models import Run

BROWSER, LINK, CALENDAR = CircleKey.Opens.BROWSER, CircleKey.Opens.LINK, CircleKey.Opens.CALENDAR
BATCH = 100


def opened_by(kind: str, secret: str) -> Circle | None:
    """Opening it counts as using it."""
    circle = Circle.objects.filter(keys__kind=kind, keys__secret=secret).first()
    if circle and circle.used_on != (today := timezone.localdate()):
        Circle.objects.filter(id=circle.id).update(used_on=today)
    return circle


def circle_for(owner: str) -> Circle:
    """The browser's circle. Making one counts against the traffic limits, as a run does."""
    if circle := opened_by(BROWSER, owner):
        return circle
    admit_visitor()
    try:
        with transaction.atomic():
            circle = Circle.objects.create()
            circle.keys.create(kind=BROWSER, secret=owner)
            circle.keys.create(kind=LINK)
            circle.keys.create(kind=CALENDAR)
    except IntegrityError:  # a double click
        return Circle.objects.get(keys__secret=owner)
    return circle


@contextmanager
def changing(circle_id: int) -> Iterator[None]:
    """One change to a circle at a time, and all or nothing. Its open pages then refresh."""
    with transaction.atomic():
        if not Circle.objects.filter(id=circle_id).update(revision=F("revision") + 1):
            raise Http404
        yield


def secret_of(circle: Circle, kind: str) -> str:
    return circle.keys.filter(kind=kind).earliest("id").secret


def replace_key(circle: Circle, kind: str) -> None:
    circle.keys.filter(kind=kind).delete()
    circle.keys.create(kind=kind)


def browsers_of(circle: Circle) -> QuerySet[CircleKey]:
    return circle.keys.filter(kind=BROWSER)


def shut_out_others(circle: Circle, owner: str) -> None:
    """The people's searches hold what is known of them, so those stay too."""
    browsers_of(circle).exclude(secret=owner).delete()
    theirs = Run.objects.filter(id__in=circle.people.values("searches__run")).exclude(owner=owner)
    theirs.update(owner=owner, request_key="")


def join(owner: str, circle: Circle) -> None:
    """Let the browser into the circle, with whatever it had."""
    with changing(circle.id):
        own = opened_by(BROWSER, owner)
        if own is None:
            circle.keys.create(kind=BROWSER, secret=owner)
        elif own != circle:
            with changing(own.id):
                _move_into(circle, own)


def _move_into(circle: Circle, other: Circle) -> None:
    unmatched = list(circle.people.all())
    for person in other.people.all():
        if same := namesake_of(person, unmatched):
            unmatched.remove(same)
            absorb(same, person)
    for rows in (other.people, other.lists, other.keys):
        rows.update(circle=circle)
    check_room("people", circle.people.count())
    check_room("lists", circle.lists.count())
    other.delete()


def runs_in(circle: Circle | None, owner: str) -> QuerySet[Run]:
    """The searches made in this browser, and in the circle's others."""
    owners = [owner, *(browsers_of(circle).values_list("secret", flat=True) if circle else ())]
    return Run.objects.filter(channel=Run.Channel.WEB, owner__in=filter(None, owners))


def delete_runs(runs: QuerySet[Run]) -> None:
    ids = list(runs.values_list("id", flat=True))
    runs.only("id").delete()

    def tell_their_tabs() -> None:
        for run_id in ids:
            dispatcher.announce(run_id)

    transaction.on_commit(tell_their_tabs)


def delete_everything(circle: Circle, owner: str) -> None:
    """Also their searches, and what they liked or claimed as other people's guests."""
    browsers = list(browsers_of(circle).values_list("secret", flat=True))
    GuestLike.objects.filter(guest__in=browsers).delete()
    SharedGift.objects.filter(claimed_by__in=browsers).update(claimed_by="", claimed_as="")
    delete_runs(runs_in(circle, owner))
    delete_runs(Run.objects.filter(id__in=circle.people.values("searches__run")))
    circle.delete()


def delete_unused() -> None:
    too_old = timezone.localdate() - relativedelta(years=KEEP_YEARS)
    for circle in Circle.objects.filter(used_on__lt=too_old)[:BATCH]:
        circle.delete()
