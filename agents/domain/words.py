"""Text as comparable words, and phrases to look for among them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

Words = tuple[str, ...]

_WORD = re.compile(r"[^\W_]+")
_SILENT = re.compile(r"['’\u0300-\u036f]")
_PLURAL = re.compile(r"(?:(?<=ch|sh|ss)e|(?<=x)e|(?<![su]))s$")
_FINAL_E = re.compile(r"(?<=..[aeiou][lrnd])e$")  # so that "flores" meets "flor"
SMALL_WORDS = frozenset(
    ("a", "an", "and", "the", "of", "for", "with", "in", "to", "on", "de", "del", "la", "el", "y",
     "para", "con", "en", "un", "una", "set", "kit", "gift", "regalo")
)  # fmt: skip


def words_of(text: str) -> Words:
    """Without case, accents or plurals. No deeper stemming: "training" is not about trains."""
    plain = _SILENT.sub("", unicodedata.normalize("NFD", text.lower()))
    return tuple(map(_singular, _WORD.findall(plain)))


@lru_cache(maxsize=4096)
def key_words(text: str) -> frozenset[str]:
    """The words of a short text that say what it is about."""
    return frozenset(words_of(text)) - SMALL_WORDS


@lru_cache(maxsize=50_000)
def _singular(word: str) -> str:
    if len(word) <= 3:
        return word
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
