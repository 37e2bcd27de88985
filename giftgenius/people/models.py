"""People, lists and guests' opinions. None of them is in the admin."""

import secrets

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from agents.domain.message import Money
from agents.domain.profile import Profile
from giftgenius.people.limits import NAME_LENGTH, TITLE_LENGTH
from giftgenius.runs.models import Run


def new_id() -> str:
    return secrets.token_hex(16)


class Unlisted(models.Model):
    """Staff get no permissions for it."""

    class Meta:
        abstract = True
        default_permissions = ()


class Circle(Unlisted):
    """One owner's people and lists."""

    revision = models.PositiveIntegerField(default=0)  # goes up with each change
    language = models.CharField(max_length=2, default="en")  # of the calendar
    used_on = models.DateField(default=timezone.localdate, db_index=True)

    def __str__(self) -> str:
        return f"circle {self.pk}"


class CircleKey(Unlisted):
    """A way in. A circle that has joined another brings its keys along."""

    class Opens(models.TextChoices):
        BROWSER = "browser"  # the secret is a run's `owner`: the hash of a cookie
        LINK = "link"
        CALENDAR = "calendar"

    circle = models.ForeignKey(Circle, on_delete=models.CASCADE, related_name="keys")
    kind = models.CharField(max_length=8, choices=Opens)
    secret = models.CharField(max_length=64, unique=True, default=new_id)

    def __str__(self) -> str:
        return self.kind


class SavedPerson(Unlisted):
    id = models.CharField(primary_key=True, max_length=32, default=new_id)
    circle = models.ForeignKey(Circle, on_delete=models.CASCADE, related_name="people")
    name = models.CharField(max_length=NAME_LENGTH)
    facts = models.JSONField(default=dict)  # the lasting fields of a `Profile`
    age_on = models.DateField(default=timezone.localdate)  # when the age in `facts` was true
    situations_on = models.DateField(default=timezone.localdate)  # when one was last added
    notes = models.TextField(blank=True)
    birth_day = models.PositiveSmallIntegerField(null=True)
    birth_month = models.PositiveSmallIntegerField(null=True)
    birth_year = models.PositiveSmallIntegerField(null=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("person", args=[self.id])

    @property
    def profile(self) -> Profile:
        return Profile.model_validate(self.facts)

    @property
    def birthday(self) -> tuple[int, int] | None:
        return (self.birth_month, self.birth_day) if self.birth_month and self.birth_day else None


class YearlyDate(Unlisted):
    """One that is not the birthday."""

    person = models.ForeignKey(SavedPerson, on_delete=models.CASCADE, related_name="dates")
    label = models.CharField(max_length=NAME_LENGTH)
    day = models.PositiveSmallIntegerField()
    month = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return self.label


class GiftList(Unlisted):
    id = models.CharField(primary_key=True, max_length=32, default=new_id)
    circle = models.ForeignKey(Circle, on_delete=models.CASCADE, related_name="lists")
    name = models.CharField(max_length=NAME_LENGTH)
    occasion = models.CharField(max_length=NAME_LENGTH, blank=True)
    date = models.DateField(null=True)
    budget = models.DecimalField(max_digits=15, decimal_places=3, null=True)
    currency = models.CharField(max_length=3)
    country = models.CharField(max_length=2)
    put_away = models.BooleanField(default=False)  # archived before its date had passed
    follows = models.OneToOneField(
        "self", null=True, on_delete=models.SET_NULL, related_name="next_years"
    )
    share_token = models.CharField(max_length=32, blank=True, db_index=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("list", args=[self.id])


class ListPlace(Unlisted):
    """A person on a list."""

    gift_list = models.ForeignKey(GiftList, on_delete=models.CASCADE, related_name="places")
    person = models.ForeignKey(SavedPerson, on_delete=models.CASCADE, related_name="places")
    budget = models.DecimalField(max_digits=15, decimal_places=3, null=True)  # null: a fair share
    wishes = models.JSONField(default=dict)  # a `Profile` of what holds for this occasion alone
    hidden = models.BooleanField(default=False)  # from guests
    queued = models.BooleanField(default=False)  # its search waits for the traffic limits

    class Meta(Unlisted.Meta):
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["gift_list", "person"], name="listed_once")]

    def __str__(self) -> str:
        return f"{self.person_id} on {self.gift_list_id}"


class PersonSearch(Unlisted):
    """Says whom a run is for."""

    run = models.OneToOneField(Run, on_delete=models.CASCADE, related_name="+")
    person = models.ForeignKey(SavedPerson, on_delete=models.CASCADE, related_name="searches")
    place = models.ForeignKey(
        ListPlace, null=True, on_delete=models.SET_NULL, related_name="searches"
    )
    budget = models.DecimalField(max_digits=15, decimal_places=3, null=True)  # the place's, then
    seen = models.JSONField(default=dict)  # what the person has already learnt from the run
    # For a person who was only recognised by name: their facts before, in case it is not them.
    facts_before = models.JSONField(null=True)

    def __str__(self) -> str:
        return self.run_id


class KeptCard(Unlisted):
    """Enough to draw a card once its run has moved on. A live shop's is looked up by its id."""

    gift_id = models.TextField(blank=True)  # blank for one that was bought elsewhere
    source = models.CharField(max_length=40, blank=True)
    query = models.TextField(blank=True)
    candidate = models.JSONField(null=True)
    title = models.CharField(max_length=TITLE_LENGTH, blank=True)

    class Meta(Unlisted.Meta):
        abstract = True


class PersonGift(KeptCard):
    class Standing(models.TextChoices):
        PLANNED = "planned"
        GIVEN = "given"
        OWNED = "owned"
        TURNED_DOWN = "turned_down"

    person = models.ForeignKey(SavedPerson, on_delete=models.CASCADE, related_name="gifts")
    place = models.ForeignKey(ListPlace, null=True, on_delete=models.SET_NULL, related_name="gifts")
    standing = models.CharField(max_length=12, choices=Standing)
    year = models.PositiveSmallIntegerField(null=True)
    paid = models.DecimalField(max_digits=15, decimal_places=3, null=True)
    currency = models.CharField(max_length=3, blank=True)

    class Meta(Unlisted.Meta):
        ordering = ["id"]

    def __str__(self) -> str:
        return self.title or self.gift_id

    @property
    def is_given(self) -> bool:
        return self.standing == self.Standing.GIVEN

    def mark_given(self, year: int, paid: Money | None) -> None:
        self.standing, self.year = self.Standing.GIVEN, year
        self.paid, self.currency = (paid.amount, paid.currency) if paid else (None, "")
        self.save()


class SharedGift(KeptCard):
    """A card that a guest has liked or claimed, on a shared shortlist or for a list's person."""

    run = models.ForeignKey(Run, null=True, on_delete=models.CASCADE, related_name="+")
    place = models.ForeignKey(ListPlace, null=True, on_delete=models.CASCADE, related_name="+")
    claimed_by = models.CharField(max_length=64, blank=True, db_index=True)  # as a run's `owner`
    claimed_as = models.CharField(max_length=NAME_LENGTH, blank=True)

    class Meta(Unlisted.Meta):
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=[owner, "gift_id"],
                condition=Q(**{f"{owner}__isnull": False}),
                name=f"one_shared_gift_in_a_{owner}",
            )
            for owner in ("run", "place")
        ]

    def __str__(self) -> str:
        return self.title or self.gift_id


class GuestLike(Unlisted):
    gift = models.ForeignKey(SharedGift, on_delete=models.CASCADE, related_name="likes")
    guest = models.CharField(max_length=64, db_index=True)

    class Meta(Unlisted.Meta):
        constraints = [models.UniqueConstraint(fields=["gift", "guest"], name="liked_once")]

    def __str__(self) -> str:
        return f"like of {self.gift_id}"
