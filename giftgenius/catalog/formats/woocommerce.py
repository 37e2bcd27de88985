"""WooCommerce's product export: variations name their parent, in any order."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from urllib.parse import urlencode

from giftgenius.catalog.formats import cells
from giftgenius.catalog.formats.links import woocommerce_cart
from giftgenius.catalog.formats.offers import OfferReader
from giftgenius.catalog.formats.records import Offer, Row, RowProblem, Table, quoted
from giftgenius.catalog.formats.restrictions import SUBSCRIPTION
from giftgenius.catalog.formats.variants import digest, merge_variants

TYPES = {"simple", "variable", "variation", "grouped", "external"}
# WordPress's own, and page builders' such as [vc_row]; "[new]" is just text.
SHORTCODE = re.compile(r"\[/?(?:[a-z]+_\w+|caption|gallery|embed|video)\b[^][]*\]")


def is_woocommerce(table: Table) -> bool:
    if table.has("visibility") or any("variation" in _types(row) for row in table.rows):
        return True
    # The owner can leave any column out of an export.
    typical = table.has("regular_price") and table.has("id")
    return not table.has("link") and (typical or any(_types(row) & TYPES for row in table.rows))


def read_woocommerce(reader: OfferReader) -> list[Offer]:
    table = reader.table
    for row in table.rows:
        _unescape(row)
    parents = [row for row in table.rows if not _is_variation(row)]
    variations = _variations_by_parent(table, parents)
    if not table.has("published"):
        table.notes.append("No “Published” column was found, so any drafts are included.")
    offers = []
    for parent in reader.each(parents):
        children = variations[parent.number]
        try:
            if variants := _variants(reader, parent, children):
                offers.append(merge_variants(variants))
            elif children:
                table.skip([parent], "None of its variations can be sold.")
        except RowProblem as problem:
            table.skip([parent, *children], problem)
    return offers


def _types(row: Row) -> set[str]:
    return {word.strip() for word in row["type"].lower().split(",")}


def _is_variation(row: Row) -> bool:
    if "type" not in row:
        return row["parent"] not in ("", "0")
    return "variation" in row["type"].lower()  # plug-ins add kinds like subscription_variation


def _unescape(row: Row) -> None:
    for field, value in row.items():
        if value.startswith(("'=", "'+", "'-", "'@")):
            row[field] = value[1:]
    for field in ("description", "summary"):
        row[field] = re.sub(r"\\\\n|\\n", lambda m: "\\n" if len(m[0]) == 3 else "\n", row[field])
        row[field] = SHORTCODE.sub(" ", row[field]).strip()
    for field in ("category", "brand", "image"):
        row[field] = row[field].replace("\\,", ",")


def _variations_by_parent(table: Table, parents: list[Row]) -> dict[int, list[Row]]:
    by_name = {row["id"]: row for row in parents if "id" in row}
    by_name |= {f"id:{name}": row for name, row in by_name.items()}
    by_name |= {row["sku"].casefold(): row for row in parents if "sku" in row}
    uses = Counter(row["sku"].casefold() for row in parents if "sku" in row)
    variations = defaultdict(list)
    for row in filter(_is_variation, table.rows):
        if uses[row["parent"].casefold()] > 1:
            table.skip([row], f"Several products have its parent's SKU, {quoted(row['parent'])}.")
        elif parent := by_name.get(row["parent"].casefold()):
            variations[parent.number].append(row)
        else:
            table.skip([row], f"Its parent product {quoted(row['parent'])} isn't in the file.")
    return variations


def _variants(reader: OfferReader, parent: Row, children: list[Row]) -> list[Offer]:
    if reason := cells.withheld(parent):
        raise RowProblem(reason)
    if "grouped" in _types(parent):
        raise RowProblem("It is a group of other products, with no price of its own.")
    if "subscription" in parent["type"].lower():
        raise RowProblem(SUBSCRIPTION)
    key = parent["id"] or parent["sku"] or digest(parent["title"])
    product = reader.details(parent, key=key, link=_link(parent, reader.shop_url))
    if "simple" in _types(parent) and parent["id"].isdigit() and not children:
        page = product.purchase_url if "link" in parent else f"{reader.shop_url}/"
        product.cart_url = cells.web_address(woocommerce_cart(page, parent["id"]))
    variants = []
    for row in children or [parent]:
        try:
            if reason := cells.withheld(row):
                raise RowProblem(reason)
            variant = reader.priced(replace(product), row)
        except RowProblem as problem:
            reader.table.skip([row], problem)
            continue
        counted = "availability" in row or cells.count(row["quantity"]) is not None
        reader.stocked(variant, row if counted else parent)
        variant.digital = "virtual" in _types(row)
        variant.image_url = product.image_url or cells.first_picture(row["image"], reader.shop_url)
        variants.append(variant)
    return variants


def _link(row: Row, shop_url: str) -> str:
    if own := row["external_link"] or row["link"]:
        return own
    # WordPress sends both of these on to the product's page.
    query = {"p": row["id"]} if "id" in row else {"s": row["title"], "post_type": "product"}
    return f"{shop_url}/?{urlencode(query)}"
