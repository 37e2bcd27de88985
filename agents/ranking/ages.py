"""The ages that a product's own text states."""

import re

from agents.profile import MAX_AGE

_YEARS = r"(?:years?|yrs?|años)"
_MONTHS = r"(?:months?|mos?|meses)"
_TO = r"\s*(?:-|–|to|a|through)\s*"
_AND_UP = r"\s*(?:\+|plus\b|(?:and|&|or)\s*(?:up|older|over|above)\b|en adelante|o más)"
_LEAD = r"\b(?:ages?d?|edad(?:es)?)(?: of| range| from| group)?:?\s*"
_NUMBER = r"(?<![\d.])(\d\d?)(?![\d])"
_STATEMENT = re.compile(
    "|".join(
        (
            rf"{_NUMBER}\s*(?P<unit>{_MONTHS})?{_TO}{_NUMBER}\s*(?P<last>{_YEARS}|{_MONTHS})\b",
            rf"{_LEAD}{_NUMBER}{_TO}{_NUMBER}",
            rf"{_NUMBER}\s*(?:{_YEARS}|{_MONTHS})(?: old| of age)?{_AND_UP}",
            rf"{_NUMBER}\s*\+\s*(?:{_YEARS}|{_MONTHS})",
            rf"(?:{_LEAD}|\b(?:kids|children|players) ){_NUMBER}{_AND_UP}",
            rf"(?:a partir de(?: los)?|mayores de) {_NUMBER}(?: {_MONTHS})?",
        )
    )
    + r"(?!x)"
)
_NOT_AN_AGE = re.compile(r"warrant|guarant|garant|experience|batter|last|shelf|life|suppl|aged in")
_HINT = re.compile(r"age|year|yr|month|año|mese|edad|kids|children|players")
OLDEST_CHILD = 17


def stated_ages(text: str) -> tuple[int, int] | None:
    """From "ages 4-8", "18 months and up" or "a partir de 3 años"; the first one counts."""
    text = text.lower()
    if not _HINT.search(text):
        return None
    for found in _STATEMENT.finditer(text):
        around = text[max(found.start() - 20, 0) : found.end() + 14]
        if "age" not in found[0] and _NOT_AN_AGE.search(around):
            continue
        low, *rest = (int(number) for number in re.findall(r"\d+", found[0]))
        if re.search(_MONTHS, found[0]):
            low //= 12
        if rest and re.fullmatch(_MONTHS, found["last"] or ""):
            rest = [rest[0] // 12]
        high = rest[0] if rest and rest[0] <= OLDEST_CHILD else MAX_AGE
        if low <= min(high, 21):
            return low, high
    return None
