"""Telling kinds of file apart by their content."""

import gzip
import io
import re
import zlib

from giftgenius.catalog.reading.delimited import read_delimited
from giftgenius.catalog.reading.limits import check_size
from giftgenius.catalog.reading.records import FileProblem, Table
from giftgenius.catalog.reading.workbook import read_workbook
from giftgenius.catalog.reading.xml_feed import read_xml

MARKUP = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?=<[?!\w])")
OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old (.xls) or password-protected workbook",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def read_table(content: bytes, mapping: dict[str, str]) -> Table:
    check_size(len(content))
    if content.startswith(b"\x1f\x8b"):
        content = _gunzip(content)
    for signature, kind in OTHER_KINDS.items():
        if content.startswith(signature):
            raise FileProblem(f"The file is {kind}. Save the products as CSV UTF-8 or .xlsx.")
    if re.match(rb'\s*(?:\[\s*)?\{\s*"', content):
        raise FileProblem("The file is JSON. Export the products as CSV, .xlsx or an XML feed.")
    if content.startswith(b"PK\x03\x04"):
        return read_workbook(content, mapping)
    if start := MARKUP.match(content):
        return read_xml(content[start.end() :])
    return read_delimited(content, mapping)


def _gunzip(content: bytes) -> bytes:
    unpacked = io.BytesIO()
    try:
        with gzip.open(io.BytesIO(content)) as file:
            while chunk := file.read(1 << 20):
                unpacked.write(chunk)
                check_size(unpacked.tell())
    except (OSError, EOFError, zlib.error):
        raise FileProblem("The gzip file is damaged or cut short. Download it again.") from None
    return unpacked.getvalue()
