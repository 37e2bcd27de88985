"""What a person is going through, or needs every day, from `data/situations`."""

from functools import cache
from typing import Literal

from agents.knowledge.library import Bilingual, Entry, Trait, read_folder

Phrases = Bilingual[tuple[str, ...]]
_NONE = Phrases(en=(), es=())


class Circumstance(Entry):
    name: Bilingual[str]
    tone: Literal["gentle", "plain"] = "plain"
    # Its gifts come before those for a hobby, stand beside them, or only fill in.
    weight: Literal["leads", "helps", "limits"] = "helps"
    because: Bilingual[str]
    queries: Phrases
    gifts: tuple[str, ...]  # ideas, best first
    avoid_traits: tuple[Trait, ...] = ()
    avoid_words: Phrases = _NONE
    unless_words: Phrases = _NONE


@cache
def situations() -> dict[str, Circumstance]:
    return {
        key: Circumstance.model_validate(entry)
        for group in read_folder("situations")
        for key, entry in group.items()
    }
