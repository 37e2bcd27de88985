"""The start page's example requests, with budgets in the visitor's own money."""

from decimal import Decimal

from django.utils.translation import gettext_lazy as _

from agents.domain.currencies import currency_of
from agents.domain.money import round_amount
from giftgenius.runs.wording import Wording

# An icon's name, the request, and its budget in dollars.
EXAMPLES = (
    ("rainbow", _("My niece is 6 and loves unicorns, up to %(money)s"), 25),
    ("sprout", _("Dad is retiring. He's into gardening and jazz, up to %(money)s"), 80),
    ("coffee", _("A coworker who loves coffee and board games, under %(money)s"), 30),
    ("book-open", _("My mom loves reading and cooking but doesn't drink, %(money)s"), 60),
)


def examples_for(country: str) -> dict[str, str]:
    return {icon: text % {"money": _local(dollars, country)} for icon, text, dollars in EXAMPLES}


def _local(dollars: int, country: str) -> str:
    currency = currency_of(country)
    amount = round_amount(dollars, currency)
    money = (amount, currency) if amount else (Decimal(dollars), "USD")
    return Wording(country).money(*money)
