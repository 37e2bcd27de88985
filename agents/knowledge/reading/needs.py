"""How things stand with the recipient, and the kinds of gift that are wished for."""

from collections.abc import Iterator
from dataclasses import replace

from agents.knowledge.reading import vocabulary
from agents.knowledge.reading.cues import whole_words
from agents.knowledge.reading.lexicon import Span, data
from agents.knowledge.reading.mention import Mention, Verdict
from agents.knowledge.reading.people import Cast
from agents.knowledge.reading.tagger.tags import Tag
from agents.knowledge.reading.text import Text
from agents.knowledge.situations import situations, situations_named

# The least odds that there is one, that it is of its sort, and that it is the one named.
SITUATION, SURE, ITS_KEY = 0.5, 0.7, 0.7


def needs_in(text: Text, tapped: set[int]) -> Iterator[Mention]:
    """Situations, and kinds of gift."""
    verdicts: dict[str, Verdict] = {"sit": "situation", "kind": "kind", "nokind": "not kind"}
    for tag in text.tagged(*verdicts):
        is_denied = text.before(tag.span.start, "denied") or text.has("denied", tag.span)
        if tag.key in _diets() and is_denied and len(tag.span) <= 4:
            continue  # "she isn't vegan"
        tag = _by_its_usual_words(text, tag)
        is_sure = (
            tag.presence >= SITUATION and tag.key_odds >= ITS_KEY and tag.chance(tag.label) >= SURE
        )
        if is_sure and tapped.isdisjoint(tag.span):
            yield Mention(verdicts[tag.label], tag.key, tag.span)
            if tag.key == vocabulary.HAS_EVERYTHING:
                yield Mention("interest", tag.key, tag.span)
            for condition in data("conditions"):
                if condition.get("situation") == tag.key:
                    yield from (Mention("avoid", topic, tag.span) for topic in condition["avoid"])


def _by_its_usual_words(text: Text, tag: Tag) -> Tag:
    """A dog that died is a pet's loss, however unsure the tagger is."""
    if tag.label != "sit" or min(tag.presence, tag.key_odds) >= SURE:
        return tag
    clause = text.clause(tag.span.start)
    near = Span(max(clause.start, tag.span.start - 2), min(clause.end, tag.span.end + 2))
    keys = [key for key in situations_named(text.said(near)) if key == tag.key or _is_grave(key)]
    if len(keys) != 1:
        return tag
    return replace(tag, key=tag.key if tag.key_odds >= SURE else keys[0], presence=1, key_odds=1)


def _is_grave(key: str) -> bool:
    return situations()[key].tone == "gentle"


def _diets() -> set[str]:
    return {each["situation"] for each in data("conditions") if "situation" in each} - {"sober"}


def conditions_in(text: Text, cast: Cast) -> Iterator[Mention]:
    """Diets and allergies in their usual words. Too much hangs on them to leave them to odds."""
    for condition in data("conditions"):
        for span in filter(text.is_free, text.matches(whole_words(condition["said"]))):
            if not text.before(span.start, "denied") and not _is_anothers(text, cast, span):
                text.claim(span)
                yield from (Mention("avoid", topic, span) for topic in condition["avoid"])


def _is_anothers(text: Text, cast: Cast, span: Span) -> bool:
    if any(other.span.start == span.end for other in cast.others):
        return True
    clause = text.clause(span.start)
    nearby = any(clause.start <= other.span.start < span.start for other in cast.others)
    return bool(text.before(span.start, "the_giver")) or (
        nearby
        and cast.is_about_another(text, span.start)
        and not text.before(span.start, "they_are")
    )
