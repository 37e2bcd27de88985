"""Removes what may no longer be kept."""

from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from agents.run.retention import as_stored, next_expiry, without_expired
from giftgenius.runs.models import Run

BATCH = 200
# Longer than the pause between two rounds of tidying, so that nothing outstays its time.
HEAD_START = timedelta(minutes=2)


def tidy_runs() -> None:
    delete_old_runs()
    drop_expired_shop_data()
    SessionStore.clear_expired()


def delete_old_runs() -> None:
    """In batches, so that live runs never wait long for the database."""
    old = Run.objects.filter(
        updated_at__lt=timezone.now() - timedelta(days=settings.GIFTGENIUS_KEEP_RUNS_DAYS)
    )
    while ids := list(old.values_list("id", flat=True)[:BATCH]):
        old.filter(id__in=ids).only("id").delete()


def drop_expired_shop_data() -> None:
    soon = timezone.now() + HEAD_START
    for run_id in list(
        Run.objects.filter(shop_data_expires__lte=soon).values_list("id", flat=True)
    ):
        for run in Run.objects.filter(id=run_id):
            state = without_expired(run.load_state(), soon)
            # The revision stays: no open tab has become stale.
            Run.objects.filter(id=run.id, revision=run.revision).update(
                state=as_stored(state), shop_data_expires=next_expiry(state)
            )
