"""Prices as people write them. What can be read in two ways is refused, never guessed."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

from babel.numbers import get_currency_precision

from giftgenius.catalog.formats.cells import INVISIBLE
from giftgenius.catalog.formats.currencies import currencies_for, thousands_mark
from giftgenius.catalog.formats.headers import PRICE_FIELDS
from giftgenius.catalog.formats.records import Row, RowProblem, quoted

MAX_PRICE = 10**11
# The sign or code before, the figures, a dash for no cents ("19,-"), the sign or code after.
PRICE = re.compile(r"(\D*?) ?((?<![^\W\d])[.,]\d+|\d(?:[\d.,'’ ]*\d)?)(?:[.,][-–]{0,2})? ?(\D*)")
REMARK = re.compile(
    r" \(?(?:each|ea|c/u|ttc|incl?\.? vat|iva incl(?:uido)?|inkl\.? mwst)\.?\)?$", re.I
)
FIGURES = {
    mark: re.compile(
        rf"(?P<whole>\d*|[1-9]\d{{0,2}}(?:[{group}'’ ]\d{{2,3}})*[{group}'’ ]\d{{3}})"
        rf"(?:[{mark}](?P<fraction>\d+))?"
    )
    for mark, group in (".,", ",.")
}


class PriceReader:
    """Reads one file's prices, each in the light of the others."""

    def __init__(self, rows: Iterable[Row], store_currency: str) -> None:
        self.decimal_marks: set[str] = set()
        self.three_decimals = False
        self.currencies: set[str] = set()
        cells = {(row[f], row["currency"]) for row in rows for f in PRICE_FIELDS if f in row}
        for text, currency in cells:
            self._learn(text, currency)
        only = next(iter(self.currencies)) if len(self.currencies) == 1 else ""
        self.defaults = [code for code in (store_currency, only) if code]
        any_price = any(_split(text)[0] for text, _ in cells)
        self.lacks_currency = any_price and not self.defaults and not self.currencies

    def read(self, text: str, currency: str = "") -> tuple[Decimal, str]:
        """The amount and its currency. `currency` is what the rest of the row says."""
        figures, marks = _split(text)
        readings = _readings(figures)
        if not readings:
            raise RowProblem(f"The price {quoted(text)} isn't a plain amount, such as 19.90.")
        code = self._currency(text, [*marks, currency])
        amounts = set(readings.values())
        amount = amounts.pop() if len(amounts) == 1 else readings[self._decimal_mark(figures, code)]
        if amount >= MAX_PRICE:
            raise RowProblem(f"The price {quoted(text)} is too large.")
        places = max(2, get_currency_precision(code)) if amount % 1 else 0
        return amount.quantize(Decimal(10) ** -places, ROUND_HALF_UP), code

    @staticmethod
    def names_currency(text: str, currency: str = "") -> bool:
        """Whether a price or its row settles the currency, so that the store's doesn't count."""
        return any(len(currencies_for(mark)) == 1 for mark in (*_split(text)[1], currency))

    def _learn(self, text: str, currency: str) -> None:
        figures, marks = _split(text)
        readings = _readings(figures)
        if len(readings) == 1:
            [mark] = readings
            self.decimal_marks.add(mark)
            self.three_decimals |= figures[-4:-3] == mark
        for codes in map(currencies_for, [*marks, currency]):
            if readings and len(codes) == 1:
                self.currencies |= codes

    def _currency(self, text: str, marks: list[str]) -> str:
        possible = [currencies_for(mark) for mark in marks if mark]
        if not all(possible):
            raise RowProblem(f"The currency {quoted(marks[-1])} isn't a code such as USD or EUR.")
        codes = frozenset.intersection(*possible) if possible else frozenset(self.defaults)
        if len(codes) == 1:
            return next(iter(codes))
        if possible and not codes:
            raise RowProblem(
                f"The price {quoted(text)} isn't in {quoted(marks[-1])}, as its row is."
            )
        for code in self.defaults:
            if code in codes:
                return code
        raise RowProblem(f"The currency of {quoted(text)} isn't clear. Add its code, such as USD.")

    def _decimal_mark(self, figures: str, currency: str) -> str:
        """Settle figures such as 1.200, whose one mark has three digits after it."""
        mark = figures[-4]
        other = "," if mark == "." else "."
        precision = get_currency_precision(currency)
        if self.decimal_marks == {other}:
            return other
        if self.decimal_marks == {mark} and (self.three_decimals or precision == 3):
            return mark
        if mark not in self.decimal_marks:
            if precision == 3 and mark == ".":
                return mark
            if precision == 0 or (precision == 2 and mark == thousands_mark(currency)):
                return other
        whole, fraction = figures.split(mark)
        raise RowProblem(
            f"The price {quoted(figures)} is ambiguous: its “{mark}” could mark thousands or "
            f"decimals. Write {whole}{fraction} or {whole}{mark}{fraction[:2]}."
        )


@lru_cache(maxsize=65_536)  # prices repeat, and each is read once more to learn from it
def _split(text: str) -> tuple[str, list[str]]:
    """A price's figures and currency marks; no figures if there is anything else in it."""
    tidy = " ".join(unicodedata.normalize("NFKC", INVISIBLE.sub("", text[:60])).split())
    match = len(text) < 60 and PRICE.fullmatch(REMARK.sub("", tidy).lstrip("'"))
    if not match:
        return "", []
    marks = [mark for mark in (match[1].strip(), match[3].strip()) if mark]
    return (match[2], marks) if all(map(currencies_for, marks)) else ("", [])


@lru_cache(maxsize=65_536)
def _readings(figures: str) -> dict[str, Decimal]:
    """The amount under each decimal mark with which the figures make sense."""
    return {
        mark: Decimal(re.sub(r"\D", "", match["whole"]) + "." + (match["fraction"] or "0"))
        for mark, pattern in FIGURES.items()
        if figures and (match := pattern.fullmatch(figures))
    }
