"""Noting what a file left to its store's currency and address, so that a correction reaches it."""

from giftgenius.catalog.formats import cells
from giftgenius.catalog.formats.links import site_of
from giftgenius.catalog.formats.records import Offer, Row

# A product's links, and the cells that may give each in full.
LINKS = {
    "purchase_url": ("link", "external_link"),
    "cart_url": ("cart_link", "link"),
    "image_url": ("image", "variant_image"),
}


def own_links(rows: list[Row]) -> set[str]:
    """The addresses that a file gives in full."""
    fields = {field for sources in LINKS.values() for field in sources}
    values = {row[field] for row in rows for field in fields if field in row}
    return {cells.first_picture(value, "") for value in values}


def note_borrowed_links(offers: list[Offer], own: set[str], shop_url: str) -> None:
    site = site_of(shop_url)
    for offer in offers:
        links = {field: getattr(offer, field) for field in LINKS}
        if offer.purchase_url in own:
            del links["cart_url"]  # it is the file's too, or made from the file's link
        borrowed = [name for name, url in links.items() if url.startswith(site) and url not in own]
        offer.borrowed = " ".join([*offer.borrowed.split(), *borrowed])
