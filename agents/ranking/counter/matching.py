"""How well each of a shop's products answers a visitor, by its words and by their meaning."""

from collections import Counter
from collections.abc import Sequence
from math import log

import numpy as np
from numpy.typing import NDArray

from agents.domain.candidate import Candidate
from agents.domain.ports import Embedder
from agents.domain.words import key_words, words_of
from agents.ranking.counter.asks import Ask
from agents.ranking.counter.outline import head_word
from agents.ranking.features import features_of

# What a word is worth where it stands: as what the thing is, in its title, in its description.
NAMES_IT, IN_TITLE, DESCRIBES_IT = 1.0, 0.7, 0.35
DESCRIPTION_WORDS = 80
OPENING = 160  # characters of a description
MEANING = 2.0
USUAL_COSINE = 0.1  # of texts that have nothing in common
FULL = 2.0  # the sum that counts as a relevance of 1
A_MATCH = 0.19  # the least relevance that is worth calling one
OF_THE_BEST = 0.35  # beside a helmet, a head badge is no match for "helmet"


def matched(
    products: Sequence[Candidate], asks: Sequence[Ask], embedder: Embedder
) -> list[Candidate]:
    """Each with its `relevance`, and as its `query` the ask that it answers, if it answers any."""
    if not (products and asks):
        return [one.model_copy(update={"query": "", "relevance": 0.0}) for one in products]
    scores = (_by_words(products, asks) + MEANING * _by_meaning(products, asks, embedder)) / FULL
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
    return bool(worths) and max(worths) == NAMES_IT and min(worths) >= IN_TITLE


def mentions(product: Candidate, words: frozenset[str]) -> bool:
    return bool(words) and words <= _places(product).keys()


def _places(product: Candidate) -> dict[str, float]:
    features = features_of(product)
    levels = [key_words(level) for level in product.category.split(">")]
    places = dict.fromkeys(features.description[:DESCRIPTION_WORDS], DESCRIBES_IT)
    places |= dict.fromkeys(frozenset(features.title).union(*levels), IN_TITLE)
    plain = [word for level in levels if len(level) == 1 for word in level]
    aisle = words_of(product.category)[-1:] if "&" not in product.category else ()
    return places | dict.fromkeys([head_word(features), *plain, *aisle], NAMES_IT)


def _by_words(products: Sequence[Candidate], asks: Sequence[Ask]) -> NDArray[np.float64]:
    """In a bicycle shop, "bike" in a description tells little: a word counts by its rarity."""
    places = [_places(product) for product in products]
    uses = Counter(word for ask in asks for word in ask.words)
    found = {word: sum(word in one for one in places) for word in uses}
    rarity = {word: 1 - log(count or 1) / log(2 * len(places)) for word, count in found.items()}

    def worth(one: dict[str, float], ask: Ask) -> float:
        worths = sorted(
            (one[word] * (max(rarity[word], 0.8) if one[word] == NAMES_IT else rarity[word]))
            for word in ask.words
            if word in one
        )
        if not worths:
            return 0
        return (worths[-1] + 0.5 * sum(worths[:-1])) * (0.5 + 0.5 * len(worths) / len(ask.words))

    return np.array([[worth(one, ask) for ask in asks] for one in places])


def _by_meaning(
    products: Sequence[Candidate], asks: Sequence[Ask], embedder: Embedder
) -> NDArray[np.float64]:
    """Good cosines are low, and differ by ask, so each counts from what is usual for its ask."""
    asked = embedder.embed([ask.text for ask in asks])
    titles = embedder.embed([product.title for product in products])
    texts = embedder.embed([_text_of(product) for product in products])
    if asked is None or titles is None or texts is None:
        return np.zeros((len(products), len(asks)))
    cosines = np.maximum(titles @ asked.T, texts @ asked.T).astype(np.float64)
    usual = np.maximum(np.quantile(cosines, 0.4, axis=0), USUAL_COSINE)
    return np.asarray(np.maximum(cosines - usual, 0))


def _text_of(product: Candidate) -> str:
    aisle = product.category.rpartition(">")[2].strip()
    return ". ".join(filter(None, (product.title, aisle, product.description[:OPENING])))
