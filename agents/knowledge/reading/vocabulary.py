"""The words for people, occasions, interests and things."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import Stemmer

from agents.domain.message import Language
from agents.domain.profile import Gender
from agents.knowledge.favourites import false_friends, favourites
from agents.knowledge.library import interests
from agents.knowledge.niches import niches
from agents.knowledge.reading.lexicon import Glossary, Span, data, listed, words_of

LANGUAGES: tuple[Language, ...] = ("en", "es")
GENDERS: dict[str, Gender | None] = {"either": None, "female": "female", "male": "male"}
HAS_EVERYTHING = "has everything"

Currencies = tuple[str, ...]  # those that a word may mean, the likeliest first


@dataclass(frozen=True)
class Role:
    relationship: str | None
    gender: Gender | None


@cache
def grammar(language: Language) -> frozenset[str]:
    return frozenset(data("words")["grammar"][language].split())


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(data("words")[name].split())


@cache
def roles() -> Glossary[Role]:
    people = data("people")
    entries = [
        (phrase, Role(key, gender))
        for key, entry in [*people["relationships"].items(), (None, people["strangers"])]
        for column, gender in GENDERS.items()
        for phrase in listed(entry.get(column, ""))
    ]
    plurals = [(phrase + "s", role) for phrase, role in entries if len(phrase) > 2]
    return Glossary(entries + plurals)


@cache
def occasion_words() -> Glossary[str]:
    entries = [
        (phrase, key)
        for key, entry in data("occasions").items()
        for phrase in listed(entry["words"])
    ]
    return Glossary([*entries, ("valentines", "valentine's day"), ("new years", "new year")])


@cache
def currency_words() -> Glossary[Currencies]:
    money = data("money")
    entries = [
        (phrase, tuple(codes.split()))
        for codes, phrases in money["currencies"].items()
        for phrase in listed(phrases)
    ]
    return Glossary(entries + [(code, (code.upper(),)) for code in listed(money["codes"])])


@cache
def things() -> Glossary[str]:
    entries = data("things")["kinds"] | data("things")["products"]
    return Glossary(
        (
            (phrase, key)
            for key, entry in entries.items()
            for phrase in (key, entry["es"], *listed(entry.get("words", "")))
        ),
        any_number=True,
    )


def is_product(key: str) -> bool:
    return key in data("things")["products"]


def _interest_phrases(language: Language) -> Iterator[tuple[str, str]]:
    for key, interest in interests().items():
        for phrase in interest.words.of(language):
            yield phrase, key


@cache
def interest_names() -> Glossary[str]:
    """Each interest under the names that chips and suggestions show."""
    return Glossary(_names(), any_number=True)


def _names() -> list[tuple[str, str]]:
    shown = [
        (interest.name.of(language), key)
        for language in LANGUAGES
        for key, interest in interests().items()
    ]
    return [(key, key) for key in interests()] + shown


@cache
def interest_words() -> Glossary[str]:
    """The words for each interest, and for each favourite, which keeps its own key."""
    phrases = [(phrase, key) for key, entry in favourites().items() for phrase in entry.words]
    phrases += [*_names(), *_interest_phrases("en"), *_interest_phrases("es")]
    return Glossary(phrases + [(form, key) for phrase, key in phrases for form in _forms(phrase)])


@cache
def long_names() -> Glossary[str]:
    """Names of several words, of which a part alone would mean something else."""
    names = [*false_friends(), *(name for niche in niches().values() for name in niche.words)]
    return Glossary(((name, name) for name in names if " " in name), any_number=True)


@cache
def niche_words() -> Glossary[str]:
    names = ((name, key) for key, niche in niches().items() for name in niche.words)
    return Glossary(names, any_number=True)


@cache
def niche_names() -> Glossary[str]:
    return Glossary((one.name.of(code), key) for key, one in niches().items() for code in LANGUAGES)


def interests_in(topic: str) -> list[str]:
    """The keys of the interests and favourites that a phrase has a word for."""
    words = words_of(topic)
    return [key for _, key in interest_words().find(words, Span(0, len(words)))]


def _forms(phrase: str) -> Iterator[str]:
    """Its plural, and the other forms of its verb: "hacer fotos" gives "hace fotos"."""
    first, _, rest = phrase.partition(" ")
    if not phrase.endswith("s") and phrase not in word_list("ambiguous"):
        yield phrase + "s"
    for forms in data("words")["verbs"]:
        if rest and first in forms.split():
            yield from (f"{form} {rest}" for form in forms.split())


def stem(word: str, language: Language) -> str:
    # A stemmer must not be shared between threads, and costs next to nothing to make.
    return str(Stemmer.Stemmer(language, 0).stemWord(word))


@cache
def interest_stems(language: Language) -> dict[str, str]:
    """For other forms of a word ("to hike", "pesco"), trusted only straight after a cue."""
    names = [(interest.name.of(language), key) for key, interest in interests().items()]
    stems: dict[str, str] = {}
    for phrase, key in [*names, *_interest_phrases(language)]:
        if len(words := words_of(phrase)) == 1:
            stems.setdefault(stem(words[0], language), key)
    return stems


@cache
def _interest_verbs(language: Language) -> dict[str, str]:
    endings = ("ing",) if language == "en" else ("ar", "er")
    return {
        stem(phrase, "en") if language == "en" else phrase[:-1]: key
        for phrase, key in _interest_phrases(language)
        if phrase.isalpha() and phrase.endswith(endings)
    }


def interest_done(verb: str, language: Language) -> str | None:
    """The interest in what someone does: "runs", "pinta"."""
    if language == "es":
        return _interest_verbs("es").get(verb)
    return _interest_verbs("en").get(stem(verb, "en")) if verb.endswith("s") else None


@cache
def telltale_words(language: Language) -> frozenset[str]:
    """Words that show a message to be in this language and not the other."""

    def words(of: Language) -> set[str]:
        phrases = [phrase for phrase, _ in _interest_phrases(of)]
        phrases += [interest.name.of(of) for interest in interests().values()]
        phrases.append(data("words")["telltale"][of])
        return {word for phrase in phrases for word in words_of(phrase)} | grammar(of)

    return frozenset(words(language) - words("es" if language == "en" else "en"))
