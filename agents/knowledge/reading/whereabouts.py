"""The country that the gift goes to."""

from functools import cache

from babel import Locale

from agents.domain.currencies import countries
from agents.knowledge.reading.lexicon import Glossary, Span, data, listed
from agents.knowledge.reading.text import CLAUSE_ENDS, Text
from agents.knowledge.reading.vocabulary import LANGUAGES

LONGEST_LIST = 12  # words, as in "loves pasta, opera, Italy, wine"


@cache
def place_names() -> Glossary[str]:
    entries = [(name, code) for code, names in data("places").items() for name in listed(names)]
    for language in LANGUAGES:
        names = Locale(language).territories
        entries += [(names[code], code) for code in sorted(countries()) if code in names]
    return Glossary(entries)


def read_country(text: Text) -> str | None:
    """Where it is to be sent if that is said, else where someone lives."""
    found = []
    for span, code in place_names().find(text.words, text.all):
        start = span.start - (text.word(span.start - 1) == "the")
        edges = {text.word(start - 1), text.word(span.end)}
        in_a_list = span.end < text.all.end and text.has("likes", _lead_up(text, start))
        on_its_own = edges <= CLAUSE_ENDS | {""} and not in_a_list
        if on_its_own or (text.before(start, "located") and not text.before(start, "visited")):
            text.claim(span)
            found.append((bool(text.before(start, "sent_to")), code))
    return max(found, key=lambda place: place[0], default=(False, None))[1]


def _lead_up(text: Text, place: int) -> Span:
    return Span(max(text.sentence(place).start, place - LONGEST_LIST), place)
