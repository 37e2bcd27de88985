"""Which rows that share a group id are really variants. Some feeds put a category there."""

import re
from collections import defaultdict
from typing import NamedTuple

from giftgenius.catalog.formats.links import page_of
from giftgenius.catalog.formats.records import Offer, Row
from giftgenius.catalog.formats.shop_words import fold, meaning

OPTIONS = ("size", "colour", "material", "pattern")
WORD = re.compile(r"[^\W\d_]+|\d+")
LAST_PART = re.compile(r"(.*\S)(?:\s[-–—/|]\s|,\s|\s?\()(.+)")  # as in "Apron - Large"
MAX_NUMBERED = 12  # sizes; a longer run of "Print 1", "Print 2" is a range of products


class Member(NamedTuple):
    row: Row
    offer: Offer


def products_in(group: list[Member]) -> list[list[Member]]:
    """In doubt rows stay apart: a product shown twice is better than one that is lost."""
    if len({member.offer.title for member in group}) == 1 or _are_variants(group):
        return [group]
    products = defaultdict(list)
    for member in group:
        products[_name(member)].append(member)
    return list(products.values())


def shared_title(variants: list[Member]) -> str:
    """The title that is left of each without its size and colour, or "" if there is none."""
    titles = set()
    for member in variants:
        title, options = member.offer.title, _options(member)
        while options and (parts := LAST_PART.fullmatch(title)):
            if not all(w in options or meaning("choices", w) == "unit" for w in _words(parts[2])):
                break
            title = parts[1]
        titles.add(title)
    return titles.pop() if len(titles) == 1 else ""


def _are_variants(group: list[Member]) -> bool:
    offers = [member.offer for member in group]
    # One page isn't enough, since it could be the category's or the shop's.
    one_page = len({page_of(offer.purchase_url) for offer in offers}) == 1
    if one_page and len({_words(offer.title)[:2] for offer in offers}) == 1:
        return True
    few = len(group) <= MAX_NUMBERED
    one_text = len({offer.description for offer in offers}) == 1
    alike = few + one_page + (one_text and bool(offers[0].description)) >= 2  # no one sign will do
    numbered = (few and one_text) or any(map(_options, group))
    stems = {_stem(member, numbered=numbered, alike=alike) for member in group}
    return len(stems) == 1 and stems != {()}


def _name(member: Member) -> tuple[str, ...]:
    """Its title without the size or colour that its columns give or, failing those, its page."""
    if not (options := _options(member)):
        return member.offer.title, page_of(member.offer.purchase_url)
    words = _words(member.offer.title)
    return tuple(word for word in words if word not in options) or (member.offer.title,)


def _stem(member: Member, *, numbered: bool, alike: bool) -> tuple[str, ...]:
    """Its title, without what usually tells variants apart: in `alike` rows, any last part."""
    options, title = _options(member), member.offer.title
    numbered = numbered or any(meaning("choices", word) == "unit" for word in _words(title))

    def is_choice(word: str) -> bool:
        return word in options or bool(meaning("choices", word)) or (numbered and word.isdigit())

    while parts := LAST_PART.fullmatch(title):
        last = _words(parts[2])
        if not alike and not (last and is_choice(last[0]) and is_choice(last[-1])):
            break
        title, alike = parts[1], False
    return tuple(word for word in _words(title) if not is_choice(word))


def _options(member: Member) -> set[str]:
    return {word for field in OPTIONS for word in _words(member.row[field])}


def _words(text: str) -> tuple[str, ...]:
    return tuple(map(fold, WORD.findall(text[:500])))
