"""Hands staff's exchange rates to the agent."""

from agents.domain.money import use_own_rates
from giftgenius.catalog.models import ExchangeRate


def load_rates() -> None:
    use_own_rates(dict(ExchangeRate.objects.values_list("currency", "per_dollar")))
