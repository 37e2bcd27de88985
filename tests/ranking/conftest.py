from datetime import date
from decimal import Decimal

import pytest

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.ranking.queries import queries_for
from agents.ranking.rank import rank
from agents.sources.ideas import IdeasSource

MONDAY = date(2026, 3, 2)


class NoModel:
    def embed(self, texts):
        return None


@pytest.fixture(scope="session")
def no_model():
    return NoModel()


@pytest.fixture(scope="session")
def brief():
    def make(**fields):
        usual = {"budget_max": 50, "currency": "USD", "country": "US", "today": MONDAY}
        return Brief(**usual | fields)

    return make


@pytest.fixture(scope="session")
def product():
    def make(title, price=30, **fields):
        usual = {"id": title, "currency": "USD", "purchase_url": "https://shop.test/", "shop": "S"}
        return Candidate(title=title, price=Decimal(price), **usual | fields)

    return make


@pytest.fixture
def cards(brief, no_model):
    def find(*products, **fields):
        wish = brief(**fields)
        found = [*IdeasSource(no_model).find(queries_for(wish, 1), wish), *products]
        by_id = {candidate.id: candidate for candidate in found}
        return [by_id[fit.id] for fit in rank(found, wish, no_model)[:5]]

    return find
