"""The usual presents, where a story brings them up only to complain of them.

There are endless ways to say "not socks again", so this looks at the thing and the mood around it
rather than for a turn of phrase.
"""

from collections.abc import Iterator
from functools import cache

from agents.domain.profile import MAX_TOPICS
from agents.knowledge.reading import vocabulary
from agents.knowledge.reading.lexicon import Glossary, Span, data, listed
from agents.knowledge.reading.text import Text

FEWEST_WORDS_IN_A_STORY = 3  # beside the thing's own; fewer make an item in a list


@cache
def usual_presents() -> Glossary[str]:
    things = data("things")
    keys = {*listed(things["stopgaps"]), *listed(things["usual_presents"]), *things["products"]}
    named = (vocabulary.things().phrases, vocabulary.interest_names().phrases)
    return Glossary(
        (" ".join(words), key) for phrases in named for words, key in phrases.items() if key in keys
    )


def grievances(text: Text, wishes: list[Span]) -> Iterator[tuple[Span, str]]:
    found = [
        (span, key)
        for span, key in usual_presents().find(text.words, text.all)
        if text.is_free(span) and not text.is_in_pastime(span) and not text.is_grammar(span)
    ][:MAX_TOPICS]
    praise = text.find("welcome", claimed_too=True) if found else ()
    welcomes = [span for span in praise if not text.before(span.start, "doesnt")]
    for span, key in found:
        remark = _remark(text, span, [other for other, _ in found])
        if any(welcome.start in remark for welcome in welcomes) or _is_no_present(text, span):
            continue
        together = [other for other, _ in found if other.start in remark]
        is_question = text.word(text.sentence(span.start).end) == "?"
        is_idea = is_question or any(span.start in wish for wish in wishes)
        is_stopgap = key in listed(data("things")["stopgaps"]) and _is_story(text, remark, together)
        is_suspect = is_stopgap or _is_judged(text, together)
        if _is_complaint(text, remark) or (is_suspect and not is_idea):
            yield span, key


def _is_complaint(text: Text, remark: Span) -> bool:
    is_sour = text.has("sour", remark) or text.after(remark.end, "sour_sequel") is not None
    return is_sour or text.has("given_before", text.sentence(remark.start))


def _is_judged(text: Text, things: list[Span]) -> bool:
    """Whether they are the subject of the remark: "gadgets stay in the box"."""
    is_subject = text.before(things[0].start, "as_subject")
    return bool(is_subject and text.after(things[-1].end, "said_of_it"))


def _is_story(text: Text, remark: Span, things: list[Span]) -> bool:
    """Unlike an item in a list, or an order: "socks for my dad"."""
    small_words = sum(text.is_grammar(Span.at(place)) for place in remark)
    is_long = len(remark) - sum(map(len, things)) >= FEWEST_WORDS_IN_A_STORY
    return is_long and small_words > 0 and not text.after(things[-1].end, "for_someone")


def _remark(text: Text, thing: Span, things: list[Span]) -> Span:
    """The words about this thing: its clause, up to a "but", or an "and" that starts afresh."""

    def breaks(place: int) -> bool:
        joins_things = any(at.end == place for at in things) and any(
            0 < at.start - place <= 2 for at in things
        )
        return bool(text.after(place, "turn") or (text.after(place, "joiner") and not joins_things))

    clause = text.clause(thing.start)
    before = (at + 1 for at in reversed(range(clause.start, thing.start)) if breaks(at))
    after = (at for at in range(thing.end, clause.end) if breaks(at))
    return Span(next(before, clause.start), next(after, clause.end))


def _is_no_present(text: Text, thing: Span) -> bool:
    """As in "toy shop", "tienda de ropa" and "never off his bike"."""
    return bool(text.after(thing.end, "a_place") or text.before(thing.start, "a_place_or_owner"))
