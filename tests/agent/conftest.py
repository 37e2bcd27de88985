import pytest

from agents import ranking
from agents.knowledge import reading
from agents.run import turns
from tests.support.model_server import ModelServer


@pytest.fixture(scope="session", autouse=True)
def warm():
    reading.warm_up()
    ranking.warm_up()


@pytest.fixture
def server():
    with ModelServer() as server:
        yield server
    assert server.refusals == []


@pytest.fixture
def read_as(monkeypatch):
    return lambda **said: monkeypatch.setattr(
        turns, "read_request", lambda *_: reading.Reading(**said)
    )
