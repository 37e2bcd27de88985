import pytest
from django.contrib.auth.models import Group, User
from django.test import Client

from giftgenius.health import alerts
from giftgenius.health.call_counts import traffic
from giftgenius.runs.agent import the_agent
from tests.support.loopback import Loopback, Reply
from tests.support.shops import FakeEtsy


@pytest.fixture(autouse=True)
def as_in_a_new_process():
    traffic.unsaved.clear()
    the_agent.cache_clear()


@pytest.fixture
def install(settings, monkeypatch):
    """Builds the site's agent anew, with the fake servers given."""

    def install(*servers):
        for server in servers:
            for name, value in server.environ.items():
                monkeypatch.setenv(name, value)
                setattr(settings, name, value)
        the_agent.cache_clear()
        return the_agent()

    yield install
    the_agent.cache_clear()


@pytest.fixture
def etsy(install):
    with FakeEtsy() as shop:
        install(shop)
        yield shop


class Webhook(Loopback):
    def handle(self, request):
        return Reply({})

    @property
    def subjects(self):
        """Of all that has arrived, once the sender has nothing left to do."""
        alerts._sender.submit(int).result()
        return [request.json["subject"] for request in self.requests]


@pytest.fixture
def webhook(transactional_db, settings):
    with Webhook() as server:
        settings.GIFTGENIUS_ALERT_WEBHOOK = f"{server.url}/hook"
        yield server
        alerts._sender.submit(int).result()


@pytest.fixture
def staff(transactional_db):
    """`staff("Operators")` is a signed-in client of that group."""

    def staff(group=None):
        user = User.objects.create(username=f"one-of-{group}".lower(), is_staff=True)
        user.groups.set(Group.objects.filter(name=group))
        client = Client()
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        return client

    return staff
