"""What the processes of an install count together."""

from django.db import models

from giftgenius.runs.models import Run


class Tally(models.Model):
    """A total that every process adds to. It outlives the runs that it counted."""

    metric = models.CharField(max_length=20)
    label = models.CharField(max_length=100)
    part = models.CharField(max_length=10, blank=True)  # a histogram's bucket, or its "sum"
    value = models.FloatField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["metric", "label", "part"], name="one_row_per_tally")
        ]

    def __str__(self) -> str:
        return f"{self.metric} {self.label} {self.part}"


class Retry(models.Model):
    """A step was begun again, because the process that had the run went silent."""

    run = models.ForeignKey(Run, on_delete=models.CASCADE, related_name="+")
    revision = models.PositiveIntegerField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.run_id} at revision {self.revision}"
