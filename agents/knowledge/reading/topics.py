"""What the recipient likes, wants, has and must not get, and how things stand with them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from agents.domain.profile import MAX_TOPICS, Profile
from agents.knowledge.reading import vocabulary
from agents.knowledge.reading.cues import whole_words
from agents.knowledge.reading.lexicon import Span, data, words_of
from agents.knowledge.reading.people import Cast
from agents.knowledge.reading.phrases import (
    liked_topic,
    ruled_out_topic,
    thing_named,
    wanted_topic,
)
from agents.knowledge.reading.tagger.labels import THINGS
from agents.knowledge.reading.tagger.tags import Tag
from agents.knowledge.reading.text import CLAUSE_ENDS, Text
from agents.knowledge.situations import situations, situations_named

Verdict = Literal[
    "interest", "expert", "wanted", "avoid", "owned", "unsure", "situation", "kind", "not kind"
]

# Odds, chosen on held-out examples. A dislike taken for a liking is the worst mistake.
EVEN = 0.45
SURE = 0.7
SURE_IN_A_STORY = 0.65
CERTAIN = 0.95
BESIDE_A_CERTAIN_ONE, WANTED_IN_A_STORY = 0.72, 0.82
AGAINST_IN_A_STORY = 0.12  # more than in a plain request
IN_DOUBT = 0.25
SITUATION, ITS_KEY = 0.5, 0.7
FAINT = 0.1
MOST_UNSURE = 2
LONGEST_PLAIN, LONGEST_OPENING = 25, 6  # words


@dataclass(frozen=True)
class Mention:
    kind: Verdict
    topic: str
    span: Span


def mentions_in(text: Text, cast: Cast, *, awaited: bool) -> list[Mention]:
    mentions = list(_suggestions_tapped(text)) if awaited else []
    mentions += [
        *_needs(text, {place for each in mentions for place in each.span}),
        *_conditions(text, cast),
    ]
    for tag in text.tagged(*THINGS):
        mentions += _things(text, tag, cast)
    mentions += _overlooked(text)
    return sorted(mentions, key=lambda mention: mention.span.start)


def profile_of(mentions: Sequence[Mention], known: Profile) -> Profile:
    def topics(*kinds: Verdict, without: Sequence[str] = ()) -> tuple[str, ...]:
        found = (mention.topic for mention in mentions if mention.kind in kinds)
        return tuple(topic for topic in dict.fromkeys(found) if topic not in without)[:MAX_TOPICS]

    # Owning a guitar is no reason to rule out the guitar as a pastime.
    liked = (*topics("interest", "expert"), *known.interests)
    pastimes = [key for topic in liked if topic not in known.wanted for key in _pastimes(topic)]
    owned = topics("owned", without=[*pastimes, *topics("wanted")])
    # Nor does "no book on starting to run" rule out running, for one who runs marathons.
    mastered = [vocabulary.interest_words().get(words_of(topic)) for topic in topics("expert")]
    avoid = tuple(dict.fromkeys(topics("avoid", without=list(filter(None, mastered))) + owned))
    avoid = avoid[:MAX_TOPICS]
    interests = topics("interest", "expert", "wanted", without=avoid)
    return Profile(
        interests=interests,
        wanted=tuple(topic for topic in topics("wanted") if topic in interests),
        expert=tuple(topic for topic in topics("expert") if topic in interests),
        avoid=avoid,
        situations=topics("situation"),
        kinds=topics("kind", without=topics("not kind")),
        avoid_kinds=topics("not kind"),
    )


def unsure_topics(mentions: Sequence[Mention], settled: Profile) -> tuple[str, ...]:
    topics = dict.fromkeys(mention.topic for mention in mentions if mention.kind == "unsure")
    open_still = [topic for topic in topics if topic not in settled.interests + settled.avoid]
    return tuple(open_still[:MOST_UNSURE])


def _pastimes(topic: str) -> Iterator[str]:
    """The topic, and the library's interests that it is a part of."""
    if not vocabulary.is_product(topic):
        yield topic
    yield from (key for key in vocabulary.interests_in(topic) if not vocabulary.is_product(key))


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


def _needs(text: Text, tapped: set[int]) -> Iterator[Mention]:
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
    keys = [key for key in situations_named(text.said(near)) if situations()[key].tone == "gentle"]
    if len(keys) != 1:
        return tag
    return replace(tag, key=tag.key if tag.key_odds >= SURE else keys[0], presence=1, key_odds=1)


def _diets() -> set[str]:
    return {each["situation"] for each in data("conditions") if "situation" in each} - {"sober"}


def _conditions(text: Text, cast: Cast) -> Iterator[Mention]:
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


def _suggestions_tapped(text: Text) -> Iterator[Mention]:
    """An answer made of the names that we offered means just those."""
    for span, key in vocabulary.interest_names().find(text.words, text.all):
        edges = {text.word(span.start - 1), text.word(span.end)}
        is_disputed = any(tag.span.start < span.start for tag in text.tagged("no", "own"))
        if edges <= CLAUSE_ENDS | {""} and not is_disputed:
            text.claim(span)
            yield Mention("interest", key, span)
