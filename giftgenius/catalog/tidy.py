"""Clearing away what imports leave behind when they are abandoned or killed."""

from datetime import timedelta

from django.utils import timezone

from giftgenius.catalog.models import Import, Store, UploadPart
from giftgenius.catalog.publishing import drop_unless_live
from giftgenius.catalog.store_names import drop_if_provisional

DEAD_AFTER = timedelta(minutes=30)
ABANDONED_AFTER = timedelta(days=1)
RECORDS_KEPT = 20  # for each store
INTERRUPTED = "The import was interrupted. Try again."


def tidy_imports() -> None:
    now = timezone.now()
    silent = Import.objects.filter(updated_at__lt=now - DEAD_AFTER)
    # Those products are live, and search finishes its own index.
    silent.filter(status=Import.Status.INDEXING).update(status=Import.Status.DONE)
    silent.filter(status__in=Import.WORKING).update(
        status=Import.Status.FAILED, problem=INTERRUPTED
    )
    forgotten = Import.objects.filter(updated_at__lt=now - ABANDONED_AFTER)
    forgotten.filter(status__in=Import.WAITING).update(status=Import.Status.DISCARDED)

    closed = Import.objects.exclude(status__in=Import.WORKING + Import.WAITING)
    UploadPart.objects.filter(upload__in=closed).delete()
    closed.exclude(feed_url="").update(feed_url="")
    recent = Import.objects.filter(updated_at__gte=now - ABANDONED_AFTER).exclude(store=None)
    forgotten.filter(store=None).delete()
    for store in Store.objects.filter(provisional=True).exclude(pk__in=recent.values("store")):
        drop_if_provisional(store.pk)
    for store in Store.objects.all():
        old = closed.filter(store=store).order_by("-pk").values_list("pk", flat=True)
        Import.objects.filter(pk__in=list(old[RECORDS_KEPT:])).only("pk").delete()
        drop_unless_live(store.products.filter(generation__lt=store.generation))
        if store.written_at and store.written_at < now - DEAD_AFTER:
            unfinished = (store.generation + 1, store.last_generation)
            drop_unless_live(store.products.filter(generation__range=unfinished))
