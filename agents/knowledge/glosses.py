"""Spanish put into English word by word, since the base model knows no other language."""

from collections.abc import Sequence
from functools import cache

from Stemmer import Stemmer

from agents.domain.message import Language
from agents.knowledge.library import read_data

SHORTEST_STEM = 4  # letters


def in_english(words: Sequence[str], language: Language) -> tuple[str, ...]:
    """For folded words. One that isn't listed stays, unless another of its stem is."""
    if language == "en":
        return tuple(words)
    by_word, by_stem = _glosses()
    stems = Stemmer("spanish", 0).stemWords(words)
    return tuple(
        by_word.get(word) or by_stem.get(stem, word)
        for word, stem in zip(words, stems, strict=True)
    )


@cache
def _glosses() -> tuple[dict[str, str], dict[str, str]]:
    """The file has the commonest words first, and those speak for their stems."""
    by_word: dict[str, str] = read_data("reading", "glosses.json")
    stems = zip(Stemmer("spanish", 0).stemWords(list(by_word)), by_word.values(), strict=True)
    return by_word, {stem: gloss for stem, gloss in [*stems][::-1] if len(stem) >= SHORTEST_STEM}
