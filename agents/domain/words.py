"""Text as comparable words, and phrases to look for among them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from agents.domain.message import Language

Words = tuple[str, ...]

TOKEN = re.compile(
    r"""[aA]\$ | [^\W\d_][^\W_]*(?:'(?![sS]\b)[^\W\d_]+)?
    | \d{4}-\d\d?-\d\d?(?!\d) | \d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)(?!\d)  # a date
    | \d+(?:[.,]\d+)*
    | [,.;:!?()/&+<>≤≥~=%#$€£¥₹₩₱₡₦₪₫฿]
    | '(?<=\w')[sS]\b
    | -(?:(?<![^\W\d_]-)|(?![^\W\d_]))  # a dash, but not the hyphen in "sister-in-law"
    """,
    re.VERBOSE,
)
_SILENT = re.compile(r"['’\u0300-\u036f]")
_PLURAL = re.compile(r"(?:(?<=ch|sh|ss)e|(?<=x)e|(?<![su]))s$")
_FINAL_E = re.compile(r"(?<=..[aeiou][lrnd])e$")  # so that "flores" meets "flor"
SMALL_WORDS = frozenset(
    ("a", "an", "and", "the", "of", "for", "with", "in", "to", "on", "de", "del", "la", "el", "y",
     "para", "con", "en", "un", "una", "set", "kit", "gift", "regalo")
)  # fmt: skip
_TELLTALES: Mapping[Language, Set[str]] = {
    "en": {"the", "for", "with", "and", "of", "to", "in", "is"},
    "es": {"de", "para", "con", "y", "el", "la", "en", "que"},
}


def fold(word: str) -> str:
    """Lower case, without accents or apostrophes. The "'s" that TOKEN sets apart keeps its own."""
    text = word.lower()
    if text.isascii():
        return text if text == "'s" else text.replace("'", "")
    return _SILENT.sub("", unicodedata.normalize("NFD", text))


def likelier_language(
    words: Sequence[str], telltales: Mapping[Language, Set[str]] = _TELLTALES
) -> Language | None:
    english = sum(word in telltales["en"] for word in words)
    spanish = sum(word in telltales["es"] for word in words)
    return None if english == spanish else "en" if english > spanish else "es"


def words_of(text: str) -> Words:
    """Without case, accents or plurals. No deeper stemming: "training" is not about trains."""
    return tuple(filter(None, map(_singular, TOKEN.findall(fold(text)))))


@lru_cache(maxsize=4096)
def key_words(text: str) -> frozenset[str]:
    """The words of a short text that say what it is about."""
    return frozenset(words_of(text)) - SMALL_WORDS


@lru_cache(maxsize=50_000)
def _singular(word: str) -> str:
    if len(word) <= 3:
        return word if word[0].isalnum() else ""
    word = _PLURAL.sub("", word.replace("knives", "knife"))
    return word[:-2] + "y" if word.endswith("ie") and len(word) > 3 else _FINAL_E.sub("", word)


def has_phrase(words: Words, phrase: Words) -> bool:
    return bool(phrase) and phrase[0] in words and f" {' '.join(phrase)} " in f" {' '.join(words)} "


class Hit(NamedTuple):
    tag: str
    start: int
    end: int


class Lexicon:
    """Phrases by tag. `unless` has the phrases inside which a tag's own don't count."""

    def __init__(
        self,
        phrases: Mapping[str, Iterable[str]],
        unless: Mapping[str, Iterable[str]] | None = None,
    ) -> None:
        self._by_first_word: dict[str, list[tuple[Words, str, bool]]] = defaultdict(list)
        for lists, counts in ((phrases, True), (unless or {}, False)):
            for tag, texts in lists.items():
                for phrase in filter(None, dict.fromkeys(map(words_of, texts))):
                    self.add(phrase, tag, counts=counts)

    def add(self, phrase: Words, tag: str, *, counts: bool = True) -> None:
        self._by_first_word[phrase[0]].append((phrase, tag, counts))

    def find(self, words: Words) -> list[Hit]:
        hits: list[Hit] = []
        vetoes: list[Hit] = []
        for start, word in enumerate(words):
            for phrase, tag, counts in self._by_first_word.get(word, ()):
                end = start + len(phrase)
                if words[start:end] == phrase:
                    (hits if counts else vetoes).append(Hit(tag, start, end))
        if not vetoes:
            return hits
        return [hit for hit in hits if not any(_cancels(veto, hit) for veto in vetoes)]

    def tags(self, words: Words) -> frozenset[str]:
        return frozenset(hit.tag for hit in self.find(words))

    def whole(self, words: Words) -> list[str]:
        """The tags of which the words are a phrase, with nothing left over."""
        return [hit.tag for hit in self.find(words) if hit.end - hit.start == len(words)]


def _cancels(veto: Hit, hit: Hit) -> bool:
    return veto.tag == hit.tag and veto.start < hit.end and hit.start < veto.end
