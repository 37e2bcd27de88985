"""Files as people really save them, damaged ones, and ones past a limit."""

import gzip
import io
import re
import zipfile
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from giftgenius.catalog.formats import limits
from giftgenius.catalog.formats.records import FileProblem
from tests.catalog.files import (
    EXPORTS,
    SAMPLES,
    as_csv,
    grid,
    prices,
    read,
    reasons,
    refusal,
    sample,
    sheet,
    workbook,
)


def each_cell(rows, change):
    return [[change(cell) for cell in row] for row in rows]


def german(cell):
    return cell.replace(".", ",").replace("1200", "1.200") if is_number(cell) else cell


def is_number(cell):
    return re.fullmatch(r"-?\d+(\.\d+)?", cell)


def typed(cell):
    return float(cell) if is_number(cell) else cell or None


SAVED = {
    "semicolons and decimal commas": lambda rows: as_csv(each_cell(rows, german), delimiter=";"),
    "quoted decimal commas": lambda rows: as_csv(each_cell(rows, german)),
    "tabs": lambda rows: as_csv(rows, delimiter="\t"),
    "bars": lambda rows: as_csv(rows, delimiter="|"),
    "BOM": lambda rows: "\ufeff" + as_csv(rows),
    "old Mac line ends": lambda rows: as_csv(rows, lineterminator="\r"),
    "capitals": lambda rows: as_csv([[name.upper() for name in rows[0]], *rows[1:]]),
    "spaces": lambda rows: as_csv(each_cell(rows, lambda cell: f" {cell} ")),
    "empty rows": lambda rows: as_csv([[], rows[0], [""] * 8, *rows[1:], [], [" "]]),
    "a title above": lambda rows: "sep=;\nPrices, spring\n\n" + as_csv(rows, delimiter=";"),
    "spare cells": lambda rows: as_csv([rows[0], *([*row, "", ""] for row in rows[1:])]),
    "columns reversed": lambda rows: as_csv(row[::-1] for row in rows),
    "whole numbers with .0": lambda rows: as_csv(each_cell(rows, typed)),
    "Excel's Unicode text": lambda rows: as_csv(rows, delimiter="\t").encode("utf-16"),
    "UTF-16 unmarked": lambda rows: as_csv(rows).encode("utf-16-le"),
    "no final line break": lambda rows: as_csv(rows).rstrip(),
    "a ruled line": lambda rows: as_csv([rows[0], ["---"] * 8, *rows[1:], ["\x1a"]]),
    "zip": lambda rows: zipped(**{"export.csv": as_csv(rows), "__MACOSX/._export.csv": "x"}),
    "gzip": lambda rows: gzip.compress(as_csv(rows).encode()),
    "xlsx": lambda rows: workbook(Notes=[["Read me"]], All=[["Spring"], *each_cell(rows, typed)]),
}


@pytest.mark.parametrize("name", ["sheet.csv", "shopify.csv", "woocommerce.csv"])
@pytest.mark.parametrize("way", SAVED)
def test_it_gives_the_same_products_as_the_clean_file(name, way):
    assert read(SAVED[way](grid(sample(name)))).offers == read(sample(name)).offers


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    text = 'Spring\n\ntitle,price,link\n"Two\nlines",9,/a\n\nJug,,/b\ntitle,price,link\n'
    assert reasons(read(text)) == {6: "It has no price.", 7: "It repeats the headings."}


@pytest.mark.parametrize("row", ["Jug,/b,19,90,4", "Jug,/b,19,90,", "Jug,/b,1,200.50,"])
def test_an_unquoted_comma_never_shortens_a_price(row):
    catalogue = read(f"title,link,price,stock\nMug,/a,9,1\n{row}\n")
    assert prices(catalogue) == {"Mug": 9}
    assert "more cells" in reasons(catalogue)[3]


def test_a_stray_quotation_mark_never_swallows_rows():
    assert "Row 2 has a quotation mark" in refusal('title,price,link\n"Mug,9,/a\nJug,5,/b\n')
    feed = 'title\tprice\tlink\n"Best" mug\t9\t/a\n"Jug\t5\t/b\nTV 22"\t90\t/c\n'
    assert list(prices(read(feed))) == ['"Best" mug', '"Jug', 'TV 22"']


def test_a_workbook_cell_is_read_as_it_shows():
    rows = [["title", "price", "link", "sale price", "sale ends"]]
    rows.append(["Mug", 1.125, "/a", 1, date(2097, 2, 1)])
    [offer] = read(workbook({"B2": "[$£-809]#,##0.00"}, All=rows)).offers
    assert (float(offer.price), offer.currency) == (1.13, "GBP")
    assert f"{offer.sale_ends:%F %R}" == "2097-02-01 23:59"


@pytest.mark.parametrize(
    ("shown", "currency"), [("$#,##0.00", "CAD"), (r"0.00\ \z\ł", "PLN"), ("0.00;[Red]0.00", "CAD")]
)
def test_a_workbook_shows_its_currency_in_many_ways(shown, currency):
    book = workbook({"B2": shown}, All=[["title", "price", "link"], ["Mug", 9, "/a"]])
    assert read(book, currency="CAD").offers[0].currency == currency


def test_text_garbled_before_it_reached_us_is_pointed_out():
    [note] = read(sheet({"title": "Café".encode().decode("cp1252")})).notes
    assert "wrong encoding" in note


def test_a_second_sheet_of_products_is_not_dropped_in_silence():
    rows = grid(sheet({}))
    assert read(workbook(Mugs=rows, Jugs=rows)).notes == [
        "Only the sheet “Mugs” was read, not “Jugs”."
    ]


def zipped(**entries):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in entries.items():
            archive.writestr(name, text)
    return content.getvalue()


ENTITY = '<!DOCTYPE rss [<!ENTITY a "aaaa">]><rss><channel><item>&a;</item></channel></rss>'
REFUSED = {
    "empty": (b"", "empty"),
    "headings alone": ("title,price,link\n", "no products"),
    "Windows-1252": (sample("sheet.csv").encode("cp1252"), "Caf\ufffd press"),
    "cut CSV": ("title,link,price,stock\nJug,/b,3.50,1\nMug,/a,12", "cut short"),
    "rows in one cell": ('"title,price,link"\n"Mug,9,/a"\n', "Text to Columns"),
    "a wider table below": ("title,price\nMug,9\n\ntitle,stock,price\nJug,40,3\n", "Row 4 starts"),
    "a like table below": ("title,price,qty\nMug,9,1\ntitle,qty,price\nJug,40,3\n", "Row 3 starts"),
    "packed twice": (gzip.compress(gzip.compress(b"title")), "packed twice"),
    "a warning above XML": ("Warning: line 3\n" + sample("merchant.rss"), "before its XML"),
    "cut gzip": (gzip.compress(sheet({}).encode())[:-9], "cut short"),
    "cut XML": (sample("merchant.rss")[:-30], "cut short"),
    "cut workbook": (workbook(All=[["title"]])[:-50], "damaged"),
    "zip": (zipped(mugs="title", jugs="title"), "zip archive"),
    "xls": (b"\xd0\xcf\x11\xe0\xa1\xb1", ".xls"),
    "JSON": ('[{"title": "Mug"}]', "JSON"),
    "web page": ("<!DOCTYPE html><html><body>Log in<br>", "web page"),
    "other XML": ("<products><product/></products>", "not an RSS or Atom"),
    "entities": (ENTITY, "entities"),
    "endless row": (sheet({}) + "," * 20_000, "Row 3 is past the limit"),
    "deep XML": ("<rss>" + "<a>" * 30_000, "limit"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_file_that_cannot_be_read_gets_a_message_that_names_the_cause(kind):
    content, cause = REFUSED[kind]
    assert cause in refusal(content)


@pytest.mark.parametrize(
    "pack", [bytes, gzip.compress, lambda content: zipped(sheet=content)], ids=["raw", "gz", "zip"]
)
def test_the_size_limit_holds_after_unpacking_too(monkeypatch, pack):
    monkeypatch.setattr(limits, "MAX_BYTES", 1_000_000)
    assert "the limit is 1 MB" in refusal(pack(b"a" * 1_000_001))


def test_the_row_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 3)
    assert len(read(sheet({}, {})).offers) == 2
    assert "too many rows" in refusal(sheet({}, {}, {}))


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(sorted([*SAMPLES.iterdir(), *EXPORTS.glob("*.csv")])),
    st.lists(st.tuples(st.floats(0, 1), st.text('",;\t\n<>&:/.-+9²٣é ', max_size=4)), max_size=4),
)
def test_a_damaged_file_gives_sound_products_or_a_message(path, edits):
    text = path.read_text(encoding="utf-8")
    for place, new in edits:
        at = int(place * len(text))
        text = text[:at] + new + text[at + 1 :]
    try:
        offers = read(text).offers
    except FileProblem:
        return
    assert len({offer.key for offer in offers}) == len(offers)
    for offer in offers:
        assert offer.title
        assert offer.price > 0
        assert offer.purchase_url.startswith(("http://", "https://"))
