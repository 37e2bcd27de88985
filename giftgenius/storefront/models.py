"""An embed's daily totals, and the products that staff feature in it."""

from django.db import models

from giftgenius.catalog.models import Store
from giftgenius.runs.models import Run
from giftgenius.widget.models import Embed


class Measure(models.TextChoices):
    SEARCH = "search", "Searches"
    CARDS = "cards", "Searches that got cards"
    SHOWN = "shown", "Times shown"
    CLICK = "click", "Clicks"
    BUDGET = "budget", "Budget"
    LACK = "lack", "Asked for and not in the shop"


class DailyTotal(models.Model):
    """It outlives the runs that it counted, so it holds no word of a visitor's."""

    embed = models.CharField(max_length=16)  # its key: a run may end after its embed is deleted
    day = models.DateField()
    measure = models.CharField(max_length=6, choices=Measure)
    subject = models.CharField(max_length=300)  # a product's id, a band or a known interest
    title = models.CharField(max_length=200)  # an imported product's, which may soon be gone
    total = models.PositiveIntegerField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                fields=["embed", "day", "measure", "subject", "title"], name="one_total_a_day"
            )
        ]

    def __str__(self) -> str:
        return f"{self.measure} {self.subject} on {self.day}"


class Counted(models.Model):
    """What a run has already added to the totals, so that no later turn or click adds it again."""

    run = models.ForeignKey(Run, on_delete=models.CASCADE, related_name="+", db_index=False)
    what = models.CharField(max_length=40)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["run", "what"], name="totalled_once")]

    def __str__(self) -> str:
        return self.what


class FeaturedProduct(models.Model):
    """By store and key, since a product's row is replaced at every import."""

    embed = models.ForeignKey(Embed, on_delete=models.CASCADE, related_name="+", db_index=False)
    store = models.ForeignKey(Store, on_delete=models.CASCADE, related_name="+")
    key = models.CharField(max_length=255)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["embed", "store", "key"], name="featured_once")
        ]

    def __str__(self) -> str:
        return self.key


def featured_in(embed_key: str) -> frozenset[str]:
    """As candidates' ids."""
    products = FeaturedProduct.objects.filter(embed__key=embed_key).values_list("store", "key")
    return frozenset(f"store:{store}:{key}" for store, key in products)
