"""How large a file may be."""

from giftgenius.catalog.formats.records import FileProblem

MAX_BYTES = 300_000_000  # before and after unpacking
MAX_ROWS = 1_048_576  # as many as a spreadsheet holds
MAX_LINE = 10_000_000  # shops do paste whole pictures into descriptions
MAX_COLUMNS = 16_384
MAX_WORKBOOK_CELLS = 50_000_000  # empty ones too, which cost time but no bytes


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise FileProblem(
            f"The file is too large: the limit is {MAX_BYTES // 1_000_000} MB, packed or unpacked. "
            "Leave out columns that aren't needed, or split it between stores."
        )


def check_rows(count: int) -> None:
    if count > MAX_ROWS:
        raise FileProblem(
            f"The file has too many rows: the limit is {MAX_ROWS:,}. Split it between stores."
        )
