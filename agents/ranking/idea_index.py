"""The library's ideas, by interest, situation and word."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from agents.domain.words import key_words, words_of
from agents.knowledge.library import Idea, ideas


def ideas_for_interest(key: str) -> list[Idea]:
    """Those whose main interest it is come first."""
    return _by_interest().get(key, [])


def ideas_for_situation(situation: str) -> list[Idea]:
    return _by_situation().get(situation, [])


@lru_cache(maxsize=1024)
def ideas_with_words(text: str) -> list[Idea]:
    """Those that mention at least two of the text's words, or its only one."""
    words = key_words(text)
    found: dict[str, list[Idea]] = defaultdict(list)
    for word in sorted(words):
        for idea in _by_word().get(word, ()):
            found[idea.id].append(idea)
    return [hits[0] for hits in found.values() if len(hits) >= min(len(words), 2)]


def ideas_named_with(word: str) -> int:
    return len(_by_word().get(word, ()))


@cache
def _by_interest() -> dict[str, list[Idea]]:
    return {
        key: sorted(group, key=lambda idea: idea.interests[0] != key)
        for key, group in _grouped(lambda idea: idea.interests).items()
    }


@cache
def _by_situation() -> dict[str, list[Idea]]:
    return _grouped(lambda idea: idea.suits)


@cache
def _by_word() -> dict[str, list[Idea]]:
    def words(idea: Idea) -> set[str]:
        return set(words_of(f"{idea.name.en} {idea.name.es} {idea.search.en} {idea.search.es}"))

    return _grouped(words)


def _grouped(keys_of: Callable[[Idea], Iterable[str]]) -> dict[str, list[Idea]]:
    groups = defaultdict(list)
    for idea in ideas():
        for key in keys_of(idea):
            groups[key].append(idea)
    return dict(groups)
