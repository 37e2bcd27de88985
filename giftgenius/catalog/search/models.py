"""What search derives from the products. It is in the database so that machines share it."""

from django.db import models

from giftgenius.catalog.models import Store


class StoreIndex(models.Model):
    """A store's newest packed `Shelf`."""

    store = models.OneToOneField(Store, on_delete=models.CASCADE, related_name="search_index")
    generation = models.PositiveIntegerField()
    layout = models.PositiveSmallIntegerField()
    stamp = models.UUIDField()  # new whenever processes should load the shelf or its vectors again
    embedded_with = models.TextField(blank=True)  # the model, once every product has its vector
    embedding_at = models.DateTimeField(null=True)  # a process last showed that it is at work
    data = models.BinaryField()  # last, since SQLite reads past a blob to reach later columns

    def __str__(self) -> str:
        return f"{self.store_id}, generation {self.generation}"


class Vector(models.Model):
    """Keyed by content, so that it outlasts imports while its product's text stays the same."""

    model = models.TextField()
    digest = models.BigIntegerField()
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["model", "digest"], name="embedded_once")]

    def __str__(self) -> str:
        return f"{self.model}: {self.digest}"
