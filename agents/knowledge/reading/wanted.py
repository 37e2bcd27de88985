"""The very thing asked for: "a laptop for my son", "she wants a yoga mat"."""

from agents.knowledge.reading import vocabulary
from agents.knowledge.reading.lexicon import Span
from agents.knowledge.reading.phrases import own_words, thing_named
from agents.knowledge.reading.text import Text

KINDS_ASKED_FOR = ("books", "vouchers")  # as precise as a product, unlike "toys" or "food"


def wanted_thing(text: Text, phrase: Span, *, after_a_cue: bool) -> str | None:
    thing = thing_named(text, phrase)
    is_product = thing is not None and (vocabulary.is_product(thing) or thing in KINDS_ASKED_FOR)
    is_one = text.before(phrase.start, "an_article") is not None or text.word(phrase.start) == "a"
    is_for = text.after(phrase.end, "for_or_under") is not None
    opens = all(text.word(at) in vocabulary.word_list("padding") for at in range(phrase.start))
    if after_a_cue:
        is_asked_for = is_product or is_one or is_for
    else:
        stands_out = opens or text.clause(phrase.start) == phrase
        is_asked_for = (opens and is_for) or (is_product and stands_out)
    if not is_asked_for or (thing != "vouchers" and _is_a_kind_of_gift(text, phrase, is_one)):
        return None

    words = text.words[phrase.start : phrase.end]
    if vocabulary.things().get(words):
        return thing if is_product or is_one else None
    if vocabulary.interest_words().get(words) and not is_one:
        return None  # "golf for dad" is a theme, where "a guitar for dad" is a thing
    return vocabulary.interest_names().get(words) or own_words(text, phrase)


def _is_a_kind_of_gift(text: Text, phrase: Span, is_one: bool) -> bool:
    """As in "golf gifts" and "un regalo de golf", but not "regalarle un reloj"."""
    start = phrase.start if is_one else max(0, phrase.start - 2)
    around = Span(start, min(text.all.end, phrase.end + 1))
    return text.has("gift", around) or text.word(phrase.end) == "stuff"
