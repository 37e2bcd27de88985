"""Whether each thing that is named is liked, wanted, owned, ruled out or beside the point."""

from collections.abc import Iterator

from agents.knowledge.reading import vocabulary
from agents.knowledge.reading.lexicon import Span
from agents.knowledge.reading.mention import Mention, Verdict
from agents.knowledge.reading.people import Cast
from agents.knowledge.reading.phrases import (
    liked_topic,
    ruled_out_topic,
    thing_named,
    wanted_topic,
)
from agents.knowledge.reading.tagger.labels import THINGS
from agents.knowledge.reading.tagger.tags import Tag
from agents.knowledge.reading.text import Text

# Odds, chosen on held-out examples. A dislike taken for a liking is the worst mistake.
EVEN = 0.45
SURE = 0.7
SURE_IN_A_STORY = 0.65
CERTAIN = 0.95
BESIDE_A_CERTAIN_ONE, WANTED_IN_A_STORY = 0.72, 0.82
AGAINST_IN_A_STORY = 0.12  # more than in a plain request
IN_DOUBT = 0.25
FAINT = 0.1
LONGEST_PLAIN, LONGEST_OPENING = 25, 6  # words


def things_in(text: Text, cast: Cast) -> Iterator[Mention]:
    for tag in text.tagged(*THINGS):
        yield from _things(text, tag, cast)
    yield from _overlooked(text)


def _odds(text: Text, tag: Tag, span: Span, cast: Cast) -> tuple[float, float]:
    """That it is a yes for the recipient, and that it is a no: the tagger's, set right."""
    yes, against = tag.chance("like", "expert", "want"), tag.chance("no", "own")
    if vocabulary.interest_words().get(text.words[span.start : span.end]) in vocabulary.word_list(
        "pets"
    ):
        yes, against = yes + tag.chance("own"), tag.chance("no")  # to have one is to like it
    opening = text.clause(span.start).start
    # The second "Dad" of "For my dad. Dad likes fishing" can pass for someone else.
    is_named_again = any(each.start == opening for each in cast.mentions[1:])
    if is_named_again and not cast.others and _is_a_pursuit(text, span):
        yes += tag.chance("other")
    return (0 if yes < CERTAIN and _is_of_another_gender(text, opening, cast) else yes), against


def _is_of_another_gender(text: Text, opening: int, cast: Cast) -> bool:
    """A clause such as "She's the yoga one" is not about a boyfriend."""
    subject = {"she": "female", "he": "male"}.get(text.word(opening))
    if text.language != "en" or not subject or cast.role.gender in (subject, None):
        return False
    return all(len(each.span) < 4 for each in text.tagged("who")) and not text.has("one_gift")


def _least_for_a_liking(text: Text, tag: Tag, span: Span) -> float:
    """The longer the story, the likelier that a thing in it is only scenery."""
    if "cards" in text.moments and not _is_a_pursuit(text, span):
        return SURE  # a wrong guess would replace the cards on show
    likings = text.tagged("like", "expert")
    if any(each.presence * each.chance("like", "expert") >= CERTAIN for each in likings):
        most = BESIDE_A_CERTAIN_ONE
    else:
        # Scenery is seldom a pursuit that the library knows, but someone else's hobby often is.
        is_theirs = tag.chance("other") < IN_DOUBT / 2 and _is_a_pursuit(text, span)
        most = EVEN if is_theirs else SURE_IN_A_STORY
    # The very thing asked for sets everything else aside.
    return EVEN + ((WANTED_IN_A_STORY if tag.label == "want" else most) - EVEN) * _rambling(text)


def _rambling(text: Text) -> float:
    return min(1, max(0, len(text.words) - LONGEST_PLAIN) / LONGEST_PLAIN)


def _things(text: Text, tag: Tag, cast: Cast) -> Iterator[Mention]:
    span = _whole_name(text, tag.span)
    yes, against = _odds(text, tag, span, cast)
    least, least_against = (
        _least_for_a_liking(text, tag, span),
        EVEN + AGAINST_IN_A_STORY * _rambling(text),
    )
    kind: Verdict
    if text.before(span.start, "never_enough"):
        kind, topic = "interest", liked_topic(text, span)
    elif against >= IN_DOUBT and _is_asked_for_outright(text, span, cast):
        topic = wanted_topic(text, span)
        kind, topic = ("wanted", topic) if topic else ("interest", liked_topic(text, span))
    elif against > yes and _is_a_loose_item(text, span):
        kind, topic = "unsure", liked_topic(text, span)
    elif yes * tag.presence >= least and tag.chance("no") < IN_DOUBT:
        if tag.label == "want" and (topic := wanted_topic(text, span)):
            kind = "wanted"
        else:
            kind = "expert" if tag.chance("expert") > 0.4 else "interest"
            topic = liked_topic(text, span)
    elif against * tag.presence >= least_against and yes < 1 - SURE:
        kind = "owned" if tag.chance("own") > tag.chance("no") else "avoid"
        topic = ruled_out_topic(text, span)
        is_one = text.word(span.start - 1) in ("a", "an", "un", "una")
        if kind == "owned" and is_one and topic and not vocabulary.is_product(topic):
            topic = None if vocabulary.interest_names().get([topic]) else topic
    elif yes >= IN_DOUBT and tag.chance("no") >= IN_DOUBT / 2 and tag.presence >= SURE:
        kind, topic = "unsure", liked_topic(text, span)
    else:
        return
    if topic:
        yield Mention(kind, topic, span)


def _is_asked_for_outright(text: Text, span: Span, cast: Cast) -> bool:
    """The necklace of "For a friend's birthday: necklace, $50"."""
    colon = span.start - 1
    if text.word(colon) != ":" or text.word(0) not in ("for", "para") or cast.others:
        return False
    occasions = (each for each, _ in vocabulary.occasion_words().find(text.words, Span(0, colon)))
    follows_them = any(each.end == colon for each in (*cast.mentions, *occasions))
    return follows_them and colon <= LONGEST_OPENING and text.clause(span.start).end == span.end


def _is_a_pursuit(text: Text, span: Span) -> bool:
    return bool(text.pastimes_in(span) or any(vocabulary.niche_words().find(text.words, span)))


def _overlooked(text: Text) -> Iterator[Mention]:
    """Known pursuits that the tagger leant towards, but left unmarked."""
    marked = {place for tag in text.tagged(*THINGS) for place in tag.span}
    for glossary in (vocabulary.niche_words(), vocabulary.interest_words()):
        for span, _ in glossary.find(text.words, text.all):
            yes, no = text.chance(span, "like", "expert"), text.chance(span, "no", "own", "other")
            is_open = marked.isdisjoint(span) and text.is_free(span)
            if is_open and yes >= max(FAINT, 2 * no) and (topic := liked_topic(text, span)):
                marked.update(span)
                yield Mention("interest", topic, span)


def _whole_name(text: Text, span: Span) -> Span:
    """All of "hobby horsing" or "frozen yogurt", where the tagger marked only a part."""
    names = vocabulary.long_names().find(text.words, text.clause(span.start))
    before = Span.at(max(0, span.start - 1))
    is_left_out = text.before(before.start, "pursues") and text.chance(before, *THINGS) < 0.5
    word = text.word(before.start)
    is_small = text.is_grammar(before) or word in vocabulary.word_list("padding")
    if is_left_out and word.isalpha() and not is_small:
        span = Span(before.start, span.end)
    return next((name for name, _ in names if set(span) < set(name)), span)


def _is_a_loose_item(text: Text, span: Span) -> bool:
    """The golf of "dad, no mugs, golf, $30", which may be either."""
    sentence = text.sentence(span.start)
    is_a_list = text.has("joiner", sentence) or ":" in text.words[sentence.start : span.start]
    is_a_pastime = text.pastimes_in(span) and not thing_named(text, span)
    return bool(is_a_pastime and text.clause(span.start) == span != sentence and not is_a_list)
