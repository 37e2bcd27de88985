"""Telling kinds of file apart by their content."""

import gzip
import io
import json
import re
import zipfile
import zlib

from giftgenius.catalog.formats.delimited import read_delimited
from giftgenius.catalog.formats.limits import check_size
from giftgenius.catalog.formats.listing import MARK, read_listing
from giftgenius.catalog.formats.records import FileProblem, Table
from giftgenius.catalog.formats.workbook import read_workbook
from giftgenius.catalog.formats.xml_feed import read_xml

GZIP = b"\x1f\x8b"
ZIP = b"PK\x03\x04"
OTHER_KINDS = {
    (b"\xd0\xcf\x11\xe0",): "an old (.xls) or password-protected workbook",
    (b"%PDF",): "a PDF",
    (b"\x89PNG", b"\xff\xd8\xff"): "a picture",
    (GZIP, ZIP): "packed twice",
    (b"BZh9", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!"): "packed in a way other than gzip or zip",
}


def read_table(content: bytes, mapping: dict[str, str]) -> Table:
    check_size(len(content))
    if content.startswith(MARK):
        return read_listing(content)
    if content.startswith(GZIP):
        content = _gunzip(content)
    if content.startswith(ZIP):
        if (inner := _unzip(content)) is None:
            return read_workbook(content, mapping)
        content = inner
    for signatures, kind in OTHER_KINDS.items():
        if content.startswith(signatures):
            raise FileProblem(f"The file is {kind}. Save the products as CSV UTF-8 or .xlsx.")
    encoding = json.detect_encoding(content)  # which of Unicode's, by its byte-order mark
    start = content[:4096].decode(encoding, errors="ignore").lstrip()
    if re.match(r'(?:\[\s*)?\{\s*"', start):
        raise FileProblem("The file is JSON. Export the products as CSV, .xlsx or an XML feed.")
    if re.match(r"<[?!\w]", start):
        return read_xml(content)
    if "<?xml" in start.partition(",")[0]:
        raise FileProblem("The feed has other text, such as an error message, before its XML.")
    return read_delimited(content, encoding, mapping)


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


def _unzip(content: bytes) -> bytes | None:
    """An archive's one file, which is how Shopify sends large exports. None for a workbook."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            check_size(sum(entry.file_size for entry in archive.infolist()))
            if "[Content_Types].xml" in archive.namelist():
                return None
            files = [
                entry
                for entry in archive.infolist()
                if not entry.is_dir() and not entry.filename.startswith("__MACOSX/")
            ]
            if len(files) != 1 or files[0].compress_type > zipfile.ZIP_DEFLATED:
                raise FileProblem(
                    "The file is a workbook other than .xlsx, or a zip archive that isn't of one "
                    "file. Save it as CSV UTF-8 or .xlsx, or unpack it."
                )
            with archive.open(files[0]) as file:
                return file.read(files[0].file_size)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise FileProblem(
            "The workbook or zip archive is damaged, cut short or locked. Save it again."
        ) from None
