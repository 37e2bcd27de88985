from dataclasses import asdict
from datetime import timedelta

import pytest
from django.utils import timezone

from giftgenius.catalog import publishing
from giftgenius.catalog.formats.records import FileProblem
from giftgenius.catalog.models import Import, Product, Store, UploadPart
from giftgenius.catalog.publishing import publish
from giftgenius.catalog.tidy import RECORDS_KEPT, tidy_imports
from tests.catalog.files import read, sample, sheet


class Killed(BaseException):
    """Passes every handler by, as the death of the process would."""


def offers(*titles):
    return read(sheet(*({"title": title} for title in titles))).offers


def halfway(action):
    return lambda done, total: action() if done == 1 else None


def fail(error):
    raise error


def ago(**span):
    return timezone.now() - timedelta(**span)


@pytest.fixture
def store(db, monkeypatch):
    monkeypatch.setattr(publishing, "BATCH", 1)
    store = Store.objects.create(name="Shop")
    publish(store, offers("Old"))
    return store


def test_every_field_is_stored_as_it_was_read(store):
    read_offers = read(sample("merchant.tsv")).offers
    publish(store, read_offers)
    stored = Product.objects.order_by("pk").values(*asdict(read_offers[0]))
    assert list(stored) == [asdict(offer) for offer in read_offers]


def test_the_old_products_stay_until_all_the_new_are_written(store, live):
    seen = []
    publish(store, offers("A", "B"), lambda done, total: seen.append(live()))
    assert seen == [["Old"], ["Old"], ["A", "B"]]
    assert Product.objects.count() == 2


def test_a_fault_halfway_leaves_no_trace(store, live):
    with pytest.raises(OSError, match="disk"):
        publish(store, offers("A", "B"), halfway(lambda: fail(OSError("disk full"))))
    assert (live(), Product.objects.count()) == (["Old"], 1)


def test_what_a_killed_import_wrote_never_joins_the_next(store, live):
    with pytest.raises(Killed):
        publish(store, offers("A", "B"), halfway(lambda: fail(Killed())))
    assert live() == ["Old"]
    publish(store, offers("C"))
    assert (live(), Product.objects.count()) == (["C"], 1)


def test_of_two_imports_at_once_the_later_stays_whole(store, live):
    with pytest.raises(FileProblem, match="later import"):
        publish(store, offers("A", "B"), halfway(lambda: publish(store, offers("C", "D"))))
    assert (live(), Product.objects.count()) == (["C", "D"], 2)


def test_an_import_succeeds_though_a_later_one_is_killed(store, live):
    def killed_import():
        with pytest.raises(Killed):
            publish(store, offers("C", "D"), halfway(lambda: fail(Killed())))

    publish(store, offers("A", "B"), halfway(killed_import))
    assert live() == ["A", "B"]
    Store.objects.update(written_at=ago(hours=1))
    tidy_imports()
    assert Product.objects.count() == 2


def test_tidying_leaves_an_import_in_progress_alone(store, live):
    publish(store, offers("A", "B"), halfway(tidy_imports))
    assert live() == ["A", "B"]


def test_an_import_that_was_taken_for_dead_cannot_go_live_in_part(store, live):
    def stall():
        Store.objects.update(written_at=ago(hours=1))
        tidy_imports()

    with pytest.raises(FileProblem, match="stood still"):
        publish(store, offers("A", "B"), halfway(stall))
    assert live() == ["Old"]


@pytest.mark.parametrize(
    ("status", "hours", "becomes", "file_kept"),
    [
        ("writing", 0, "writing", True),
        ("writing", 1, "failed", False),
        ("indexing", 1, "done", False),
        ("ready", 1, "ready", True),
        ("ready", 25, "discarded", False),
    ],
)
def test_abandoned_imports_are_closed_and_their_files_deleted(
    store, status, hours, becomes, file_kept
):
    record = store.imports.create(status=status, updated_at=ago(hours=hours))
    record.parts.create(content=b"title")
    tidy_imports()
    assert (Import.objects.get().status, UploadPart.objects.exists()) == (becomes, file_kept)


def test_only_the_latest_records_are_kept(store):
    records = [store.imports.create(status="done") for _ in range(RECORDS_KEPT + 2)]
    tidy_imports()
    assert list(Import.objects.order_by("pk")) == records[2:]
