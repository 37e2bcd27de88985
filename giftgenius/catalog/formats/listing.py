"""A connected shop's products, kept as bytes so that they take a file's way through an import."""

import json
from typing import TypedDict

from giftgenius.catalog.formats.records import Row, Table

MARK = b"GiftGenius listing 1\n"


class Listed(TypedDict):
    """Cells by the fields of `data/columns.yaml`: those of the product, and each variant's own.

    A cell named "refusal" gives the reason why a product can't be imported.
    """

    product: dict[str, str]
    variants: list[dict[str, str]]


def pack_listing(source: str, products: list[Listed]) -> bytes:
    return MARK + json.dumps({"source": source, "products": products}).encode()


def read_listing(content: bytes) -> Table:
    """A row for each variant, numbered by its product's place in the list."""
    listing = json.loads(content.removeprefix(MARK))
    table = Table(listed_by=listing["source"])
    for number, listed in enumerate(listing["products"], 1):
        for variant in listed["variants"] or [{}]:
            cells = listed["product"] | variant
            table.rows.append(Row(number, {field: text for field, text in cells.items() if text}))
    return table
