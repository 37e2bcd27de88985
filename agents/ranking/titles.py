"""What a product is, picked out of a title written to sell it."""

import re
from functools import cached_property

from agents.domain.message import Language
from agents.domain.words import Hit, Words, words_of
from agents.ranking import word_lists

_BREAK = re.compile(
    r"[,|(\[;<{]|\s[-–—]|[-–—]\s|\s(for|para|with|con|includes?|featuring|w/|that|in an?)\s",
    re.IGNORECASE,
)
CLAUSES_READ = 3
LONGEST_NAME = 10  # words; past them, a title without commas is a list of search terms


class Title:
    def __init__(self, text: str, language: Language) -> None:
        self._language = language
        parts = [None, *_BREAK.split(text)]
        # Each clause, after the word that joins it on, if any: "for", "with".
        self._clauses = [
            ((link or "").lower(), words)
            for link, part in zip(parts[::2], parts[1::2], strict=True)
            if (words := words_of(part or ""))
        ]
        self.words: Words = tuple(word for _, words in self._clauses for word in words)

    @cached_property
    def name(self) -> Words:
        """The opening clauses, as far as the one that says what the thing is."""
        name: Words = ()
        for link, words in self._clauses:
            if name and (link or len(name) >= 4 or self._kind_in(name)):
                break
            name += words
        return name

    @cached_property
    def subject_length(self) -> int:
        """How many words say what it is about: its name, and the "dogs" of "bowl for dogs"."""
        length = 0
        for link, words in self._clauses:
            if length >= len(self.name) and link not in ("for", "para"):
                break
            length += len(words)
        return min(length, LONGEST_NAME)

    @cached_property
    def kind(self) -> str | None:
        return self._kind_in(self.name)

    @cached_property
    def likely_kind(self) -> str | None:
        """Going by the later clauses too, as in "Breyer Stablemates Horses - Craft Kit"."""
        kinds = (self._kind_in(words) for link, words in self._clauses[:CLAUSES_READ] if not link)
        return self.kind or next(filter(None, kinds), None)

    def is_head(self, hit: Hit, words: Words) -> bool:
        """English names end with what the thing is, and Spanish ones begin with it."""
        if self._language == "es":
            return _is_padding(words[: hit.start])
        return _is_padding(words[hit.end :])

    def _kind_in(self, words: Words) -> str | None:
        heads = [hit for hit in word_lists.kinds().find(words) if self.is_head(hit, words)]
        return max(heads, key=lambda hit: hit.end - hit.start).tag if heads else None


def _is_padding(words: Words) -> bool:
    padding = word_lists.padding()
    return all(word in padding or not word.isalpha() or len(word) < 3 for word in words)
