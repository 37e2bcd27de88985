"""What sort of thing a liking is: a band, a team, a craft, a snack."""

import re
from functools import cache
from itertools import pairwise
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from agents.domain.ports import Embedder
from agents.domain.words import Lexicon, Words, has_phrase, words_of
from agents.knowledge.library import Entry, read_data
from agents.knowledge.niches import Sort
from agents.knowledge.weights import embedded_as_trained, stored
from agents.ranking.phrases import fondness, longest, trimmed

PURSUITS: tuple[Sort, ...] = ("sport", "outdoor", "game", "craft", "instrument", "dance", "tech")
STORY = 30  # words
SURE, CERTAIN = 0.7, 0.9
_PEOPLE: tuple[Sort, ...] = ("musician", "author", "artist", "athlete", "figure")
_SORTS: dict[str, Sort] = {sort: sort for sort in get_args(Sort)}
_DOING = re.compile(r"\w{3}ing\b|\w \w{3,}er$|^\w+[aei]r \w")
_LEAD_IN = 3  # words before a liking that may tell its sort


class SortSigns(Entry):
    interests: tuple[str, ...] = ()
    fans_of: tuple[str, ...] = ()
    said: tuple[str, ...] = ()


def sort_in_context(label: str, said: tuple[str, ...]) -> Sort | None:
    """For what nothing else places: "supports Hapoel" names a team, "does kendo" a pursuit."""
    phrase = words_of(label)
    for words in map(words_of, said):
        for start in range(len(words)):
            if words[start : start + len(phrase)] != phrase:
                continue
            before = words[max(start - _LEAD_IN, 0) : start]
            cues = (hit for hit in sort_cues().find(before) if not trimmed(before[hit.end :]))
            if cue := longest(list(cues)):
                return _SORTS[cue.tag]
    return None


def is_in_passing(label: str, said: tuple[str, ...]) -> bool:
    """A long story has stray words that get taken for likings. Nothing vouches for this one."""
    clauses, phrase = list(map(words_of, said)), words_of(label)
    if sum(map(len, clauses)) < STORY or not any(has_phrase(words, phrase) for words in clauses):
        return False
    # The cue may be a clause back, in a list: "she loves jazz, rivers and tweed".
    for earlier, words in pairwise([(), *clauses]):
        lead_up = (*earlier, *words) if len(words) <= len(phrase) + 1 else words
        if has_phrase(words, phrase) and fondness().find(lead_up):
            return False
    return sort_in_context(label, said) is None


def guess_sort(label: str, said: tuple[str, ...], embedder: Embedder | None) -> Sort:
    """The words around it are surer than its meaning, unless they only say that it is done."""
    told = sort_in_context(label, said)
    if told and told != "pursuit":
        return told
    meant = _sort_by_meaning(label, embedder) if embedder else None
    if told or _DOING.search(label):
        return meant if meant in (*PURSUITS, "video game", "language") else "pursuit"
    return meant or "thing"


def _sort_by_meaning(label: str, embedder: Embedder) -> Sort | None:
    learnt = _learnt()
    if (vectors := embedded_as_trained([label], embedder, learnt["probe"])) is None:
        return None
    odds = np.exp(vectors[0] @ learnt["weights"])
    chances = dict(zip(map(_SORTS.__getitem__, learnt["sorts"]), odds / odds.sum(), strict=True))
    best = max(chances, key=chances.__getitem__)
    if best not in _PEOPLE:
        return best if chances[best] >= SURE else None
    # A name shows that it is someone's, more than what they are known for.
    is_someone = sum(chances[sort] for sort in _PEOPLE) >= SURE
    return best if chances[best] >= CERTAIN else "figure" if is_someone else None


@cache
def _learnt() -> dict[str, NDArray[Any]]:
    """Written by `training.sorts`."""
    return stored("ranking", "sorts")


def sort_said(words: Words) -> Sort | None:
    cues = [hit for hit in sort_cues().find(words) if hit.start == 0 or hit.end == len(words)]
    return _SORTS[cue.tag] if (cue := longest(cues)) else None


@cache
def sort_signs() -> dict[Sort, SortSigns]:
    entries = read_data("ranking", "sorts.yaml")
    return {sort: SortSigns.model_validate(entry) for sort, entry in entries.items()}


@cache
def sort_cues() -> Lexicon:
    return Lexicon({sort: signs.said for sort, signs in sort_signs().items()})
