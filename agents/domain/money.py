"""Conversion at the European Central Bank's rates, as CurrencyConverter ships them."""

from decimal import Decimal
from functools import cache

from currency_converter import SINGLE_DAY_CURRENCY_FILE, CurrencyConverter

CENT = Decimal("0.01")
ROUND_FIGURES = tuple(map(Decimal, ("1", "1.5", "2", "2.5", "3", "4", "5", "6", "8", "10")))


@cache
def rates() -> dict[str, Decimal]:
    """What one euro buys of each currency."""
    converter = CurrencyConverter(SINGLE_DAY_CURRENCY_FILE, decimal=True)
    return {code: converter.convert(1, "EUR", code) for code in converter.currencies}


def convert(amount: Decimal, source: str, target: str) -> Decimal | None:
    if source == target:
        return amount
    if source not in rates() or target not in rates():
        return None
    return (amount * rates()[target] / rates()[source]).quantize(CENT)


def round_amount(dollars: int, currency: str) -> Decimal | None:
    """A round figure in the currency, worth about so many dollars."""
    exact = convert(Decimal(dollars), "USD", currency)
    if exact is None or currency == "USD":
        return exact
    figures = (figure * 10 ** max(exact.adjusted(), 0) for figure in ROUND_FIGURES)
    return Decimal(round(min(figures, key=lambda figure: abs(figure - exact))))


def as_amount(number: float) -> Decimal:
    """A sum that came as JSON, to the cent."""
    return Decimal(f"{number:.2f}".removesuffix(".00"))
