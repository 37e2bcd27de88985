"""How well each of a shop's products answers a visitor, by its words and by their meaning."""

import re
from collections import Counter
from collections.abc import Sequence
from math import log
from time import monotonic

import numpy as np
from numpy.typing import NDArray

from agents.domain.candidate import Candidate
from agents.domain.ports import Embedder
from agents.domain.scope import ShopRange
from agents.domain.words import key_words
from agents.ranking.counter.asks import Ask
from agents.ranking.counter.outline import head_word
from agents.ranking.features import DESCRIPTION_READ, features_of

# What a word is worth where it stands: from what the thing is, down to its description.
NAMES_IT, IN_TITLE, FILED_UNDER, DESCRIBES_IT = 1.0, 0.7, 0.45, 0.35
RARE_ENOUGH = 0.8
SHORT_TITLE = 4  # words
AISLES_TRIED = 3
BOILERPLATE = 4  # products that share a sentence
DESCRIPTION_WORDS = 80
OPENING = 160  # characters of a description
MEANING = 2.0
# On a busy server, products not yet embedded go by their words, rather than the search failing.
MEANING_SECONDS = 1.2
USUAL_COSINE = 0.1  # of texts that have nothing in common
FULL = 2.0  # the sum that counts as a relevance of 1
A_MATCH = 0.19  # the least relevance that is worth calling one
OF_THE_BEST = 0.35  # beside a helmet, a head badge is no match for "helmet"
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")


def matched(
    products: Sequence[Candidate], asks: Sequence[Ask], shop: ShopRange, embedder: Embedder
) -> list[Candidate]:
    """Each with its `relevance`, and as its `query` the ask that it answers, if it answers any."""
    if not (products and asks):
        return [one.model_copy(update={"query": "", "relevance": 0.0}) for one in products]
    plain = _without_boilerplate(products)
    scores = (_by_words(plain, asks, shop) + MEANING * _by_meaning(plain, asks, embedder)) / FULL
    scores *= [ask.weight for ask in asks]
    needed = np.maximum(OF_THE_BEST * scores.max(axis=0), A_MATCH)
    result = []
    for product, row in zip(products, scores, strict=True):
        best, *others = np.argsort(-row, kind="stable")
        # Answering two things is better than one, unless they are one thing said twice.
        also = [row[at] for at in others if asks[at].differs_from(asks[best])]
        relevance = float(row[best] + 0.3 * max(also, default=0))
        query = asks[best].topic or asks[best].text if row[best] >= needed[best] else ""
        result.append(product.model_copy(update={"query": query, "relevance": min(relevance, 1)}))
    return result


def is_named(product: Candidate, words: frozenset[str]) -> bool:
    """The words say what it is, or which aisle it is in, and any others are in its title."""
    if words in map(key_words, (*product.category.split(">"), features_of(product).kind or "")):
        return bool(words)
    places = _places(product)
    worths = [places.get(word, 0) for word in words]
    return bool(worths) and max(worths) == NAMES_IT and min(worths) >= FILED_UNDER


def mentions(product: Candidate, words: frozenset[str]) -> bool:
    return bool(words) and words <= _places(product).keys()


def nearest_aisles(asks: Sequence[Ask], shop: ShopRange, embedder: Embedder) -> list[str]:
    """Search knows titles alone, and "Nantucket Cisco" says less than its aisle, "Baskets"."""
    names = [aisle.name for aisle in shop.aisles]
    asked = embedder.embed([ask.text for ask in asks]) if asks and names else None
    aisles = None if asked is None else embedder.embed(names)
    if asked is None or aisles is None:
        return []
    nearest = np.argsort(-(aisles @ asked.T).max(axis=1), kind="stable")
    return [names[at] for at in nearest[:AISLES_TRIED]]


def _places(product: Candidate) -> dict[str, float]:
    features = features_of(product)
    places = dict.fromkeys(features.description[:DESCRIPTION_WORDS], DESCRIBES_IT)
    # Beside a long title, a category is mostly a guess at where to file it.
    filed = IN_TITLE if features.is_terse else FILED_UNDER
    places |= dict.fromkeys(features.category, filed) | dict.fromkeys(features.title, IN_TITLE)
    aisle = features.shelf[-1:] if len(features.title) <= SHORT_TITLE else ()
    return places | dict.fromkeys([head_word(features), *aisle], NAMES_IT)


def _by_words(
    products: Sequence[Candidate], asks: Sequence[Ask], shop: ShopRange
) -> NDArray[np.float64]:
    """In a bicycle shop, "bike" in a description tells little: a word counts by its rarity."""
    places = [_places(product) for product in products]
    found = {word: sum(word in one for one in places) for ask in asks for word in ask.words}

    def rarity(word: str, worth: float) -> float:
        among_these = 1 - log(found[word]) / log(2 * len(places))
        # Where search has found many with it in their title, that is no mark against it.
        is_telling = worth == NAMES_IT or (worth == IN_TITLE and word not in shop.common_words)
        return max(among_these, RARE_ENOUGH * is_telling)

    def score(one: dict[str, float], ask: Ask) -> float:
        worths = sorted(one[word] * rarity(word, one[word]) for word in ask.words if word in one)
        if not worths:
            return 0
        return (worths[-1] + 0.5 * sum(worths[:-1])) * (0.5 + 0.5 * len(worths) / len(ask.words))

    return np.array([[score(one, ask) for ask in asks] for one in places])


def _by_meaning(
    products: Sequence[Candidate], asks: Sequence[Ask], embedder: Embedder
) -> NDArray[np.float64]:
    """Good cosines are low, and differ by ask, so each counts from what is usual for its ask."""
    asked = embedder.embed([ask.text for ask in asks])
    lifts, rows = np.zeros((len(products), len(asks))), []
    deadline = monotonic() + MEANING_SECONDS
    for product in products:
        vectors = embedder.embed([product.title, _text_of(product)])
        if asked is None or vectors is None:
            return lifts
        rows.append((vectors @ asked.T).max(axis=0))
        if monotonic() > deadline:
            break
    usual = np.maximum(np.quantile(rows, 0.4, axis=0), USUAL_COSINE)
    lifts[: len(rows)] = np.maximum(np.array(rows) - usual, 0)
    return lifts


def _text_of(product: Candidate) -> str:
    aisle = product.category.rpartition(">")[2].strip()
    return ". ".join(filter(None, (product.title, aisle, product.description[:OPENING])))


def _without_boilerplate(products: Sequence[Candidate]) -> list[Candidate]:
    """Without the sentences that the shop puts on many of its pages."""
    texts = [_SENTENCE_END.split(one.description[:DESCRIPTION_READ]) for one in products]
    uses = Counter(sentence for text in texts for sentence in set(text))
    return [
        one.model_copy(
            update={
                "description": " ".join(part for part in text if uses[part] < BOILERPLATE),
            }
        )
        for one, text in zip(products, texts, strict=True)
    ]
