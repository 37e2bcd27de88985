"""Currency codes and signs, and how amounts in a currency are usually written."""

import unicodedata
from contextlib import suppress
from functools import cache, lru_cache

from babel import Locale, UnknownLocaleError
from babel.numbers import get_group_symbol

from agents.domain.currencies import countries, is_currency_code
from giftgenius.catalog.formats.shop_words import data


@lru_cache(maxsize=1024)
def currencies_for(mark: str) -> frozenset[str]:
    """The currencies that a code or sign can mean; none if it is neither."""
    mark = unicodedata.normalize("NFKC", mark[:20]).replace(" ", "").strip(".")
    if signed := data("currency_signs").get(mark.lower()):
        return frozenset(signed)
    code = mark.strip("$€£¥").upper()
    return frozenset([code] if len(code) == 3 and is_currency_code(code) else [])


@cache
def thousands_mark(currency: str) -> str:
    """What separates thousands in the currency's own country, if it has just one."""
    if currency[:2] in countries():
        with suppress(UnknownLocaleError):
            return get_group_symbol(Locale.parse(f"und_{currency[:2]}"))
    return ""
