"""Countries and their currencies."""

from functools import cache

from babel import Locale
from babel.numbers import get_territory_currencies, is_currency


@cache
def countries() -> frozenset[str]:
    """ISO codes of the places that have a currency in use."""
    codes = (code for code in map(str, Locale("en").territories) if code.isalpha())
    return frozenset(code for code in codes if get_territory_currencies(code) and code != "EU")


@cache
def currency_of(country: str) -> str:
    return next(iter(get_territory_currencies(country)), "USD")


@cache
def is_currency_code(code: str) -> bool:
    return is_currency(code)
