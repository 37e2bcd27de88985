"""The ages that a product's own text states or implies."""

import re

from agents.domain.profile import MAX_AGE

Ages = tuple[int, int]

OLDEST_CHILD = 17
# Whom a jigsaw suits, by the most pieces it has.
PUZZLE_AGES = ((12, (2, 3)), (36, (3, 6)), (100, (4, 9)), (350, (7, 13)), (10**5, (11, MAX_AGE)))

_NUMBER = r"(?<![\d.])\d\d?(?:\.5)?(?!\d)"
_MONTHS = r"(?:months?|mos?|meses)\b"
_UNIT = rf"(?:(?:years?|yrs?|años)\b|{_MONTHS})"
_TO = r"\s*(?:-|–|to|a|through)\s*"
_AND_UP = r"\s*(?:\+|plus\b|(?:and|&|or)\s*(?:up|older|over|above)\b|en\sadelante|o\smás)"
_LEAD = r"(?:age[sd]?|edad(?:es)?)(?:\s(?:of|range|from|group))?:?\s*"
_STATEMENT = re.compile(
    rf"""\b(?:
        {_NUMBER} \s* {_UNIT}? {_TO} {_NUMBER} \s* {_UNIT}    # 6 months to 3 years
      | {_NUMBER} (?:[,\s]+ {_NUMBER})+ \+? \s* {_UNIT}       # 3 4 5 year old
      | {_NUMBER} \s* {_UNIT} (?:\sold|\sof\sage)? {_AND_UP}  # 18 months and up
      | {_NUMBER} \s* \+ \s* {_UNIT}                          # 8+ years
      | {_LEAD} {_NUMBER}
        (?: {_TO} {_NUMBER} \s* {_UNIT}? | (?:,\s?{_NUMBER})+ | {_AND_UP} )
      | (?:kids|children|players) \s {_NUMBER} {_AND_UP}
      | (?:a\spartir\sde(?:\slos)?|mayores\sde) \s {_NUMBER} \s* {_UNIT}
    )""",
    re.VERBOSE,
)
_AMOUNT = re.compile(rf"(\d+)(?:\.5)?\s*\+?\s*({_UNIT})?")
_NOT_AN_AGE = re.compile(r"warrant|guarant|garant|experience|batter|last|shelf|life|suppl|aged in")
_PIECES = re.compile(r"(\d[\d,]*(?: 000)?)[ -]?(?:pieces?|pcs?|piezas)\b", re.IGNORECASE)


def stated_ages(text: str) -> Ages | None:
    """From "ages 4-8", "18 months and up" or "a partir de 3 años"; the first one counts."""
    text = text.lower()
    for found in _STATEMENT.finditer(text):
        around = text[max(found.start() - 20, 0) : found.end() + 14]
        if "age" not in found[0] and _NOT_AN_AGE.search(around):
            continue
        low, *rest = _in_years(found[0])
        high = rest[-1] if rest and rest[-1] <= OLDEST_CHILD else MAX_AGE
        if low <= min(high, 21):
            return low, high
    return None


def _in_years(statement: str) -> list[int]:
    """A number without a unit takes that of the next: "6 to 36 months"."""
    years: list[int] = []
    unit = ""
    for number, own_unit in reversed(_AMOUNT.findall(statement)):
        unit = own_unit or unit
        years.insert(0, int(number) // 12 if unit.startswith("m") else int(number))
    return years


def puzzle_ages(title: str) -> Ages | None:
    if not (found := _PIECES.search(title)):
        return None
    pieces = int(re.sub(r"\D", "", found[1])[:5])
    return next(ages for most, ages in PUZZLE_AGES if pieces <= most)
