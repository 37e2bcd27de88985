"""The country that the gift goes to."""

from functools import cache

from babel import Locale

from agents.domain.currencies import countries
from agents.knowledge.reading.lexicon import Glossary, data, listed
from agents.knowledge.reading.text import CLAUSE_ENDS, Text
from agents.knowledge.reading.vocabulary import LANGUAGES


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
        is_liked = span.end < text.all.end and text.chance(span, "like") > 0.5
        on_its_own = edges <= CLAUSE_ENDS | {""} and not is_liked
        if on_its_own or (text.before(start, "located") and not text.before(start, "visited")):
            text.claim(span)
            found.append((bool(text.before(start, "sent_to")), code))
    return max(found, key=lambda place: place[0], default=(False, None))[1]
