"""The start page's example requests, with budgets in the visitor's own money."""

from decimal import Decimal

from django.utils.translation import gettext_lazy as _

from agents.domain.currencies import currency_of
from agents.domain.money import round_amount
from agents.domain.scope import ShopRange
from giftgenius.runs.wording import Wording

# An icon's name, the request, and its budget in dollars.
EXAMPLES = (
    ("rainbow", _("My niece is 6 and loves unicorns, up to %(money)s"), 25),
    ("sprout", _("Dad is retiring. He's into gardening and jazz, up to %(money)s"), 80),
    ("coffee", _("A coworker who loves coffee and board games, under %(money)s"), 30),
    ("book-open", _("My mom loves reading and cooking but doesn't drink, %(money)s"), 60),
)

# A category's name may be of any shape or language, so it stands apart from the sentence.
IN_AN_AISLE = (
    ("cake", _("For a friend's birthday: %(topic)s, up to %(money)s")),
    ("heart", _("For my partner: %(topic)s, up to %(money)s")),
    ("sparkles", _("For someone special: %(topic)s, up to %(money)s")),
)
ANY_AISLE = _("I don't know what they like, up to %(money)s")


def examples_for(country: str, shop: ShopRange | None = None) -> dict[str, str]:
    if shop and shop.size:
        return _of_the_shop(shop, Wording(country))
    return {icon: text % {"money": _local(dollars, country)} for icon, text, dollars in EXAMPLES}


def _of_the_shop(shop: ShopRange, wording: Wording) -> dict[str, str]:
    examples = {
        icon: text
        % {
            "topic": wording.topics([aisle.name.lower()]),
            "money": wording.money(aisle.budget, shop.currency),
        }
        for (icon, text), aisle in zip(IN_AN_AISLE, shop.aisles, strict=False)
    }
    return examples | {"gift": ANY_AISLE % {"money": wording.money(shop.budget, shop.currency)}}


def _local(dollars: int, country: str) -> str:
    currency = currency_of(country)
    amount = round_amount(dollars, currency)
    money = (amount, currency) if amount else (Decimal(dollars), "USD")
    return Wording(country).money(*money)
