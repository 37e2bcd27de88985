"""Exports that become plain sheets once their rows are rewritten, a product or variant to each."""

from collections.abc import Callable

from giftgenius.catalog.formats.offers import OfferReader
from giftgenius.catalog.formats.platforms import awin, etsy, prestashop, squarespace, wix
from giftgenius.catalog.formats.records import Row

# By their names in `data/platforms.yaml`.
PLATFORMS: dict[str, tuple[str, Callable[[OfferReader], list[Row]]]] = {
    "awin": ("Awin feed", awin.plain_rows),
    "etsy": ("Etsy listings", etsy.plain_rows),
    "prestashop": ("PrestaShop export", prestashop.plain_rows),
    "squarespace": ("Squarespace export", squarespace.plain_rows),
    "wix": ("Wix export", wix.plain_rows),
}
