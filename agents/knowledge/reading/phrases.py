"""The noun phrases that follow a cue, and our word for each."""

from collections.abc import Iterator
from dataclasses import dataclass

from agents.domain.profile import MAX_TOPIC_LENGTH
from agents.domain.words import fold
from agents.knowledge.reading import vocabulary
from agents.knowledge.reading.lexicon import Span
from agents.knowledge.reading.text import Text

LONGEST_PHRASE = 4  # words


@dataclass(frozen=True)
class Phrase:
    span: Span
    is_whole_item: bool  # nothing but padding follows it, up to the next "and" or the end


def listed_phrases(text: Text, passage: Span) -> Iterator[Phrase]:
    """The items in "mugs, any scented candles or socks", as far as the list goes."""
    start = passage.start
    joiners = [place for place in passage if text.after(place, "joiner")]
    for end in [*(at for at in joiners if not text.is_in_pastime(Span.at(at))), passage.end]:
        if span := _phrase(text, Span(start, end)):
            rest = Span(span.end, end)
            is_whole = all(_is_padding(text, place) or _is_aside(text, place) for place in rest)
            yield Phrase(span, is_whole)
            if not is_whole:
                return
        elif any(not _is_padding(text, place) for place in range(start, end)):
            return
        start = end + 1


def _phrase(text: Text, item: Span) -> Span | None:
    start = item.start
    while start < item.end and not _known_at(text, start, item) and _is_padding(text, start):
        start += 1
    end = start
    while end < item.end:
        if known := _known_at(text, end, item):
            end = known.end
            if text.word(end) in vocabulary.word_list("vague"):
                break
        elif _is_content(text, end) or (end > start and _links(text, end, item)):
            end += 1
        else:
            break
    while end > start + 1 and _is_padding(text, end - 1) and not _is_known(text, Span(start, end)):
        end -= 1
    return Span(start, end) if end > start else None


def _known_at(text: Text, place: int, item: Span) -> Span | None:
    lexicons = (vocabulary.things(), vocabulary.interest_words())
    found = filter(None, (lexicon.at(text.words, place, item.end) for lexicon in lexicons))
    spans = (span for span, _ in found if text.is_free(span) and not text.is_grammar(span))
    return max(spans, key=len, default=None)


def _is_known(text: Text, span: Span) -> bool:
    return _known_at(text, span.start, span) == span


def _is_padding(text: Text, place: int) -> bool:
    word = text.word(place)
    is_giving = text.language == "es" and word.endswith(("arle", "erle", "arles"))  # "llevarle"
    return word in vocabulary.word_list("padding") or word == ":" or word.isdecimal() or is_giving


def _is_aside(text: Text, place: int) -> bool:
    return text.word(place) in vocabulary.word_list("afterthoughts")


def _is_content(text: Text, place: int) -> bool:
    span = Span.at(place)
    return text.word(place)[:1].isalpha() and text.is_free(span) and not text.is_grammar(span)


def _links(text: Text, place: int, item: Span) -> bool:
    """The "de" in "bolsa de golf"."""
    return (
        text.word(place) in ("de", "'s") and place + 1 < item.end and _is_content(text, place + 1)
    )


def own_words(text: Text, span: Span) -> str | None:
    """The phrase as typed, unless it is too long or too vague to name anything."""
    words = text.words[span.start : span.end]
    head = words[0] if text.language == "es" else words[-1]
    if len(words) > LONGEST_PHRASE or head in vocabulary.word_list("vague") or len(head) < 2:
        return None
    spelt = (
        typed.lower() if fold(typed) == word else word
        for typed, word in zip(text.typed[span.start : span.end], words, strict=True)
    )
    return " ".join(spelt).replace(" 's", "'s")[:MAX_TOPIC_LENGTH]


def thing_named(text: Text, span: Span) -> str | None:
    """Our word for the thing: "office shirts" are shirts, but "golf books" are not all books."""
    words = text.words[span.start : span.end]
    if key := vocabulary.things().get(words):
        return key
    if text.pastimes_in(span) and len(words) > 1:
        return None
    for size in range(len(words) - 1, 0, -1):
        head = words[:size] if text.language == "es" else words[-size:]
        key = vocabulary.things().get(head)
        if key and (vocabulary.is_product(key) or key == "vouchers"):
            return key
    return None


def interest_named(text: Text, span: Span) -> str | None:
    """The interest that the whole phrase stands for, in any form of the word."""
    words = text.words[span.start : span.end]
    plural = [*words[:-1], words[-1] + "s"]
    key = vocabulary.interest_words().get(words) or vocabulary.interest_names().get(words)
    key = key or (vocabulary.interest_words().get(plural) if len(words) > 1 else None)
    if key or len(words) > 1 or words[0] in vocabulary.word_list("vague"):
        return key
    return vocabulary.interest_stems(text.language).get(vocabulary.stem(words[0], text.language))
