"""Excel workbooks."""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from typing import Any

from giftgenius.catalog.formats.currencies import currencies_for
from giftgenius.catalog.formats.headers import HEAD_ROWS, find_header
from giftgenius.catalog.formats.limits import MAX_WORKBOOK_CELLS
from giftgenius.catalog.formats.records import FileProblem, Table, quoted
from giftgenius.catalog.formats.tables import build_table

FORMAT_SIGN = re.compile(r'\[\$([^-\]]+)|\[.*?\]|"([^"]+)"|([^#0?.,;_* ()[\]"-]+)')

# Its warnings are about styles and extensions, which we don't read.
warnings.filterwarnings("ignore", module="openpyxl")


def read_workbook(content: bytes, mapping: dict[str, str]) -> Table:
    import openpyxl  # slow to load, and few imports need it

    try:
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        known = {sheet: _known_headings(sheet, mapping) for sheet in sheets}
        chosen = max(sheets, key=known.__getitem__)
        table = build_table(_records(chosen), mapping)
    except FileProblem:
        raise
    except Exception as error:  # a damaged workbook can raise nearly anything
        raise FileProblem("The workbook is damaged. Open it and save it again.") from error
    table.notes.extend(
        f"Only the sheet {quoted(chosen.title)} was read, not {quoted(sheet.title)}."
        for sheet in sheets
        if sheet is not chosen and known[sheet][0]
    )
    return table


def _known_headings(sheet: Any, mapping: dict[str, str]) -> tuple[int, int]:
    header = find_header(list(islice(_records(sheet), HEAD_ROWS)), mapping)
    return (header.known, header.width) if header else (0, 0)


def _records(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs state a size that cuts rows off
    cells = 0
    for row in sheet.iter_rows():
        if (cells := cells + len(row)) > MAX_WORKBOOK_CELLS:
            raise FileProblem(f"The sheet is past the limit of {MAX_WORKBOOK_CELLS:,} cells.")
        yield [_text(cell) for cell in row]


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, datetime) and value.time() == time.min:
        return value.date().isoformat()
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f"{_number(value)} {_currency_sign(cell.number_format)}".strip()
    return str(value).replace("_x000D_", "")


def _number(value: float) -> str:
    text = format(Decimal(str(value)).normalize(), "f")
    # A fourth decimal keeps 1.125 from looking like a thousand and more.
    return f"{text}0" if len(text.partition(".")[2]) == 3 else text


@lru_cache(maxsize=256)
def _currency_sign(number_format: str) -> str:
    """The currency that a cell shows, which is in its format and not in its value."""
    found = FORMAT_SIGN.findall(number_format.replace("\\", ""))
    signs = ("".join(groups).strip() for groups in found)
    return next(filter(currencies_for, signs), "")
