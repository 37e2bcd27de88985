"""Shopify's product export: rows that share a handle are one product's variants and pictures."""

from collections import defaultdict
from dataclasses import replace
from urllib.parse import quote

from giftgenius.catalog.formats import cells
from giftgenius.catalog.formats.offers import OfferReader
from giftgenius.catalog.formats.records import Offer, Row, RowProblem, Table
from giftgenius.catalog.formats.variants import merge_variants

VARIANT_FIELDS = ("price", "sku", "policy", "quantity")


def is_shopify(table: Table) -> bool:
    # In a sheet with its own links, a "Handle" may well be the kind that a mug has.
    return table.has("handle") and (not table.has("link") or table.has("policy"))


def read_shopify(reader: OfferReader) -> list[Offer]:
    groups: dict[str, list[Row]] = defaultdict(list)
    for row in reader.table.rows:
        groups[row["handle"].lower()].append(row)
    reader.table.skip(groups.pop("", []), "It has no handle.")
    offers = []
    for rows in reader.each(list(groups.values())):
        try:
            if variants := _variants(reader, rows):
                offers.append(merge_variants(variants))
        except RowProblem as problem:
            reader.table.skip(rows, problem)
    return offers


def _variants(reader: OfferReader, rows: list[Row]) -> list[Offer]:
    main = next((row for row in rows if "title" in row), rows[0])
    if reason := cells.withheld(main):
        raise RowProblem(reason)
    handle = main["handle"].lower()
    link = main["link"] or f"{reader.shop_url}/products/{quote(handle, safe='')}"
    main["category"] = main["category"] or main["type"]
    product = reader.details(main, key=handle, link=link)
    product.image_url = _main_picture(rows, reader.shop_url)
    variants = []
    for row in rows:
        if row is not main and not any(field in row for field in VARIANT_FIELDS):
            continue  # only a further picture
        try:
            if row["title"] not in ("", main["title"]):
                raise RowProblem(f"Its handle belongs to another product, in row {main.number}.")
            variant = reader.priced(replace(product), row)
        except RowProblem as problem:
            reader.table.skip([row], problem)
            continue
        # Where the shop doesn't count its stock, the quantity means nothing.
        if "tracker" in row or not reader.table.has("tracker"):
            reader.stocked(variant, row)
        variant.digital = bool(cells.flag(main["gift_card"])) or (
            cells.flag(row["requires_shipping"]) is False
        )
        variants.append(variant)
    return variants


def _main_picture(rows: list[Row], shop_url: str) -> str:
    ordered = sorted(rows, key=lambda row: cells.count(row["image_position"]) != 1)
    values = (row[field] for field in ("image", "variant_image") for row in ordered if field in row)
    return next(filter(None, (cells.web_address(value, shop_url) for value in values)), "")
