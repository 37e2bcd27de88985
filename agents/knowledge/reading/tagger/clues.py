"""What the tagger is told of each word, beside the base model's vector for it."""

from collections.abc import Iterator, Sequence

from agents.domain.message import Language
from agents.knowledge.reading import vocabulary
from agents.knowledge.reading.lexicon import Span
from agents.knowledge.reading.tagger.labels import Moment


def clues_of(
    words: Sequence[str], typed: Sequence[str], language: Language, moments: Sequence[Moment]
) -> list[list[str]]:
    """Clues that begin with "=" are a word's spelling, which training sometimes hides."""
    clues = [[language, *moments, *_spelling(*each)] for each in zip(words, typed, strict=True)]
    for name, span in _listed(words, language):
        for place in span:
            clues[place].append(name if place == span.start else f"in {name}")
    return clues


def _spelling(word: str, typed: str) -> Iterator[str]:
    if word[0].isdecimal():
        yield f"{min(len(word), 5)} digits"
        yield "round" if word[-1] in "05" else "not round"
        if len(word) <= 4:
            yield f"={word[:-1]}#"
            yield f"={word}"
        return
    yield f"={word}"
    if typed[0].isupper():
        yield "shouted" if typed.isupper() and len(typed) > 1 else "capital"
    if len(word) > 3:
        yield from (f"={word[:4]}-", f"=-{word[-3:]}", f"=-{word[-1]}")
    if len(word) > 5:
        yield f"={word[:6]}-"


def _listed(words: Sequence[str], language: Language) -> Iterator[tuple[str, Span]]:
    everywhere = Span(0, len(words))
    for span, _ in vocabulary.interest_words().find(words, everywhere):
        is_ambiguous = len(span) == 1 and words[span.start] in vocabulary.word_list("ambiguous")
        yield "maybe an interest" if is_ambiguous else "interest", span
    for span, key in vocabulary.things().find(words, everywhere):
        yield "product" if vocabulary.is_product(key) else "sort of thing", span
    for span, role in vocabulary.roles().find(words, everywhere):
        yield "relation" if role.relationship else "person", span
        yield role.gender or "either", span
    for span, _ in vocabulary.occasion_words().find(words, everywhere):
        yield "occasion", span
    for span, _ in vocabulary.currency_words().find(words, everywhere):
        yield "currency", span
    for place, word in enumerate(words):
        if word in vocabulary.grammar(language):
            yield "grammar", Span.at(place)
        elif word in vocabulary.word_list("vague"):
            yield "vague", Span.at(place)
        elif word.isalpha() and vocabulary.interest_done(word, language):
            yield "pursuit", Span.at(place)
