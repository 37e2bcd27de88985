"""Tables for the health commands."""

from collections.abc import Sequence
from datetime import datetime

from django.utils import timezone
from django.utils.text import Truncator

CELL_WIDTH = 100


def table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    lines = [[_cell(value) for value in row] for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def iso(moment: datetime | None) -> str | None:
    return moment.isoformat() if moment else None


def _cell(value: object) -> str:
    if isinstance(value, datetime):
        return f"{timezone.localtime(value):%Y-%m-%d %H:%M}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    # A shop's error must not be able to move the cursor or start a line of its own.
    text = "".join(filter(str.isprintable, " ".join(str(value or "-").split())))
    return Truncator(text).chars(CELL_WIDTH)
