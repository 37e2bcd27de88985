"""Whether a gift is one of the things to avoid, by what it is rather than what it is called."""

from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from agents.candidates import Candidate
from agents.knowledge.library import interests
from agents.ranking import vocabulary
from agents.ranking.features import Features, features_of
from agents.ranking.vocabulary import Exclusion
from agents.ranking.words import Lexicon, Words, words_of

_PADDING = frozenset(
    words_of(
        "no not any anything more a an the with stuff things related nada de sin el la los las"
    )
)


@dataclass(frozen=True)
class _Ban:
    traits: frozenset[str]
    interests: frozenset[str]
    words: Lexicon
    free_from: Lexicon | None


def is_excluded(candidate: Candidate, avoid: tuple[str, ...]) -> bool:
    return any(_applies(_ban(topic), candidate) for topic in avoid)


@lru_cache(maxsize=4096)
def rules_out_words(text: str, avoid: tuple[str, ...]) -> bool:
    """Whether a product with this for its title would be excluded."""
    if not avoid:
        return False
    product = Candidate(id="", title=text, price=Decimal(0), currency="", purchase_url="", shop="")
    return is_excluded(product, avoid)


def traits_of(candidate: Candidate) -> frozenset[str]:
    """An idea's own labels are complete; a product's have to be read from its text."""
    if candidate.kind == "idea":
        return frozenset(candidate.involves)
    found = features_of(candidate).traits.union(candidate.involves)
    return found | {"outings"} if candidate.form == "experience" else found


@lru_cache(maxsize=1024)
def _ban(topic: str) -> _Ban:
    words = tuple(word for word in words_of(topic) if word not in _PADDING)
    known = vocabulary.exclusions()
    meanings = list(known.get(words_of(topic)) or known.get(words, ()))
    if topic in interests():
        meanings.append(Exclusion(interests=(topic,), words=(topic,)))
    elif not meanings:
        meanings = _meanings_of_free_words(words)
    free_from = [phrase for meaning in meanings for phrase in meaning.free_from]
    return _Ban(
        traits=frozenset(trait for meaning in meanings for trait in meaning.traits),
        interests=frozenset(key for meaning in meanings for key in meaning.interests),
        words=Lexicon({topic: [word for meaning in meanings for word in meaning.words]}),
        free_from=Lexicon({topic: free_from}) if free_from else None,
    )


def _meanings_of_free_words(words: Words) -> list[Exclusion]:
    whole = [hit.tag for hit in vocabulary.interest_names().find(words) if _is_all(hit[1:], words)]
    names = [key for key in whole if words in map(words_of, dict(interests()[key].name).values())]
    meanings = [Exclusion(words=(" ".join(words),), interests=tuple(names))]
    for hit in vocabulary.kinds().find(words):
        if _is_all(hit[1:], words):
            meanings.append(Exclusion(words=vocabulary.names_of_kind(hit.tag)))
    return meanings


def _is_all(span: tuple[int, int], words: Words) -> bool:
    return span == (0, len(words))


def _applies(ban: _Ban, candidate: Candidate) -> bool:
    features, traits = features_of(candidate), traits_of(candidate)
    if ban.traits & traits or ban.interests.intersection(candidate.interests):
        return True
    if candidate.kind == "product":
        if ban.interests & (features.interests | features.shelved_under):
            return True
        if ban.free_from and "food" in traits and not _mentions(ban.free_from, features):
            return True
    return _mentions(ban.words, features) or bool(ban.words.find(words_of(candidate.brand)))


def _mentions(lexicon: Lexicon, features: Features) -> bool:
    return any(map(lexicon.find, (features.title, features.shelf, features.description)))
