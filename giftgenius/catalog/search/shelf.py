"""What it takes to choose among one store's products, as arrays with a place for each."""

import io
import json
import math
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from giftgenius.catalog.models import Product

from .offers import feed_countries
from .word_index import WordIndex, WordIndexBuilder

# Raise this on changing the packing, the terms or the embedded text: stores are indexed again.
LAYOUT = 2

FACTS = np.dtype(
    [
        ("digest", "<i8"),
        ("market", "<i4"),
        ("price", "<f8"),
        ("sale_price", "<f8"),
        ("sale_starts", "<f8"),
        ("sale_ends", "<f8"),
    ]
)


def digest(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True)


@dataclass(frozen=True)
class Shelf:
    keys: list[str]
    markets: list[list[str]]  # each is a currency, then the countries that the feed ships to
    facts: NDArray[np.void]
    words: WordIndex

    @classmethod
    def of(cls, products: Iterable[Product], usual_language: str) -> "Shelf":
        keys, facts = [], []
        markets: dict[tuple[str, ...], int] = {}
        words = WordIndexBuilder(usual_language)
        for product in products:
            keys.append(product.key)
            market = (product.currency, *feed_countries(product.shipping))
            facts.append(_facts(product, markets.setdefault(market, len(markets))))
            words.add(product.title, f"{product.brand} {product.category}", product.description)
        return cls(keys, list(map(list, markets)), np.array(facts, dtype=FACTS), words.build())

    def pack(self) -> bytes:
        names = json.dumps([self.keys, self.markets, list(self.words.terms)]).encode()
        packed = io.BytesIO()
        np.savez(
            packed,
            names=np.frombuffer(names, dtype=np.uint8),
            facts=self.facts,
            starts=self.words.starts,
            products=self.words.products,
            weights=self.words.weights,
        )
        return packed.getvalue()

    @classmethod
    def unpack(cls, data: bytes | memoryview) -> "Shelf":
        with np.load(io.BytesIO(data)) as arrays:
            keys, markets, terms = json.loads(arrays["names"].tobytes())
            words = WordIndex(
                len(keys),
                {name: number for number, name in enumerate(terms)},
                arrays["starts"],
                arrays["products"],
                arrays["weights"],
            )
            return cls(keys, markets, arrays["facts"], words)

    def prices(self, timestamp: float) -> NDArray[np.float64]:
        facts = self.facts
        on_sale = (facts["sale_starts"] <= timestamp) & (timestamp < facts["sale_ends"])
        return np.where(on_sale, facts["sale_price"], facts["price"])

    def next_price_change(self, timestamp: float) -> float:
        moments = np.concatenate([self.facts["sale_starts"], self.facts["sale_ends"]])
        return float(moments[moments > timestamp].min(initial=math.inf))


def _facts(product: Product, market: int) -> tuple[float, ...]:
    return (
        digest(product.title),
        market,
        float(product.price),
        float(product.price if product.sale_price is None else product.sale_price),
        product.sale_starts.timestamp() if product.sale_starts else -math.inf,
        product.sale_ends.timestamp() if product.sale_ends else math.inf,
    )
