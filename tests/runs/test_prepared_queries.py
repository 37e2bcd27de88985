from datetime import timedelta

import pytest
from django.utils import timezone

from giftgenius.process.prepared import Prepared
from giftgenius.runs.actions import start_run
from giftgenius.runs.models import Run
from tests.support.turns import NIECE

pytestmark = pytest.mark.django_db


def started(owner, ids, before):
    return Run.objects.filter(owner=owner, id__in=ids, created_at__lt=before).order_by("id")


def fields_of(runs):
    return [[getattr(run, field.attname) for field in Run._meta.concrete_fields] for run in runs]


def test_it_finds_what_the_queryset_finds_whatever_the_arguments():
    owners = ["ann", "bo's", "ann", "ann", "ann"]
    ids = [start_run(NIECE, channel=Run.Channel.COMMAND, owner=owner).id for owner in owners]
    prepared, now = Prepared(started), timezone.now()
    assert len(prepared.objects("ann", ids, now)) == 4
    for owner in ("ann", "bo's", ""):
        for count in range(len(ids) + 1):
            for before in (now, now - timedelta(hours=1)):
                arguments = (owner, ids[:count], before)
                assert fields_of(prepared.objects(*arguments)) == fields_of(started(*arguments))
