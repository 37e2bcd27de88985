"""What a product is, picked out of a title written to sell it."""

import re
from functools import cached_property

from agents.ranking import vocabulary
from agents.ranking.words import Hit, Words, words_of

_CLAUSE_END = re.compile(
    r"[,|(\[;]|\s[-–—]|[-–—]\s|\s(?:with|for|con|para|includes?|featuring|w/)\s", re.IGNORECASE
)
CLAUSES_READ = 3


class Title:
    def __init__(self, text: str, in_spanish: bool) -> None:
        self._in_spanish = in_spanish
        self.clauses = [words for part in _CLAUSE_END.split(text) if (words := words_of(part))]
        self.words: Words = sum(self.clauses, ())

    @cached_property
    def name(self) -> Words:
        """The opening clauses, as far as the one that says what the thing is."""
        words: Words = ()
        for clause in self.clauses:
            words += clause
            if len(words) >= 4 or self._kind_in(clause):
                break
        return words

    @cached_property
    def kind(self) -> str | None:
        return self._kind_in(self.name)

    @cached_property
    def likely_kind(self) -> str | None:
        """Going by the later clauses too, as in "Breyer Stablemates Set - Craft Kit"."""
        kinds = map(self._kind_in, self.clauses[:CLAUSES_READ])
        return self.kind or next(filter(None, kinds), None)

    def is_head(self, hit: Hit, words: Words) -> bool:
        """English names end with what the thing is, and Spanish ones begin with it."""
        rest = words[: hit.start] if self._in_spanish else words[hit.end :]
        padding = vocabulary.padding()
        return all(word in padding or not word.isalpha() or len(word) < 3 for word in rest)

    def _kind_in(self, words: Words) -> str | None:
        heads = [hit for hit in vocabulary.kinds().find(words) if self.is_head(hit, words)]
        return max(heads, key=lambda hit: hit.end - hit.start).tag if heads else None
