"""A shop's categories and prices, boiled down to what is worth asking a visitor about."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from statistics import median_high
from typing import NamedTuple

from agents.domain.currencies import currency_of
from agents.domain.money import ROUND_FIGURES, convert
from agents.domain.scope import Aisle, ShopRange
from agents.domain.words import SMALL_WORDS, Hit, key_words
from agents.ranking.features import LONGEST_PLACEHOLDER, Features

MOST_AISLES = 30
MOST_NAMED = 2000  # titles read for what they are
LONGEST_NAME = 40
CROWDED = 0.4  # an aisle with a larger share of the shop is offered as its parts
COMMON = 0.08
BUDGET_SHARES = (0.3, 0.6, 0.9)
ENOUGH = 3
NO_CATEGORY = frozenset(
    map(
        key_words,
        ("uncategorized", "uncategorised", "sin categoría", "sem categoria", "non classé",
         "unkategorisiert", "all", "all products", "default", "general", "misc", "miscellaneous",
         "other", "otros", "varios", "products", "productos", "shop", "none", "gifts", "sale"),
    )
)  # fmt: skip


class Stocked(NamedTuple):
    title: str
    category: str
    price: Decimal
    currency: str


class Filed(NamedTuple):
    path: tuple[str, ...]  # from the level in question down
    price: Decimal


def outline(
    stores: tuple[int, ...], products: Sequence[Stocked], countries: tuple[str, ...]
) -> ShopRange:
    if not products:
        return ShopRange(stores=stores, countries=countries)
    [(currency, _count)] = Counter(product.currency for product in products).most_common(1)
    priced = [
        (product, price)
        for product in products
        if (price := convert(product.price, product.currency, currency)) is not None
    ]
    prices = sorted(price for _product, price in priced)
    sample = priced[:: len(priced) // MOST_NAMED + 1]
    named = [(Features(product.title), price) for product, price in sample]
    aisles = _aisles([Filed(_path(product.category), price) for product, price in priced])
    if len(aisles) < 2:  # a shop that files nothing still has its sorts of thing
        aisles = _aisles([Filed((one.kind,), price) for one, price in named if one.kind])
    uses = Counter(word for one, _price in named for word in set(one.heading.name))
    return ShopRange(
        stores=stores,
        size=len(products),
        currency=currency,
        countries=countries,
        aisles=aisles,
        lowest=prices[0],
        highest=prices[-1],
        budgets=_budgets(prices),
        words=frozenset(uses),
        common_words=frozenset(word for word in uses if uses[word] > COMMON * len(named)),
        things=frozenset(head_word(one) for one, _price in named),
    )


def home_country(shop: ShopRange, guess: str) -> str:
    """A visitor's bare "50" is in the money on the price tags, whatever their browser says."""
    if not shop.size or (currency_of(guess) == shop.currency and _serves(shop, guess)):
        return guess
    known = (*shop.countries, shop.currency[:2])  # a currency's code begins with its country's
    paying = (code for code in known if currency_of(code) == shop.currency and _serves(shop, code))
    return next(paying, guess) if shop.countries or shop.currency != "EUR" else guess


def head_word(features: Features) -> str:
    """The word of a title that says what the thing is, as it is spelt for matching."""
    words = [
        word
        for word in features.heading.name
        if word.isalpha() and len(word) > 2 and word not in SMALL_WORDS
    ]
    heads = (hit for hit in range(len(words)) if _is_head(features, words[hit]))
    return words[next(heads, -1)] if words else ""


def _is_head(features: Features, word: str) -> bool:
    name = features.heading.name
    return features.heading.is_head(Hit(word, name.index(word), name.index(word) + 1), name)


def _round_figure(amount: Decimal) -> Decimal:
    figures = (figure * 10 ** max(amount.adjusted(), 1) for figure in ROUND_FIGURES)
    return Decimal(int(next(figure for figure in figures if figure >= amount)))


def _serves(shop: ShopRange, country: str) -> bool:
    return not shop.countries or country in shop.countries


def _budgets(prices: Sequence[Decimal]) -> tuple[Decimal, ...]:
    """Even the smallest buys a choice of three."""
    places = (max(int(share * len(prices)), ENOUGH - 1) for share in BUDGET_SHARES)
    return tuple(dict.fromkeys(_round_figure(prices[min(at, len(prices) - 1)]) for at in places))


def _path(category: str) -> tuple[str, ...]:
    levels = (" ".join(level.split()) for level in category.split(">"))
    return tuple(
        re.sub(r"[-_]", " ", level) if level.islower() else level  # a slug
        for level in levels
        if LONGEST_PLACEHOLDER < len(level) <= LONGEST_NAME
        and not level.isdigit()
        and key_words(level) not in NO_CATEGORY
    )


def _aisles(filed: Sequence[Filed]) -> tuple[Aisle, ...]:
    groups = _groups(filed)
    aisles = []
    while groups:
        group = groups.pop()
        parts = _groups([Filed(one.path[1:], one.price) for one in group])
        is_whole = sum(map(len, parts)) == len(group)
        is_crowded = len(group) > CROWDED * len(filed) and len(parts) > 1
        if is_crowded or (is_whole and len(parts) == 1):
            groups += parts
        else:
            [(name, _count)] = Counter(one.path[0] for one in group).most_common(1)
            prices = sorted(one.price for one in group)
            budget = median_high(_budgets(prices))
            aisles.append(Aisle(name=name, size=len(group), lowest=prices[0], budget=budget))
    aisles.sort(key=lambda aisle: (-aisle.size, aisle.name))
    return tuple({aisle.name.lower(): aisle for aisle in aisles}.values())[:MOST_AISLES]


def _groups(filed: Sequence[Filed]) -> list[list[Filed]]:
    """By their first level. "Lock" and "Locks" are one."""
    groups: defaultdict[frozenset[str], list[Filed]] = defaultdict(list)
    for one in filed:
        if one.path:
            groups[key_words(one.path[0])].append(one)
    return list(groups.values())
