import pytest
from django.test import Client
from django.utils import timezone

from tests.people.owner import Owner, noon_on


@pytest.fixture
def new_owner(db, settings):
    settings.GIFTGENIUS_RUNS_PER_MINUTE = 0
    return lambda **headers: Owner(Client(headers=headers))


@pytest.fixture
def owner(new_owner):
    return new_owner()


@pytest.fixture
def travel(monkeypatch):
    """Make it noon on that day."""
    return lambda *day: monkeypatch.setattr(timezone, "now", lambda: noon_on(*day))
