"""Mending slips of the fingers, while leaving real words alone."""

from collections import defaultdict
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

from agents.domain.message import Language
from agents.knowledge.reading import vocabulary
from agents.knowledge.reading.cues import cue_words

SHORTEST_MENDED = 5
SHORTEST_WITH_TWO_SLIPS = 9
# The Spanish dictionary lists only the base form of each word.
SPANISH_BASE_ENDINGS = ("", "a", "e", "o", "ar", "er", "ir")


@cache
def dictionary(language: Language) -> SpellChecker:
    return SpellChecker(language=language)


@cache
def targets() -> dict[str, list[str]]:
    """The words worth mending to, by first letter, which people seldom get wrong."""
    lexicons = (
        vocabulary.roles(),
        vocabulary.occasion_words(),
        vocabulary.interest_words(),
        vocabulary.things(),
    )
    words = sorted(vocabulary.word_list("often_misspelt"))
    words += [word for lexicon in lexicons for phrase in lexicon.phrases for word in phrase]
    by_letter = defaultdict(list)
    for word in dict.fromkeys(words):
        by_letter[word[0]].append(word)
        if word.startswith("h"):  # silent in Spanish, so often left out
            by_letter[word[1:2]].append(word)
    return dict(by_letter)


def is_real(typed: str, language: Language) -> bool:
    if typed in dictionary(language):
        return True
    if language == "en":
        return False
    stem = vocabulary.stem(typed, "es")
    inflected = typed != stem and typed.endswith(("a", "e", "o", "s", "n", "é", "í", "ó"))
    return inflected and any(stem + ending in dictionary("es") for ending in SPANISH_BASE_ENDINGS)


@lru_cache(maxsize=4096)
def mended(word: str, typed: str, language: Language) -> str:
    """The word that was meant. `word` is `typed` without its accents."""
    if len(word) < SHORTEST_MENDED or not word.isalpha() or _is_everyday(word, language):
        return word
    slips = 2 if len(word) >= SHORTEST_WITH_TWO_SLIPS else 1
    choices = targets().get(word[0], [])
    nearest = process.extractOne(word, choices, scorer=OSA.distance, score_cutoff=slips)
    if nearest is None or nearest[0] == word:
        return word
    # One wrong letter in five makes another word, or a name, as often as a slip.
    is_far = len(word) == len(nearest[0]) == SHORTEST_MENDED and sorted(word) != sorted(nearest[0])
    return word if is_far or is_real(typed, language) else nearest[0]


def _is_everyday(word: str, language: Language) -> bool:
    lists = (vocabulary.grammar(language), vocabulary.word_list("vague"), cue_words())
    return any(word in words for words in lists)
