"""Finding out what is at an address, and fetching it."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from giftgenius.catalog.formats.links import untracked
from giftgenius.catalog.formats.listing import pack_listing
from giftgenius.catalog.formats.records import FileProblem
from giftgenius.catalog.models import FeedKind
from giftgenius.catalog.remote import shopify, woocommerce
from giftgenius.catalog.remote.visits import Unanswered, Visit, visit

SHOP_SECONDS = 1200  # under the half hour after which a silent import is taken for dead
SHOPS = {FeedKind.WOOCOMMERCE: woocommerce.products_of, FeedKind.SHOPIFY: shopify.products_of}
FILE_NAME = re.compile(r"\.(?:csv|tsv|txt|xml|rss|atom|xlsx|gz|zip)$", re.I)
INNER_PAGE = re.compile(r"/(?:collections|products?(?:\.json)?|pages|blogs|wp-json)(?:/.*)?$")
WEB_PAGE = re.compile(rb"<(?:!doctype html|html|head|body)\b", re.I)
NO_LIST = (
    "No WooCommerce or Shopify product list was found at that address. The shop may be behind a "
    "password or a firewall, or on another platform: import its export instead. For Shopify, the "
    "address at myshopify.com may work."
)


@dataclass
class Fetched:
    kind: FeedKind
    address: str  # where to fetch it next time
    content: bytes


async def fetch(address: str, kind: str, file_seconds: float) -> Fetched:
    """A `kind` that is known is kept to, so that a broken feed never turns into something else."""
    if kind in SHOPS:
        return await _shop(FeedKind(kind), address)
    async with visit(file_seconds) as site:
        if kind:
            return Fetched(FeedKind.FILE, address, await site.file(address))
        found = await _discover(site, address)
    return found if found.kind == FeedKind.FILE else await _shop(found.kind, found.address)


async def _shop(kind: FeedKind, address: str) -> Fetched:
    async with visit(SHOP_SECONDS) as site:
        products = await SHOPS[kind](site, address)
    if not products:
        raise FileProblem("The shop lists no products.")
    return Fetched(kind, address, pack_listing(kind.label, products))


async def _discover(site: Visit, address: str) -> Fetched:
    parts = urlsplit(untracked(address))
    if parts.query or FILE_NAME.search(parts.path):
        return Fetched(FeedKind.FILE, address, await site.file(address))
    root = f"{parts.scheme}://{parts.netloc}"
    base = root + INNER_PAGE.sub("", parts.path).rstrip("/")
    if shop := await _shop_at(site, base):
        return shop
    try:
        content, trouble = await site.file(address), ""
    except Unanswered as problem:
        content, trouble = b"", f" The address itself answered HTTP {problem.status}."
    if not trouble and not WEB_PAGE.search(content[:2000]):
        return Fetched(FeedKind.FILE, address, content)
    if base != root and not trouble and (shop := await _shop_at(site, root)):
        return shop
    # Only now, since any address of a WordPress site answers this way, and so does its feed's.
    if (base == root or not trouble) and await woocommerce.is_at(site, base, woocommerce.PLAIN):
        return Fetched(FeedKind.WOOCOMMERCE, base, b"")
    raise FileProblem(NO_LIST + trouble)


async def _shop_at(site: Visit, address: str) -> Fetched | None:
    if await woocommerce.is_at(site, address):
        return Fetched(FeedKind.WOOCOMMERCE, address, b"")
    return Fetched(FeedKind.SHOPIFY, address, b"") if await shopify.is_at(site, address) else None
