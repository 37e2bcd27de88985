"""What a person is going through, or needs every day, from `data/situations`."""

import re
from functools import cache, lru_cache
from typing import Literal

from agents.domain.words import Lexicon, words_of
from agents.knowledge.library import Bilingual, Entry, Need, Trait, read_folder

Phrases = tuple[str, ...]
_SENTENCE_END = re.compile(r"[.!?;]+\s|\n")


class Circumstance(Entry):
    name: Bilingual[str]
    tone: Literal["gentle", "plain"] = "plain"
    # Its gifts come before those for a hobby, beside them or after them; or it only rules out.
    weight: Literal["leads", "helps", "follows", "limits"] = "helps"
    cues: Phrases = ()  # other ways to say it: "dog/cat + died" needs a word from each side
    is_everyday: bool = False  # a small need that the reader wasn't trained on: its cues find it
    because: Bilingual[str]
    queries: Bilingual[Phrases]
    gifts: dict[str, Bilingual[str] | None]  # ideas, best first, with any reason of their own

    # The hard rules.
    hurts: Phrases = ()  # in a title
    excludes: Phrases = ()  # as if the user had asked to avoid these
    # What would only be useless or tactless, which ranking drops.
    lacks: tuple[Need, ...] = ()
    sets_aside: Phrases = ()  # interests
    avoid_traits: tuple[Trait, ...] = ()
    avoid_words: Phrases = ()
    unless_words: Phrases = ()  # a title with one of these is made for the situation


@cache
def situations() -> dict[str, Circumstance]:
    return {
        key: Circumstance.model_validate(entry)
        for group in read_folder("situations")
        for key, entry in group.items()
    }


@lru_cache(maxsize=1024)
def situations_named(phrase: str) -> tuple[str, ...]:
    """The keys for a model's or a form's own words: "her dog died" is pet loss, and not grief."""
    if phrase in situations():
        return (phrase,)
    if re.search(r"\b(?:not|no|never|isn'?t|nunca)\b", phrase.lower()):
        return tuple(_names().whole(words_of(phrase)))
    cued = _cued(phrase)
    most = max(cued.values(), default=0)
    keys = [key for key, parts in cued.items() if parts == most]
    return tuple(keys or sorted(_names().tags(words_of(phrase))))


def everyday_needs_in(text: str) -> tuple[str, ...]:
    found = (key for sentence in _SENTENCE_END.split(text) for key in _cued(sentence))
    return tuple(dict.fromkeys(key for key in found if situations()[key].is_everyday))


def _cued(sentence: str) -> dict[str, int]:
    """The situations whose cues hold, each with the most parts that such a cue has."""
    lexicon, cues = _cues()
    heard, found = lexicon.tags(words_of(sentence)), dict[str, int]()
    for key, parts in cues if heard else ():
        if heard.issuperset(parts):
            found[key] = max(found.get(key, 0), len(parts))
    return found


@cache
def _cues() -> tuple[Lexicon, list[tuple[str, list[str]]]]:
    cues = [(key, cue.split("+")) for key, entry in situations().items() for cue in entry.cues]
    return Lexicon({part: part.split("/") for _, parts in cues for part in parts}), cues


@cache
def _names() -> Lexicon:
    entries = situations().items()
    return Lexicon({key: (key, entry.name.en, entry.name.es) for key, entry in entries})
