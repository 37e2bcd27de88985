"""Putting what a model or a form wrote into the library's own words."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from agents.domain.profile import MAX_TOPIC_LENGTH, MAX_TOPICS, Profile
from agents.knowledge.reading import vocabulary
from agents.knowledge.reading.cues import cue, whole_words
from agents.knowledge.reading.lexicon import Glossary, Span, data, words_of
from agents.knowledge.reading.phrases import interest_called

Words = tuple[str, ...]


def in_our_words(profile: Profile) -> Profile:
    wanted = _each(profile.wanted, _thing)
    liked = (topic for topic in profile.interests if topic not in profile.wanted)
    return profile.model_copy(
        update={
            "relationship": _one(profile.relationship, _relationship),
            "occasion": _one(profile.occasion, _occasion),
            "interests": tuple(dict.fromkeys(wanted + _each(liked, _interest)))[:MAX_TOPICS],
            "wanted": wanted,
            "expert": _each(profile.expert, _interest),
            "avoid": _each(profile.avoid, _avoided),
        }
    )


@lru_cache(maxsize=4096)
def _one(written: str | None, key_of: Callable[[Words], str | None]) -> str | None:
    plain = " ".join((written or "").lower().split())[:MAX_TOPIC_LENGTH].strip()
    return key_of(words_of(plain)) or plain or None


def _each(written: Iterable[str], key_of: Callable[[Words], str | None]) -> tuple[str, ...]:
    keys = filter(None, (_one(topic, key_of) for topic in written))
    return tuple(dict.fromkeys(keys))[:MAX_TOPICS]


def _shortenings(words: Words) -> list[Words]:
    """The words, then the same without each leading "my", "the" or "playing" in turn."""
    forms = [words]
    while len(words) > 1 and words[0] in vocabulary.word_list("padding"):
        words = words[1:]
        forms.append(words)
    return forms


def _by_name(words: Words, entries: dict[str, dict[str, str]]) -> str | None:
    names = ((key, name) for key, entry in entries.items() for name in (key, entry["es"]))
    return next((key for key, name in names if words_of(name) == words), None)


def _relationship(words: Words) -> str | None:
    if key := _by_name(words, data("people")["relationships"]):
        return key
    forms = [*_shortenings(words), ("my", *words), ("mi", *words)]
    if words[:1] in (("best",), ("mejor",), ("older",), ("younger",), ("close",)):
        forms.append(words[1:])
    found = filter(None, map(vocabulary.roles().get, forms))
    return next((role.relationship for role in found if role.relationship), None)


def _occasion(words: Words) -> str | None:
    found = (key for _, key in vocabulary.occasion_words().find(words, Span(0, len(words))))
    return _by_name(words, data("occasions")) or next(found, None)


def _interest(words: Words) -> str | None:
    if cue("has_everything").fullmatch(" ".join(words)):
        return vocabulary.HAS_EVERYTHING
    forms = _shortenings(words)
    # "Hacer joyas" is a pursuit of its own, and no way of saying "joyas".
    listed = next(filter(None, map(vocabulary.interest_words().get, forms)), None)
    return next((key for key in map(interest_called, forms) if key and listed in (None, key)), None)


def _thing(words: Words) -> str | None:
    return _found(words, vocabulary.things())


def _avoided(words: Words) -> str | None:
    line = " ".join(words)
    for condition in data("conditions"):
        if whole_words(condition["said"]).fullmatch(line):
            return str(condition["avoid"][0])
    if opening := cue("before_an_exclusion").match(line):
        words = tuple(line[opening.end() :].split())
    return _found(words, vocabulary.things(), vocabulary.interest_names())


def _found(words: Words, *lexicons: Glossary[str]) -> str | None:
    keys = (lexicon.get(form) for form in _shortenings(words) for lexicon in lexicons)
    return next(filter(None, keys), None)
