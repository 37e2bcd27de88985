"""A full WooCommerce export has its columns in one order, whatever language names them."""

import re
from collections.abc import Sequence
from itertools import product

# A field; or a column that isn't read, "?" marking those that older versions lack.
ORDER = """
    id type sku gtin? title published featured visibility summary description sale_starts
    sale_ends tax_status tax_class availability quantity low_stock? backorders sold_singly
    weight length width height reviews_allowed purchase_note sale_price regular_price category
    tags shipping_class image download_limit download_days parent grouped upsells cross_sells
    external_link button_text position
"""
# Values aren't translated, so these confirm the order from one end of it to the other.
VALUES = {
    "visibility": re.compile("visible|catalog|search|hidden", re.I),
    "tax_status": re.compile("taxable|shipping|none", re.I),
    "position": re.compile(r"'?-?\d+(?:\.0)?"),
}
WITH_UNITS = ("weight", "length", "width", "height")


def usual_order(labels: list[str], examples: Sequence[Sequence[str]]) -> list[str]:
    """What each column holds, or nothing if the file isn't a full export."""
    for lacking in product(("", "gtin?"), ("", "low_stock?")):
        order = [name for name in ORDER.split() if name not in lacking]
        if len(order) <= len(labels) and _fits(order, labels, examples):
            return order
    return []


def _fits(order: list[str], labels: list[str], examples: Sequence[Sequence[str]]) -> bool:
    for name, pattern in VALUES.items():
        values = examples[order.index(name)]
        if not values or not all(map(pattern.fullmatch, values)):
            return False
    return all(labels[order.index(name)].endswith(")") for name in WITH_UNITS)
