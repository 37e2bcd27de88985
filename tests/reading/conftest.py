from datetime import date

import pytest

from agents.knowledge.reading import Setting, read_request

WEDNESDAY = date(2026, 12, 9)


@pytest.fixture(scope="session")
def read():
    def read(text, **setting):
        return read_request(text, Setting(**{"today": WEDNESDAY, "country": "US"} | setting))

    return read
