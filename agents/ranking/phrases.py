"""What a liking, in the user's own words, is to the library."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import get_args

from Stemmer import Stemmer

from agents.domain.words import SMALL_WORDS, Hit, Lexicon, Words, fold, words_of
from agents.knowledge.favourites import favourites
from agents.knowledge.library import Entry, interests, read_data
from agents.knowledge.niches import Sort, known_names, niches
from agents.ranking.word_lists import favourite_names, interest_names

# Whatever narrows one of these is still a part of it, which is not so of "magnet fishing".
_WHOLES: tuple[Sort, ...] = (
    "genre", "subject", "music genre", "cuisine", "food", "drink", "language", "collecting",
)  # fmt: skip
_SORTS: dict[str, Sort] = {sort: sort for sort in get_args(Sort)}
_PURSUITS: tuple[Sort, ...] = ("sport", "outdoor", "game", "craft", "instrument", "dance", "tech")
_LEAD_IN = 3  # words before a liking that may tell its sort


class _SortSigns(Entry):
    interests: tuple[str, ...] = ()
    fans_of: tuple[str, ...] = ()
    said: tuple[str, ...] = ()


@dataclass(frozen=True)
class Placing:
    key: str | None = None  # the interest whose gifts would please
    own: str | None = None  # the niche or favourite, under which ideas of its own are filed
    name: str = ""  # what to call it, where it is narrower than any interest
    sort: Sort | None = None


@lru_cache(maxsize=4096)
def place(label: str) -> Placing:
    """By the whole phrase if it is known, and else by the most telling part of it."""
    if label in interests():
        return _interest(label)
    if label in favourites():
        return _favourite(label)
    words = words_of(label)
    spelled = [name for name in _known_names().whole(words) if fold(name) == fold(label)]
    if spelled and not _is_a_favourites_word(label) and favourite_names().whole(words):
        return _known_name(spelled[0])  # Celtic is not the Celtics
    for form in (words, _trimmed(words)):
        if found := _whole(form):
            return found
    return _by_part(label, words)


def _is_a_favourites_word(label: str) -> bool:
    keys = filter(None, favourite_names().whole(words_of(label)))
    return any(
        not favourites()[key].is_brand or fold(label) in map(fold, favourites()[key].words)
        for key in keys
    )


def _whole(words: Words) -> Placing | None:
    for key in _interests_own_names().whole(words):
        return _interest(key)
    for key in filter(None, favourite_names().whole(words)):
        return _favourite(key)
    for key in _niche_names().whole(words):
        return _niche(key)
    for name in _known_names().whole(words):
        return _known_name(name)
    return next(map(_interest, interest_names().whole(words)), None)


def _by_part(label: str, words: Words) -> Placing:
    if key := _niche_by_stems(label):
        return _niche(key)
    broad = _longest(interest_names().find(words))
    for lexicon, placed in (
        (_niche_names(), _niche),
        (favourite_names(), _favourite),
        (_known_names(), _known_name),
    ):
        hit = _longest(lexicon.find(words))
        if hit and hit.tag and _is_the_point(hit, words, broad):
            return placed(hit.tag)
    name = _without_filler(label)
    if broad is None:
        return Placing(name=name, sort=_sort_said(words))
    sort = _interest(broad.tag).sort
    if not _trimmed(words[: broad.start] + words[broad.end :]):
        return _interest(broad.tag)
    # "Painting tiles" is painting, where "sim racing" is not racing.
    leads = not _trimmed(words[: broad.start])
    in_spanish = words[broad.start : broad.end] in map(words_of, interests()[broad.tag].words.es)
    is_the_head = leads if in_spanish else broad.end == len(words)
    is_a_part = (is_the_head and sort in (*_WHOLES, None)) or (
        leads and sort in ("craft", "outdoor")
    )
    key = broad.tag if is_a_part else None
    return Placing(key, name=name, sort=sort if is_a_part and sort else _sort_said(words))


def _is_the_point(hit: Hit, words: Words, broad: Hit | None) -> bool:
    """As Hitchcock is of "old Hitchcock films", and Turkey is not of "turkey hunting"."""
    rest = _trimmed(words[: hit.start] + words[hit.end :])
    is_apart = broad is not None and (broad.start >= hit.end or broad.end <= hit.start)
    if broad and not is_apart and broad.end - broad.start > hit.end - hit.start:
        return False
    return (
        not rest
        or hit.end - hit.start > 1
        or bool(_sort_cues().whole(rest))
        or (
            hit.tag in niches()
            and (not is_apart or (broad and broad.tag) == niches()[hit.tag].interest)
        )
    )


def _interest(key: str) -> Placing:
    return Placing(key, sort=next((s for s, of in _signs().items() if key in of.interests), None))


def _favourite(key: str) -> Placing:
    favourite = favourites()[key]
    sorts = (sort for sort, signs in _signs().items() if favourite.interest in signs.fans_of)
    listed = (known_names()[name] for name in _known_names().whole(words_of(key)))
    if not favourite.is_brand:
        sort: Sort = "animal" if next(sorts, None) == "animal" else "thing"
    else:
        sort = "character" if favourite.for_children else next(listed, next(sorts, "character"))
    return Placing(favourite.interest, own=key, name=key, sort=sort)


def _niche(key: str) -> Placing:
    niche = niches()[key]
    return Placing(niche.interest if niche.is_close else None, own=key, name=key, sort=niche.sort)


def _known_name(name: str) -> Placing:
    """A beagle's owner likes gifts about dogs, but a ukulele player none about the guitar."""
    key, sort = next(iter(interest_names().whole(words_of(name))), None), known_names()[name]
    is_apart = sort in _PURSUITS or (sort == "animal" and key not in ("dogs", "cats"))
    return Placing(None if is_apart else key, name=name, sort=sort)


def sort_in_context(label: str, said: tuple[str, ...]) -> Sort:
    """For what nothing else places: "supports Hapoel" names a team, "does kendo" a pursuit."""
    phrase = words_of(label)
    for words in map(words_of, said):
        for start in range(len(words)):
            if words[start : start + len(phrase)] != phrase:
                continue
            before = words[max(start - _LEAD_IN, 0) : start]
            cues = (hit for hit in _sort_cues().find(before) if not _trimmed(before[hit.end :]))
            if cue := _longest(list(cues)):
                return _SORTS[cue.tag]
    return "pursuit" if re.search(r"ing\b|^\w+[aei]r\b \w", label) else "thing"


def _sort_said(words: Words) -> Sort | None:
    cues = [hit for hit in _sort_cues().find(words) if hit.start == 0 or hit.end == len(words)]
    return _SORTS[cue.tag] if (cue := _longest(cues)) else None


def _longest(hits: list[Hit]) -> Hit | None:
    return max(hits, key=lambda hit: (hit.end - hit.start, hit.end), default=None)


def is_filler(word: str) -> bool:
    return word in _filler()


def _trimmed(words: Words) -> Words:
    while words and words[0] in _filler():
        words = words[1:]
    while words and words[-1] in _filler():
        words = words[:-1]
    return words


def _without_filler(label: str) -> str:
    """ "Making her own soap" is "making soap" on a card."""
    kept = re.sub(
        r"\b(?:his|her|their|my|own|sus?|propi[oa]s?)\s+|^(?:the|el|la|los|las) ", "", label
    )
    return kept.strip() or label


@lru_cache(maxsize=8192)
def stems(text: str) -> frozenset[str]:
    """So that "races pigeons" meets "pigeon racing". Too coarse to trust for a single word."""
    words = [word for word in re.findall(r"\w+", fold(text)) if word not in SMALL_WORDS]
    # A stemmer may not be shared between threads.
    return frozenset(Stemmer("spanish", 0).stemWords(Stemmer("english", 0).stemWords(words)))


def _niche_by_stems(label: str) -> str | None:
    theirs = stems(label)
    found = [
        (len(own), key)
        for stem in theirs
        for own, key in _niche_stems().get(stem, ())
        if own <= theirs
    ]
    return max(found)[1] if found else None


@cache
def _niche_stems() -> dict[str, list[tuple[frozenset[str], str]]]:
    by_stem = defaultdict(list)
    for key in niches():
        for own in filter(lambda own: len(own) > 1, map(stems, names_of_niche(key))):
            by_stem[min(own)].append((own, key))
    return dict(by_stem)


def names_of_niche(key: str) -> tuple[str, ...]:
    niche = niches()[key]
    return (key, niche.name.en, niche.name.es, *niche.words)


@cache
def _niche_names() -> Lexicon:
    return Lexicon({key: names_of_niche(key) for key in niches()})


@cache
def _known_names() -> Lexicon:
    return Lexicon({name: [name] for name in known_names()})


@cache
def _interests_own_names() -> Lexicon:
    return Lexicon({key: (key, one.name.en, one.name.es) for key, one in interests().items()})


@cache
def _signs() -> dict[Sort, _SortSigns]:
    entries = read_data("ranking", "sorts.yaml")
    return {sort: _SortSigns.model_validate(entry) for sort, entry in entries.items()}


@cache
def _sort_cues() -> Lexicon:
    return Lexicon({sort: signs.said for sort, signs in _signs().items()})


@cache
def _filler() -> frozenset[str]:
    return frozenset(words_of(" ".join(read_data("ranking", "filler.yaml"))))
