"""The words of a liking that matter, and those that are only around them."""

import re
from functools import cache, lru_cache

from Stemmer import Stemmer

from agents.domain.words import SMALL_WORDS, Hit, Lexicon, Words, fold, words_of
from agents.knowledge.library import read_data


def is_filler(word: str) -> bool:
    return word in _filler()


def trimmed(words: Words) -> Words:
    while words and words[0] in _filler():
        words = words[1:]
    while words and words[-1] in _filler():
        words = words[:-1]
    return words


def without_filler(label: str) -> str:
    """On a card, "making her own soap" is "making soap"."""
    kept = re.sub(
        r"\b(?:his|her|their|my|own|sus?|propi[oa]s?)\s+|^(?:the|el|la|los|las) ", "", label
    )
    return kept.strip() or label


@lru_cache(maxsize=8192)
def stems(text: str) -> frozenset[str]:
    """So that "races pigeons" meets "pigeon racing". Too coarse to trust for a single word."""
    words = [word for word in re.findall(r"\w+", fold(text)) if word not in SMALL_WORDS]
    # A stemmer may not be shared between threads.
    return frozenset(Stemmer("spanish", 0).stemWords(Stemmer("english", 0).stemWords(words)))


def longest(hits: list[Hit]) -> Hit | None:
    return max(hits, key=lambda hit: (hit.end - hit.start, hit.end), default=None)


@cache
def _filler() -> frozenset[str]:
    return frozenset(words_of(" ".join(_phrase_words()["filler"])))


@cache
def fondness() -> Lexicon:
    return Lexicon({"": _phrase_words()["fondness"]})


@cache
def settings() -> frozenset[Words]:
    return frozenset(map(words_of, _phrase_words()["settings"]))


@cache
def ambiguous() -> frozenset[Words]:
    return frozenset(map(words_of, _phrase_words()["ambiguous"]))


@cache
def _phrase_words() -> dict[str, list[str]]:
    return dict(read_data("ranking", "filler.yaml"))


def as_written(name: str, said: tuple[str, ...]) -> str:
    """A profile holds "miles davis" for what the user wrote with capitals. Shouting is not kept."""
    written = re.search(rf"\b{re.escape(name)}\b", " ".join(said), re.IGNORECASE)
    return written[0] if written and not (written[0].isupper() and len(name) > 4) else name
