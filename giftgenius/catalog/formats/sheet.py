"""Google Merchant feeds and plain sheets: a product or a variant to each row."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from unicodedata import normalize

from giftgenius.catalog.formats import cells
from giftgenius.catalog.formats.groups import OPTIONS, Member, products_in, shared_title
from giftgenius.catalog.formats.links import untracked
from giftgenius.catalog.formats.offers import OfferReader
from giftgenius.catalog.formats.records import Offer, Row, RowProblem, Table, quoted
from giftgenius.catalog.formats.shop_words import meaning
from giftgenius.catalog.formats.variants import digest, merge_variants

ROUNDED_ID = re.compile(r"\d[.,]?\d*E\+\d+", re.I)  # Excel makes many long ids the same 1.2E+12


def read_sheet(reader: OfferReader) -> list[Offer]:
    table = reader.table
    linkless = bool(table.columns) and not table.has("link")
    linkless = linkless and not any("link" in row for row in table.rows)
    if linkless:
        table.notes.append("The file has no links, so every product leads to the store's address.")
    groups: dict[tuple[object, ...], list[Member]] = defaultdict(list)
    first_rows: dict[tuple[object, ...], int] = {}
    for row in reader.each(table.rows):
        try:
            offer = _offer(reader, row, reader.shop_url if linkless else row["link"])
        except RowProblem as problem:
            table.skip([row], problem)
            continue
        if _has_group(row):
            groups[normalize("NFKC", row["group"]).casefold(),].append(Member(row, offer))
        elif (first := first_rows.setdefault(tuple(row.items()), row.number)) != row.number:
            table.skip([row], f"It repeats row {first}.")
        else:
            # Rows that differ only in price or stock, on one page, are sizes or colours.
            page = row.number if linkless else untracked(offer.purchase_url)
            likeness = (offer.key, offer.title, offer.description, offer.image_url, page)
            groups[likeness].append(Member(row, offer))
    return list(_products(table, groups.values()))


def _products(table: Table, groups: Iterable[list[Member]]) -> Iterator[Offer]:
    categories = []
    for group in groups:
        products = products_in(group)
        first = group[0].row
        for variants in products:
            product = merge_variants([member.offer for member in variants])
            if len({member.offer.title for member in variants}) > 1:
                product.title = shared_title(variants) or product.title
            if len(products) > 1:
                product.key = min(member.offer.key for member in variants)
            elif _has_group(first):
                product.key = first["group"]
            yield product
        if len(products) > 1:
            categories.append(first["group"])
    if categories:
        table.notes.append(
            f"Different products share a group id, such as {quoted(categories[0])}. "
            "They are kept apart, as they don't seem to be sizes or colours of one thing."
        )


def _has_group(row: Row) -> bool:
    if "group" not in row or ROUNDED_ID.fullmatch(row["group"]):
        return False
    return row["group"] != "0" and not meaning("blank", row["group"])


def _offer(reader: OfferReader, row: Row, link: str) -> Offer:
    if reason := row["refusal"] or cells.withheld(row):
        raise RowProblem(reason)
    if "type" in row:
        row.setdefault("category", row["type"])
    key = row["id"] or row["sku"]
    offer = reader.priced(reader.details(row, key=key, link=link), row)
    offer.key = key or digest(untracked(offer.purchase_url) if "link" in row else offer.title)
    reader.stocked(offer, row)
    offer.digital = cells.flag(row["requires_shipping"]) is False
    if "cart_link" in row and not (_has_group(row) and any(option in row for option in OPTIONS)):
        offer.cart_url = cells.web_address(row["cart_link"], reader.shop_url)
    return offer
