"""What a profile calls a thing: the user's own phrase, or our key where that is all it says."""

from collections.abc import Sequence

from rapidfuzz.distance import Prefix

from agents.domain.profile import MAX_TOPIC_LENGTH
from agents.domain.words import fold
from agents.knowledge.favourites import favourites
from agents.knowledge.library import interests
from agents.knowledge.reading import vocabulary
from agents.knowledge.reading.lexicon import Span, data, words_of
from agents.knowledge.reading.text import Text

LONGEST_PHRASE = 7  # words
SHORTEST_ROOT = 3  # letters that "baker" shares with "baking"


def liked_topic(text: Text, span: Span) -> str | None:
    span = _trimmed(text, span)
    if len(span) > 1 and text.after(span.end, "how_often") and text.word(span.end - 1).isdecimal():
        span = Span(span.start, span.end - 1)  # "bouldering three nights a week"
    niche = vocabulary.niche_names().get(text.words[span.start : span.end])
    return interest_named(text, span) or niche or own_words(text, span)


def wanted_topic(text: Text, span: Span) -> str | None:
    """None for "clothes" or "golf gifts", which are themes and not the very thing."""
    is_a_theme = text.after(span.end, "gift") or text.word(span.end) == "stuff"
    span = _trimmed(text, span)
    words = text.words[span.start : span.end]
    key = vocabulary.things().get(words)
    if key and not (vocabulary.is_product(key) or key in ("books", "vouchers")):
        return None
    if is_a_theme and key != "vouchers":
        return None
    return key or vocabulary.interest_names().get(words) or own_words(text, span)


def ruled_out_topic(text: Text, span: Span) -> str | None:
    span = _trimmed(text, span)
    return thing_named(text, span) or interest_named(text, span) or own_words(text, span)


def own_words(text: Text, span: Span) -> str | None:
    """The phrase as typed, unless it is too long or too vague to name anything."""
    empty = vocabulary.word_list("vague") | vocabulary.word_list("padding")
    words = text.words[span.start : span.end]
    is_vague = all(
        text.word(at) in empty or text.is_grammar(Span.at(at)) or not text.word(at)[0].isalpha()
        for at in span
    )
    is_title = len(span) > 1 and text.is_name(span.end - 1)  # "The Who"
    if len(words) > LONGEST_PHRASE or (is_vague and not is_title) or len("".join(words)) < 2:
        return None
    is_mended = any(fold(text.typed[at]) != text.words[at] for at in span)
    phrase = text.said(span).replace(" 's", "'s") if is_mended else text.as_written(span).lower()
    return " ".join(phrase.split())[:MAX_TOPIC_LENGTH].strip()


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
    return interest_called(text.words[span.start : span.end])


def interest_called(words: Sequence[str]) -> str | None:
    """The interest of which the words are the name, in any form: "bakes", but not "sourdough"."""
    if not words:
        return None
    named, key = vocabulary.interest_names().get(words), vocabulary.interest_words().get(words)
    if named:
        return named if key in (None, named) or key in favourites() else None  # rocks are not rock
    if key in favourites():
        return key
    for language in vocabulary.LANGUAGES:
        is_foreign = not vocabulary.telltale_words("en" if language == "es" else "es").isdisjoint(
            words
        )
        keys = [] if is_foreign else [key]
        if len(words) == 1 and not is_foreign and words[0] not in vocabulary.word_list("vague"):
            done = vocabulary.interest_done(words[0], language)
            if done and language == "es":
                return done  # "teje" and "lee" are nothing like their names, and no use as phrases
            root = vocabulary.stem(words[0], language)
            if language == "en" or words[0].endswith(("a", "e", "o", "r", "s")):
                keys += [done, vocabulary.interest_stems(language).get(root)]
        for each in filter(None, keys):
            if key not in (None, each):
                continue  # it is listed for another: "gimnasio" is no form of "gimnasia"
            if _is_a_form_of(each if language == "en" else interests()[each].name.es, words):
                return each
    return None


def _is_a_form_of(name: str, words: Sequence[str]) -> bool:
    """Word for word, with no more than an ending of its own: "golfer", but not "musical"."""
    spare = {*" ".join(data("words")["verbs"]).split(), *vocabulary.word_list("padding")}
    said, named = ([word for word in each if word not in spare] for each in (words, words_of(name)))
    if not said or len(said) != len(named):
        return False
    roots = map(Prefix.similarity, said, named)
    return all(
        root >= SHORTEST_ROOT and word[root:] in ("", *vocabulary.word_list("endings"))
        for word, root in zip(said, roots, strict=True)
    )


def _trimmed(text: Text, span: Span) -> Span:
    """Without the "her" of "her garden" or the "stuff" of "fishing stuff"."""
    start, end = span.start, span.end

    def is_spare(place: int, name: str) -> bool:
        words = text.words[start:end]
        is_known = vocabulary.things().get(words) or vocabulary.interest_words().get(words)
        is_small = text.word(place) in vocabulary.word_list(name) and not text.is_name(place)
        is_filler = is_small or not text.word(place)[0].isalnum()
        return end - start > 1 and not is_known and is_filler

    while is_spare(start, "openers"):
        start += 1
    while is_spare(end - 1, "closers"):
        end -= 1
    return Span(start, end)
