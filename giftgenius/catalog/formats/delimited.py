"""CSV and its relatives with semicolons, tabs or bars."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import dropwhile, islice

from giftgenius.catalog.formats.headers import HEAD_ROWS, find_header
from giftgenius.catalog.formats.limits import MAX_COLUMNS, MAX_LINE, check_rows
from giftgenius.catalog.formats.records import FileProblem, Table, quoted
from giftgenius.catalog.formats.tables import build_table

SAVE_AS_UTF8 = "In Excel, choose Save As and “CSV UTF-8”, or save it as .xlsx."
QUOTED_CELL = re.compile(r' *"((?:[^"]|"")*+)" *')

csv.field_size_limit(MAX_LINE)


def read_delimited(content: bytes, encoding: str, mapping: dict[str, str]) -> Table:
    lines = partial(_lines, content, encoding)
    delimiter = max(",;\t|", key=lambda mark: _fit(lines(), mark, mapping))
    if delimiter == "\t" and _one_row_to_a_line(lines()):
        return build_table(map(_split_at_tabs, lines()), mapping)
    records = _records(lines(), delimiter)
    if not content.rstrip(b"\0").endswith((b"\n", b"\r")):
        records = _unless_cut_short(records)
    return build_table(records, mapping)


def _lines(content: bytes, encoding: str) -> Iterator[str]:
    with io.TextIOWrapper(io.BytesIO(content), encoding=encoding, newline="") as text:
        try:
            while line := text.readline(MAX_LINE):
                if len(line) == MAX_LINE:
                    raise FileProblem(f"A line is past the limit of {MAX_LINE:,} characters.")
                if "\0" in line:
                    raise FileProblem(f"The file holds NUL bytes, so it isn't text. {SAVE_AS_UTF8}")
                yield line
        except UnicodeDecodeError as error:
            near = error.object[max(0, error.start - 20) : error.end + 20].decode(errors="replace")
            raise FileProblem(
                f"The file's text encoding isn't UTF-8: see {quoted(near)}. {SAVE_AS_UTF8}"
            ) from None


def _fit(lines: Iterator[str], delimiter: str, mapping: dict[str, str]) -> tuple[int, int]:
    """How well the top of the file reads with this delimiter."""
    head: list[list[str]] = []
    with suppress(csv.Error):
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        head.extend(row[:MAX_COLUMNS] for row in islice(reader, HEAD_ROWS))
    header = find_header(head, mapping)
    return (header.known, header.width) if header else (0, 0)


def _records(lines: Iterator[str], delimiter: str) -> Iterator[list[str]]:
    # Strict, because otherwise one stray quotation mark swallows the rows after it.
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 1
    try:
        for record in reader:
            yield record
            number += 1
    except csv.Error:
        raise FileProblem(
            f"Row {number} has a quotation mark that isn't closed at the end of its cell, "
            "or the file is cut short there. Inside a quoted cell, write a quotation mark twice."
        ) from None


def _unless_cut_short(records: Iterator[list[str]]) -> Iterator[list[str]]:
    """For a file with no final line break. A cut can make 12 of 129.00, and lose the rest."""
    widths = []
    for record in records:
        widths.append(len(record))
        yield record
    *earlier, last = widths or [0]
    full = [width for width in earlier if width > 1]
    if len(full) > 1 and 1 < last < min(full):
        raise FileProblem(
            f"The file seems to be cut short: its last row, {len(widths)}, has {last} cells and "
            f"the others have {min(full)}. Download it again, or complete that row."
        )


def _one_row_to_a_line(lines: Iterator[str]) -> bool:
    """True of Merchant feeds, which quote nothing, so that a title may start with a quote."""
    widths = set()
    for number, line in enumerate(dropwhile(lambda top: "\t" not in top, lines)):
        check_rows(number)
        if line.strip():
            widths.add(line.count("\t"))
        if len(widths) > 1:
            return False
    return True


def _split_at_tabs(line: str) -> list[str]:
    return [
        match[1].replace('""', '"') if (match := QUOTED_CELL.fullmatch(cell)) else cell
        for cell in line.rstrip("\r\n").split("\t")
    ]
