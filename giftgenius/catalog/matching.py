"""Knowing a product again when a new file gives it another id."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.db.models import F, QuerySet

from giftgenius.catalog.formats.links import untracked
from giftgenius.catalog.formats.records import Offer
from giftgenius.catalog.models import HiddenProduct, Product, Store

MADE_UP = re.compile(r"(?:.*~)?[0-9a-f]{16}(?:~\d+)?")  # by `variants.digest`, for want of an id


class Known(NamedTuple):
    key: str
    title: str
    link: str


Likeness = Callable[[Known], object]
LIKENESSES: tuple[Likeness, ...] = (
    lambda product: (product.title, product.link),
    # A shop's own ids are believed: a new one on an old page is a new product.
    lambda product: product.link if MADE_UP.fullmatch(product.key) else product,
    lambda product: product.title,
)


def live_products(store: Store) -> QuerySet[Product]:
    """As they are now, however long ago `store` was loaded."""
    return Product.objects.filter(store=store.pk or 0, generation=F("store__generation"))


def successors(offers: Sequence[Offer], store: Store) -> dict[str, str]:
    """For the keys that these offers lack, the key of the offer that is plainly the same thing."""
    old_keys, new_keys = set(live_products(store).values_list("key", flat=True)), _keys(offers)
    gone, added = old_keys - new_keys, new_keys - old_keys
    if not gone or not added:
        return {}
    rows = live_products(store).values_list("key", "title", "purchase_url").iterator()
    old = [Known(key, title, untracked(link)) for key, title, link in rows]
    new = [Known(offer.key, offer.title, untracked(offer.purchase_url)) for offer in offers]
    found = {}
    for likeness in LIKENESSES:
        after = _told_apart(new, likeness)
        for mark, key in _told_apart(old, likeness).items():
            if key in gone and after.get(mark) in added:
                found[key] = after[mark]
                gone.remove(key)
                added.remove(after[mark])
    return found


def keep_made_up_keys(offers: Sequence[Offer], store: Store) -> None:
    """A product without an id keeps the key that it has, and with it all that refers to it."""
    if any(MADE_UP.fullmatch(offer.key) for offer in offers):
        earlier = {new: old for old, new in successors(offers, store).items()}
        for offer in offers:
            if MADE_UP.fullmatch(offer.key) and MADE_UP.fullmatch(earlier.get(offer.key, "")):
                offer.key = earlier[offer.key]


def hide_successors(offers: Sequence[Offer], store: Store) -> None:
    if hidden := set(store.hidden.values_list("key", flat=True)):
        keys = (new for old, new in successors(offers, store).items() if old in hidden)
        marks = [HiddenProduct(store=store, key=key) for key in keys]
        HiddenProduct.objects.bulk_create(marks, ignore_conflicts=True)


def count_lost(offers: Sequence[Offer], store: Store) -> tuple[int, int]:
    """How many of the store's products these offers have under no id at all, and of how many."""
    keys = set(live_products(store).values_list("key", flat=True))
    return len(keys - _keys(offers)) - len(successors(offers, store)), len(keys)


def _keys(offers: Sequence[Offer]) -> set[str]:
    return {offer.key for offer in offers}


def _told_apart(products: list[Known], likeness: Likeness) -> dict[object, str]:
    uses = Counter(map(likeness, products))
    return {mark: product.key for product in products if uses[mark := likeness(product)] == 1}
