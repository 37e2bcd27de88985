"""Small shop files for tests."""

import csv
import io
from pathlib import Path

import openpyxl
import pytest
from django.utils import timezone

from giftgenius.catalog.formats.catalogue import read_catalogue
from giftgenius.catalog.formats.records import FileProblem
from giftgenius.catalog.sales import price_at

SAMPLES = Path(__file__).parent / "samples"
EXPORTS = Path(__file__).parent / "exports"
STORE = {"currency": "EUR", "shop_url": "https://shop.example"}


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def exported(name):
    return (EXPORTS / name).read_text(encoding="utf-8")


def grid(text):
    return list(csv.reader(io.StringIO(text)))


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def sheet(*products):
    """A row for each dict, with a title, a price and a link unless it gives its own."""
    rows = [
        {"title": f"Gift {n}", "price": "10", "link": f"https://shop.example/{n}"} | product
        for n, product in enumerate(products, 1)
    ]
    headings = list(dict.fromkeys(name for row in rows for name in row))
    return as_csv([headings, *([row.get(name, "") for name in headings] for row in rows)])


def workbook(formats=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    for cell, number_format in (formats or {}).items():
        page[cell].number_format = number_format
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def read(content, **settings):
    content = content.encode() if isinstance(content, str) else content
    return read_catalogue(content, **STORE | settings)


def only(product, **settings):
    [offer] = read(sheet(product), **settings).offers
    return offer


def refusal(content, **settings):
    with pytest.raises(FileProblem) as raised:
        read(content, **settings)
    return str(raised.value)


def prices(catalogue):
    return {offer.title: float(price_at(offer, timezone.now())) for offer in catalogue.offers}


def reasons(catalogue):
    return {skip["row"]: skip["reason"] for skip in catalogue.skipped}
