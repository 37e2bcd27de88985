"""Words and phrases, and finding them in a message."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from agents.domain.words import TOKEN, Lexicon, fold
from agents.knowledge.library import read_data

T = TypeVar("T")

LONGEST_ENTRY = 7  # words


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


def words_of(phrase: str) -> tuple[str, ...]:
    respelt = data("words")["respell"]
    folded = map(fold, TOKEN.findall(phrase.replace("’", "'")))
    return tuple(part for word in folded for part in respelt.get(word, word).split())


def other_numbers(word: str) -> tuple[str, ...]:
    """What a word's singular or plural may be, in either language."""
    if len(word) > 3 and word.endswith("s"):
        return (word[:-1], word[:-2]) if word.endswith("es") else (word[:-1],)
    return (word + "s",) if len(word) > 2 else ()


class Glossary(Generic[T]):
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
        self._lexicon = Lexicon({})
        for words in self.phrases:
            self._lexicon.add(words, "")

    def get(self, words: Sequence[str]) -> T | None:
        return self.phrases.get(tuple(words))

    def at(self, words: Sequence[str], start: int, limit: int) -> tuple[Span, T] | None:
        """The longest phrase that begins at `start` and ends by `limit`."""
        found = next(self.find(words, Span(start, min(limit, start + LONGEST_ENTRY))), None)
        return found if found and found[0].start == start else None

    def find(self, words: Sequence[str], within: Span) -> Iterator[tuple[Span, T]]:
        """From left to right, the longest phrases that do not overlap."""
        part = tuple(words[within.start : within.end])
        reached = 0
        for _, start, end in sorted(self._lexicon.find(part), key=lambda at: (at.start, -at.end)):
            if start >= reached:
                reached = end
                yield Span(within.start + start, within.start + end), self.phrases[part[start:end]]
