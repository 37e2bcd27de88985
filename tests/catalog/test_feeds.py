import gzip
from datetime import timedelta

import pytest
from django.utils import timezone

from agents.guard.symptoms import Symptom
from giftgenius.catalog import feeds, imports
from giftgenius.catalog.feeds import refresh_due_feeds
from giftgenius.catalog.formats import limits
from giftgenius.catalog.models import Import, Store
from giftgenius.health.models import Incident, Occurrence
from tests.catalog.files import sheet
from tests.catalog.staff import refresh_again
from tests.support.loopback import Loopback, Reply

SECRET = "opensesame"


class Feed(Loopback):
    reply = Reply(sheet({"title": "Mug"}))

    def handle(self, request):
        if request.path != "/feed":
            return Reply(status=302, headers={"Location": "/feed"})
        return self.reply


@pytest.fixture
def feed(db):
    with Feed() as server:
        address = f"{server.url}/{SECRET}?key={SECRET}"
        Store.objects.create(name="Shop", currency="EUR", feed_url=address)
        yield server


def hours_until_due():
    return round((Store.objects.get().feed_due_at - timezone.now()) / timedelta(hours=1))


def test_a_feed_is_fetched_when_it_is_due_and_not_before(feed, live):
    refresh_due_feeds()
    feed.reply = Reply(gzip.compress(sheet({"title": "Jug"}).encode()))
    refresh_due_feeds()
    assert (live(), hours_until_due()) == (["Mug"], 6)
    refresh_again()
    assert live() == ["Jug"]
    assert not Incident.objects.exists()


def test_a_feed_that_one_process_has_claimed_is_left_by_the_others(feed, monkeypatch):
    import_content = imports.import_content

    def with_a_rival(record, content):
        refresh_due_feeds()
        import_content(record, content)

    monkeypatch.setattr(imports, "import_content", with_a_rival)
    refresh_due_feeds()
    assert Import.objects.get().status == "done"


BOMB = Reply(gzip.compress(b"a" * 2_000_000), headers={"Content-Encoding": "gzip"})


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        (Symptom.SERVER_ERROR, "HTTP 503"),
        (Symptom.CREDENTIALS, "HTTP 401"),
        (Symptom.HTML_PAGE, "web page"),
        (Symptom.EMPTY, "empty"),
        (Symptom.CONNECTION, "couldn't be downloaded"),
        (Symptom.STALLED, "too long"),
        (BOMB, "too large"),
        (Reply("title,price,link\n"), "no products"),
    ],
)
def test_a_failed_refresh_keeps_the_products_and_is_an_incident(
    feed, live, monkeypatch, caplog, trouble, cause
):
    refresh_due_feeds()
    monkeypatch.setattr(limits, "MAX_BYTES", 1_000_000)
    if trouble is Symptom.STALLED:
        monkeypatch.setattr(feeds, "DOWNLOAD_SECONDS", 0.2)
    setattr(feed, "reply" if isinstance(trouble, Reply) else "fault", trouble)
    refresh_again()
    assert (live(), hours_until_due()) == (["Mug"], 1)
    incident, detail = Incident.objects.get(), Occurrence.objects.get().detail
    assert (incident.tool, incident.symptom) == ("search_gifts_local_store", Symptom.FEED)
    assert cause in detail
    assert SECRET not in f"{detail} {caplog.text} {list(Import.objects.values())}"


def test_one_broken_feed_does_not_hold_up_the_next(feed, live):
    with Feed() as broken:
        broken.fault = Symptom.SERVER_ERROR
        long_ago = timezone.now() - timedelta(days=1)
        Store.objects.create(name="Broken", feed_url=broken.url, feed_due_at=long_ago)
        refresh_due_feeds()
    assert live() == ["Mug"]
