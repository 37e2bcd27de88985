"""Turn English and Spanish text into search terms, whatever its case, accents and plurals."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from Stemmer import Stemmer

MAX_QUERY_CHARS = 500
STOP_WORDS = {
    path.stem: frozenset(path.read_text(encoding="utf-8").split())
    for path in sorted(Path(__file__).with_name("stop_words").glob("*.txt"))
}
_ALL_STOP_WORDS = frozenset[str]().union(*STOP_WORDS.values())
_UNWANTED = re.compile(r" (without|sin) [^,;]+", re.IGNORECASE)
_ACCENTS = re.compile("[\u0300-\u036f™®]")
_WORD = re.compile(r"[^\W\d_]+|\d+")


def split(text: str) -> list[str]:
    if not text.isascii():
        # The first pass keeps ™ from decomposing into letters that join the word before it.
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", _ACCENTS.sub("", text)))
    return _WORD.findall(text.casefold())


def language_of(words: Iterable[str], usual: str) -> str:
    """Told by the little words. One alone proves nothing, as in "eau de toilette"."""
    lead = _spanish_lead(words)
    return usual if abs(lead) < 2 else "spanish" if lead > 0 else "english"


def usual_language(texts: Iterable[str]) -> str:
    return "spanish" if sum(_spanish_lead(split(text)) for text in texts) > 0 else "english"


def _spanish_lead(words: Iterable[str]) -> int:
    used = _ALL_STOP_WORDS.intersection(words)
    return len(used & STOP_WORDS["spanish"]) - len(used & STOP_WORDS["english"])


def wanted_part(query: str) -> str:
    """Drop "without straw", whose words would find just what is not wanted."""
    return _UNWANTED.sub("", " ".join(query[:MAX_QUERY_CHARS].split()))


def term(word: str, language: str) -> str:
    """The word's stem, marked with its language: in Spanish, "wine" would stem to "win"."""
    # A stemmer is cheap to make, and unsafe to share between threads.
    stem: str = Stemmer(language, 0).stemWord(word)
    if language == "spanish" and stem.endswith("z"):
        stem = stem[:-1] + "c"  # lápiz, lápices
    return f"{language[0]}:{stem}"


@lru_cache(maxsize=4096)
def query_terms(text: str) -> tuple[tuple[str, ...], ...]:
    """For each word that matters, its term in every language."""
    words = [word for word in split(text) if word not in _ALL_STOP_WORDS]
    return tuple(dict.fromkeys(tuple(term(word, name) for name in STOP_WORDS) for word in words))
