"""Guests' likes and claims."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _

from giftgenius.people.cards import Keepsake
from giftgenius.people.limits import check_room
from giftgenius.people.models import GuestLike, ListPlace, PersonSearch, SharedGift
from giftgenius.runs.actions import BadRequest
from giftgenius.runs.models import Run


class Overtaken(BadRequest):
    """What the form was about has changed since it was drawn. Its message is for the user."""


@dataclass(frozen=True)
class Noticeboard:
    """Where opinions are pinned: a list's person has one, whichever link a guest came by."""

    run_id: str | None = None
    place_id: int | None = None

    @classmethod
    def of(cls, run: Run) -> "Noticeboard":
        place = PersonSearch.objects.filter(run=run).values_list("place", flat=True).first()
        return cls(place_id=place) if place else cls(run_id=run.id)

    @property
    def gifts(self) -> QuerySet[SharedGift]:
        return SharedGift.objects.filter(run=self.run_id, place=self.place_id)

    def gist(self, viewer: str = "") -> list[tuple[object, ...]]:
        return [opinion.gist for opinion in opinions_in(self.gifts, viewer)]

    def claim_by(self, gift_id: str, name: str) -> QuerySet[SharedGift]:
        """By name too, so that a stale tab does not release someone else's newer claim."""
        return self.gifts.filter(gift_id=gift_id, claimed_as=name)

    def pin(self, kept: Keepsake) -> SharedGift:
        where = {"run_id": self.run_id, "place_id": self.place_id, "gift_id": kept["gift_id"]}
        return SharedGift.objects.get_or_create(defaults=kept, **where)[0]


@dataclass(frozen=True)
class Opinion:
    """As one viewer sees it."""

    gift: SharedGift
    likes: int
    is_liked: bool
    is_own_claim: bool

    @property
    def claimed_as(self) -> str:
        return self.gift.claimed_as

    @property
    def gist(self) -> tuple[object, ...]:
        return self.gift.id, self.likes, self.is_liked, self.is_own_claim, self.claimed_as


def opinions_in(gifts: QuerySet[SharedGift], viewer: str = "") -> list[Opinion]:
    counted = gifts.annotate(
        like_count=Count("likes"), own_likes=Count("likes", filter=Q(likes__guest=viewer))
    )
    return [
        Opinion(gift, gift.like_count, bool(gift.own_likes), gift.claimed_by == viewer != "")
        for gift in counted.order_by("id")
        if gift.like_count or gift.claimed_by
    ]


def opinions_on(places: Iterable[ListPlace], viewer: str = "") -> list[Opinion]:
    return opinions_in(SharedGift.objects.filter(place__in=places), viewer)


@transaction.atomic
def like(board: Noticeboard, kept: Keepsake, guest: str) -> None:
    gift = board.pin(kept)
    GuestLike.objects.get_or_create(gift=gift, guest=guest)
    check_room("likes", gift.likes.count())


def unlike(board: Noticeboard, gift_id: str, guest: str) -> None:
    GuestLike.objects.filter(gift__in=board.gifts.filter(gift_id=gift_id), guest=guest).delete()


def claim(board: Noticeboard, kept: Keepsake, guest: str, name: str) -> None:
    """One conditional write, so that of two guests at once only one succeeds."""
    gift = board.pin(kept)
    free = SharedGift.objects.filter(id=gift.id, claimed_by__in=["", guest])
    if not free.update(claimed_by=guest, claimed_as=name):
        gift.refresh_from_db()
        raise Overtaken(_("%(name)s is already getting that one.") % {"name": gift.claimed_as})


def release(gifts: QuerySet[SharedGift]) -> None:
    gifts.update(claimed_by="", claimed_as="")


def usual_name(guest: str) -> str:
    claims = SharedGift.objects.filter(claimed_by=guest).exclude(claimed_by="")
    return claims.values_list("claimed_as", flat=True).last() or ""
