"""What a liking, in the user's own words, is to the library."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from agents.domain.words import Hit, Lexicon, Words, fold, words_of
from agents.knowledge.favourites import favourites
from agents.knowledge.library import interests, read_data
from agents.knowledge.niches import Sort, known_names, niches
from agents.ranking.phrases import ambiguous, longest, settings, stems, trimmed, without_filler
from agents.ranking.sorts import PURSUITS, sort_cues, sort_said, sort_signs
from agents.ranking.word_lists import favourite_names, interest_names, people

# A narrower form of one of these has gifts by its own name: there are books on naval history.
_NAMEABLE: tuple[Sort, ...] = (
    "genre", "film genre", "subject", "music genre", "drink", "collecting",
)  # fmt: skip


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
    if key := _spelled_synonyms().get(fold(label)):
        return _interest(key) if key in interests() else _niche(key)  # rocks are not rock
    words = words_of(label)
    if not trimmed(words) and not _whole(words):
        return Placing(name=label, sort="passing")
    spelled = [name for name in _known_names().whole(words) if fold(name) == fold(label)]
    is_modest = spelled and known_names()[spelled[0]] in ("passing", "goods")
    if is_modest or (
        spelled and favourite_names().whole(words) and not _is_a_favourites_word(label)
    ):
        return _known_name(spelled[0])  # Celtic is not the Celtics, nor blue the blues
    for form in (words, trimmed(words)):
        if found := _whole(form):
            return found
    return _by_part(label, words)


def pursuits_in(text: str) -> frozenset[str]:
    """The keys of the interests, niches and favourites that it names."""
    words = words_of(text)
    return interest_names().tags(words) | _niche_names().tags(words) | favourite_names().tags(words)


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
    if len(words) > 1 and (niche := _niche_by_stems(" ".join(words))):
        return _niche(niche)
    for key in _synonyms().whole(words):
        return _interest(key)
    return next(map(_interest, interest_names().whole(words)), None)


def _by_part(label: str, words: Words) -> Placing:
    hits = (*interest_names().find(words), *_synonyms().find(words))
    plain = [hit for hit in hits if words[hit.start : hit.end] not in ambiguous()]
    broad = longest(plain)
    for lexicon, placed in (
        (_niche_names(), _niche),
        (favourite_names(), _favourite),
        (_known_names(), _known_name),
    ):
        hit = longest(lexicon.find(words))
        if hit and hit.tag and _is_the_point(hit, placed(hit.tag), words, broad):
            return placed(hit.tag)
    name = without_filler(label)
    head = longest([hit for hit in plain if _is_a_part(hit, words)])
    if head is None:
        return Placing(name=name, sort=sort_said(words) or _sort_of_last(words))
    whole = _interest(head.tag)
    is_nameable = whole.sort in _NAMEABLE and _rest(words, head)
    return replace(whole, name=name) if is_nameable else whole


def _is_the_point(hit: Hit, placed: Placing, words: Words, broad: Hit | None) -> bool:
    """As Hitchcock is of "old Hitchcock films", and Turkey is not of "turkey hunting"."""
    length, rest = hit.end - hit.start, _rest(words, hit)
    if broad and broad.start <= hit.start and broad.end >= hit.end and broad[1:] != hit[1:]:
        return False
    if not rest or length > 1 or sort_cues().whole(rest):
        return True
    if placed.own not in niches():
        return False
    is_apart = broad is not None and broad[1:] != hit[1:]
    if broad and is_apart:
        return broad.tag == niches()[placed.own].interest
    is_by_name = words[hit.start : hit.end] == words_of(placed.own) and placed.sort in PURSUITS
    return is_by_name or hit.end == len(words) or words[hit.end] in ("de", "del", "en", "con")


def _is_a_part(broad: Hit, words: Words) -> bool:
    """Sock knitting is knitting and iced tea is tea, but a sport changes with a word before it."""
    rest, sort = _rest(words, broad), _interest(broad.tag).sort
    if not rest or rest in settings() or broad.tag in interest_names().whole(rest):
        return True
    leads = not trimmed(words[: broad.start])
    if leads and broad.tag in (*people().childrens_interests, *people().fandoms):
        return True  # whatever follows, it is about dinosaurs
    if sort in ("sport", "outdoor", "game", "instrument", "tech"):
        quarry = {known_names()[name] for name in _known_names().whole(rest)}
        if leads:  # "chess puzzles", but not "padel surf"
            return not (quarry or interest_names().find(rest) or _niche_names().find(rest))
        return sort == "outdoor" and not quarry.isdisjoint(("animal", "plant", "food"))
    in_spanish = words[broad.start : broad.end] in map(words_of, interests()[broad.tag].words.es)
    is_a_verb = in_spanish or sort in ("craft", "cuisine")
    return (leads and is_a_verb) or (broad.end == len(words) and not in_spanish)


def _sort_of_last(words: Words) -> Sort | None:
    """Meat pies are pies."""
    sorts = (known_names()[name] for name in _known_names().whole(words[-1:]))
    return next((sort for sort in sorts if sort in ("food", "snack", "goods", "plant")), None)


def _rest(words: Words, hit: Hit) -> Words:
    return trimmed(words[: hit.start] + words[hit.end :])


def _interest(key: str) -> Placing:
    return Placing(
        key, sort=next((s for s, of in sort_signs().items() if key in of.interests), None)
    )


def _favourite(key: str) -> Placing:
    favourite = favourites()[key]
    sorts = (sort for sort, signs in sort_signs().items() if favourite.interest in signs.fans_of)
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
    if sort == "animal" and key in ("dogs", "cats"):
        sort = "breed"
    is_apart = sort in (*PURSUITS, "goods", "animal")
    return Placing(None if is_apart else key, name=name, sort=sort)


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
def _synonyms() -> Lexicon:
    return Lexicon(
        {key: phrases for key, phrases in _synonym_lists().items() if key in interests()}
    )


@cache
def _spelled_synonyms() -> dict[str, str]:
    return {fold(phrase): key for key, phrases in _synonym_lists().items() for phrase in phrases}


@cache
def _synonym_lists() -> dict[str, list[str]]:
    return dict(read_data("ranking", "synonyms.yaml"))
