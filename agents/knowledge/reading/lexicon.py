"""Words and phrases, and finding them in a message."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from agents.knowledge.library import read_data

T = TypeVar("T")

TOKEN = re.compile(
    r"""\d{4}-\d\d?-\d\d? | \d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)(?!\d)  # a date
    | \d+(?:[.,]\d+)*
    | (?<=\w)'s\b
    | \ba\$
    | [^\W\d_][^\W_]*(?:'(?!s\b)[^\W\d_]+)?
    | (?<![^\W\d_])- | -(?![^\W\d_])  # a dash, but not the hyphen in "sister-in-law"
    | [,.;:!?()/&+<>≤≥~=%#$€£¥₹₩₱₡₦₪₫฿]
    """,
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True)
class Span:
    """The words from `start` up to, but without, `end`."""

    start: int
    end: int

    @classmethod
    def at(cls, place: int) -> "Span":
        return cls(place, place + 1)

    def __iter__(self) -> Iterator[int]:
        return iter(range(self.start, self.end))

    def __contains__(self, place: int) -> bool:
        return self.start <= place < self.end

    def __bool__(self) -> bool:
        return True  # even when empty, as where the end of the message is what was looked for

    def __len__(self) -> int:
        return max(0, self.end - self.start)


@cache
def data(name: str) -> Any:
    return read_data("reading", f"{name}.yaml")


def listed(text: str) -> list[str]:
    """The entries of a list as the data files write it."""
    return [entry for entry in text.split(", ") if entry]


def fold(word: str) -> str:
    """Lower case, without accents or inner apostrophes."""
    word = word.lower()
    if not word.isascii():
        letters = unicodedata.normalize("NFD", word)
        word = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return word if word == "'s" else word.replace("'", "")


def words_of(phrase: str) -> tuple[str, ...]:
    respelt = data("words")["respell"]
    folded = map(fold, TOKEN.findall(phrase.replace("’", "'")))
    return tuple(part for word in folded for part in respelt.get(word, word).split())


def other_numbers(word: str) -> tuple[str, ...]:
    """What a word's singular or plural may be, in either language."""
    if len(word) > 3 and word.endswith("s"):
        return (word[:-1], word[:-2]) if word.endswith("es") else (word[:-1],)
    return (word + "s",) if len(word) > 2 else ()


class Lexicon(Generic[T]):
    """Phrases and what each stands for. Of two entries for one phrase, the first counts."""

    def __init__(self, entries: Iterable[tuple[str, T]], *, any_number: bool = False) -> None:
        self.phrases: dict[tuple[str, ...], T] = {}
        for phrase, meaning in entries:
            if words := words_of(phrase):
                self.phrases.setdefault(words, meaning)
        if any_number:
            for (*first, last), meaning in list(self.phrases.items()):
                for form in other_numbers(last):
                    if first or form not in data("words")["not_singulars"]:
                        self.phrases.setdefault((*first, form), meaning)
        self._longest: dict[str, int] = {}
        for words in self.phrases:
            self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))

    def get(self, words: Sequence[str]) -> T | None:
        return self.phrases.get(tuple(words))

    def at(self, words: Sequence[str], start: int, limit: int) -> tuple[Span, T] | None:
        """The longest phrase that begins at `start` and ends by `limit`."""
        if start >= limit:
            return None
        for end in range(min(limit, start + self._longest.get(words[start], 0)), start, -1):
            if (meaning := self.get(words[start:end])) is not None:
                return Span(start, end), meaning
        return None

    def find(self, words: Sequence[str], within: Span) -> Iterator[tuple[Span, T]]:
        place = within.start
        while place < within.end:
            if found := self.at(words, place, within.end):
                yield found
            place = found[0].end if found else place + 1
