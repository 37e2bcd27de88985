"""The names that people see for the keys in a profile. Unknown keys come back unchanged."""

from agents.domain.message import Language
from agents.domain.profile import Gender
from agents.knowledge.favourites import favourites
from agents.knowledge.gift_kinds import gift_kinds
from agents.knowledge.library import interests
from agents.knowledge.niches import niches
from agents.knowledge.reading.lexicon import data
from agents.knowledge.reading.vocabulary import GENDERS
from agents.knowledge.situations import situations


def topic_label(key: str, language: Language) -> str:
    """An interest, or something to avoid."""
    if known := interests().get(key) or favourites().get(key) or niches().get(key):
        return known.name.of(language)
    return _label(data("things")["kinds"] | data("things")["products"], key, language)


def situation_label(key: str, language: Language) -> str:
    return known.name.of(language) if (known := situations().get(key)) else key


def kind_label(key: str, language: Language) -> str:
    return known.name.of(language) if (known := gift_kinds().get(key)) else key


def is_known_topic(key: str) -> bool:
    """Whether it is one of our own keys, and so not a visitor's words."""
    things = data("things")
    return any(
        key in keys for keys in (interests(), favourites(), things["kinds"], things["products"])
    )


def relationship_label(key: str, language: Language) -> str:
    return _label(data("people")["relationships"], key, language)


def occasion_label(key: str, language: Language) -> str:
    return _label(data("occasions"), key, language)


def relationships() -> tuple[str, ...]:
    return tuple(data("people")["relationships"])


def occasions() -> tuple[str, ...]:
    return tuple(data("occasions"))


def implied_gender(relationship: str | None) -> Gender | None:
    """The one that "sister" gives away, and that therefore needs no chip of its own."""
    words = data("people")["relationships"].get(relationship, {})
    genders = [gender for column, gender in GENDERS.items() if column in words]
    return genders[0] if len(genders) == 1 else None


def _label(entries: dict[str, dict[str, str]], key: str, language: Language) -> str:
    return entries.get(key, {}).get(language, key)
