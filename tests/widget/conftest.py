import pytest
from django.test import Client

from tests.widget.visitor import Visitor


@pytest.fixture
def new_visitor(db, settings):
    settings.GIFTGENIUS_RUNS_PER_MINUTE = 0
    return lambda **headers: Visitor(Client(headers=headers))


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()
