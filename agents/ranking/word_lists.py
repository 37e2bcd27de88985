"""The word lists in `knowledge/data/ranking`, checked and made ready to search."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Literal

from agents.domain.profile import Gender
from agents.domain.words import Lexicon, Words, words_of
from agents.knowledge.favourites import false_friends, favourites
from agents.knowledge.library import Bilingual, Entry, Situation, Trait, interests, read_data

Phrases = tuple[str, ...]
Purpose = Literal["cuddle", "make", "wear", "read", "play", "display", "taste", "use"]


class Marker(Entry):
    """Phrases that give something away about a product."""

    en: Phrases = ()
    es: Phrases = ()
    categories: Phrases = ()
    shelves: Phrases = ()
    anywhere: Phrases = ()  # these count in the description too
    strict: bool = False  # so do all the others: a doubt is reason enough to rule it out
    unless: Phrases = ()


class Exclusion(Entry):
    names: Phrases = ()
    traits: tuple[Trait, ...] = ()
    interests: Phrases = ()
    words: Phrases = ()
    doubtful: Trait = "food"
    free_from: Phrases = ()  # what is doubtful is out unless it says one of these


class Relationship(Entry):
    names: Phrases
    ages: tuple[int, int] | None = None
    gender: Gender | None = None
    situation: Situation | None = None
    may_be_young: bool = False


class People(Entry):
    relationships: tuple[Relationship, ...]
    addressees: dict[str, Phrases]
    occasions: dict[Situation, Phrases]
    occasion_ages: dict[str, int]
    childrens_interests: Phrases
    youthful_interests: Phrases
    everyday: Phrases
    widely_liked: Phrases
    pets: Phrases
    fandoms: Phrases
    divided: Phrases
    themes: Phrases
    playthings: Phrases
    matters_of_taste: Phrases
    kin: dict[str, Phrases]
    families: dict[str, Phrases]
    suggestions: dict[str, Phrases]
    queries: dict[Situation, Bilingual[Phrases]]


class Markers:
    """One file of markers, to look for in each part of a product's text."""

    def __init__(self, markers: Mapping[str, Marker]) -> None:
        def lexicon(*fields: str) -> Lexicon:
            phrases = {
                tag: [phrase for field in fields for phrase in getattr(marker, field)]
                for tag, marker in markers.items()
            }
            return Lexicon(phrases, {tag: marker.unless for tag, marker in markers.items()})

        self.english = lexicon("en", "anywhere")
        self._bilingual = lexicon("en", "es", "anywhere")
        self.category = lexicon("categories")
        self.shelf = lexicon("shelves")
        self.description = lexicon("anywhere")
        self.strict = frozenset(tag for tag, marker in markers.items() if marker.strict)

    def title(self, in_english: bool) -> Lexicon:
        """Spanish titles borrow English words; in an English one, "pan" and "red" are English."""
        return self.english if in_english else self._bilingual


def _read_markers(name: str) -> dict[str, Marker]:
    entries = read_data("ranking", f"{name}.yaml")
    return {tag: Marker.model_validate(entry) for tag, entry in entries.items()}


@cache
def traits() -> Markers:
    return Markers(_read_markers("traits"))


@cache
def signs() -> Markers:
    return Markers(_read_markers("signs"))


@cache
def interest_markers() -> Markers:
    extras = _read_markers("interests")
    markers = {}
    for key, interest in interests().items():
        extra, words = extras.get(key, Marker()), interest.product_words
        markers[key] = extra.model_copy(
            update={"en": words.en + extra.en, "es": words.es + extra.es}
        )
    return Markers(markers)


@cache
def interest_names() -> Lexicon:
    """How people, rather than shops, name each interest."""
    return Lexicon(
        {
            key: (key, interest.name.en, interest.name.es, *interest.words.en, *interest.words.es)
            for key, interest in interests().items()
        }
    )


@cache
def favourite_names() -> Lexicon:
    """The false friends have an empty tag."""
    return Lexicon(
        {key: entry.words for key, entry in favourites().items()} | {"": false_friends()}
    )


class Kinds(Entry):
    padding: Phrases
    merchandise: Phrases
    keepsakes: Phrases
    sorts: dict[Purpose, Phrases]


@cache
def _kinds_file() -> Kinds:
    return Kinds.model_validate(read_data("ranking", "kinds.yaml"))


@cache
def _kinds() -> list[tuple[Purpose, list[str]]]:
    sorts = _kinds_file().sorts
    return [(purpose, line.split("/")) for purpose, lines in sorts.items() for line in lines]


@cache
def padding() -> frozenset[str]:
    return frozenset(words_of(" ".join(_kinds_file().padding)))


def is_merchandise(kind: str | None) -> bool:
    return kind in _kinds_file().merchandise


def may_be_inscribed(kind: str | None) -> bool:
    return is_merchandise(kind) or kind in _kinds_file().keepsakes


@cache
def kinds() -> Lexicon:
    return Lexicon({names[0]: names for _, names in _kinds()})


@cache
def purposes() -> dict[str, Purpose]:
    return {names[0]: purpose for purpose, names in _kinds()}


@cache
def exclusions() -> dict[Words, list[Exclusion]]:
    """What each way of naming an exclusion rules out."""
    by_name: dict[Words, list[Exclusion]] = {}
    for key, entry in read_data("ranking", "exclusions.yaml").items():
        exclusion = Exclusion.model_validate(entry)
        for name in (key, *exclusion.names):
            by_name.setdefault(words_of(name), []).append(exclusion)
    return by_name


@cache
def people() -> People:
    return People.model_validate(read_data("ranking", "people.yaml"))


@cache
def kin() -> Lexicon:
    return Lexicon(people().kin)


@cache
def addressees() -> Lexicon:
    return Lexicon(people().addressees)


def names_any(text: str | None, names: Iterable[str]) -> bool:
    return bool(text and _lexicon_of(tuple(names)).find(words_of(text)))


@lru_cache(maxsize=256)
def _lexicon_of(names: Phrases) -> Lexicon:
    return Lexicon({"": names})


def names_of_kind(kind: str) -> Phrases:
    return next(tuple(names) for _, names in _kinds() if names[0] == kind)
