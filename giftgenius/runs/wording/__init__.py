"""Turns the agent's message codes into sentences in the active language."""

import re
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Any, Literal

from babel import Locale, UnknownLocaleError
from babel.dates import format_skeleton
from babel.lists import format_list
from babel.numbers import format_currency, format_decimal
from django.utils.translation import get_language

from agents.domain.message import Language, Message
from agents.knowledge.labels import topic_label
from giftgenius.runs.wording import answers, conversation, counter, gifts

SENTENCES: dict[str, Any] = {
    **answers.SENTENCES,
    **conversation.SENTENCES,
    **counter.SENTENCES,
    **gifts.SENTENCES,
}
_CODE_BEFORE_DIGIT = re.compile(r"(?<=[A-Za-z])(?=\d)")  # Babel omits CLDR's space in "USD 48"


def active_language() -> Language:
    return "es" if (get_language() or "").startswith("es") else "en"


def count_text(count: int) -> str:
    return format_decimal(count, locale=active_language())


@cache
def _locale(language: str, country: str) -> Locale:
    try:
        return Locale(language, country)
    except UnknownLocaleError:
        return Locale(language)


class Wording:
    """Writes money and dates as they are written in the user's country."""

    def __init__(self, country: str) -> None:
        self.language = active_language()
        self.locale = _locale(self.language, country)

    def money(self, amount: Decimal, currency: str) -> str:
        pattern = self.locale.currency_formats["standard"].pattern
        if is_whole := amount == amount.to_integral_value():
            pattern = pattern.replace(".00", "")
        text = format_currency(amount, currency, pattern, self.locale, currency_digits=not is_whole)
        return _CODE_BEFORE_DIGIT.sub("\N{NO-BREAK SPACE}", text)

    def day(self, day: date) -> str:
        return format_skeleton("MMMEd", day, locale=self.locale)

    def topics(self, keys: Iterable[str], style: Literal["standard", "or"] = "standard") -> str:
        return format_list([topic_label(key, self.language) for key in keys], style, self.locale)

    def sentence(self, message: Message) -> str:
        blanks = {
            "count": message.count,
            "money": message.money and self.money(message.money.amount, message.money.currency),
            "day": message.day and self.day(message.day),
            "topics": self.topics(message.topics),
            "either": self.topics(message.topics, "or"),
            "text": message.text,
        }
        return str(SENTENCES[message.code] % blanks)

    def sentences(self, messages: Iterable[Message]) -> str:
        return " ".join(map(self.sentence, messages))
