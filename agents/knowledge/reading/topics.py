"""What the recipient likes, what the user asks for by name, and what to keep away from."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from agents.domain.profile import MAX_TOPICS, Profile
from agents.knowledge.reading import vocabulary
from agents.knowledge.reading.cues import whole_words
from agents.knowledge.reading.grievances import grievances
from agents.knowledge.reading.lexicon import Span, data
from agents.knowledge.reading.people import Cast
from agents.knowledge.reading.phrases import interest_named, listed_phrases, own_words, thing_named
from agents.knowledge.reading.senses import is_a_pastime
from agents.knowledge.reading.stances import AGAINST, Passage, Stance, passages
from agents.knowledge.reading.text import Text
from agents.knowledge.reading.wanted import wanted_thing

PRONOUN_REACH = 20  # words between "it" and what it stands for


@dataclass(frozen=True)
class Mention:
    kind: Literal["interest", "wanted", "avoid", "owned"]
    topic: str
    span: Span


def read_topics(text: Text, cast: Cast, known: Profile, *, awaited: bool) -> Profile:
    mentions = list(_set_phrases(text, cast))
    parts = passages(text, cast)
    for passage in parts:
        if passage.stance is Stance.RETRACTS:
            _retract(text, mentions, passage.span)
        else:
            mentions += _mentions(text, passage, awaited)
    mentions = [*_with_grievances(text, parts, mentions), *_liked_again(text, cast)]
    mentions.sort(key=lambda mention: mention.span.start)

    def topics(*kinds: str, without: tuple[str, ...] = ()) -> tuple[str, ...]:
        found = (mention.topic for mention in mentions if mention.kind in kinds)
        return tuple(topic for topic in dict.fromkeys(found) if topic not in without)[:MAX_TOPICS]

    # Owning a guitar is no reason to drop the guitar as an interest.
    kept = tuple(key for key in (*topics("interest"), *known.interests) if key not in known.wanted)
    pastimes = tuple(key for key in kept if key not in data("things")["products"])
    avoid = tuple(dict.fromkeys(topics("avoid") + topics("owned", without=pastimes)))[:MAX_TOPICS]
    interests = topics("interest", "wanted", without=avoid)
    wanted = tuple(topic for topic in topics("wanted") if topic in interests)
    return Profile(interests=interests, wanted=wanted, avoid=avoid)


def _set_phrases(text: Text, cast: Cast) -> Iterator[Mention]:
    """Facts such as "vegan" and "has everything", which need no cue."""
    for span in text.find("has_everything"):
        text.claim(span)
        yield Mention("interest", vocabulary.HAS_EVERYTHING, span)
    for condition in data("conditions"):
        for span in filter(text.is_free, text.matches(whole_words(condition["said"]))):
            denial = text.before(span.start, "denied")
            text.claim(Span(denial.start if denial else span.start, span.end))
            if not denial and not _is_anothers(text, cast, span):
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


def _with_grievances(text: Text, parts: list[Passage], mentions: list[Mention]) -> list[Mention]:
    """A grievance outweighs a mere mention, but not a liking or a ban in so many words."""
    settled = [part.span for part in parts if part.stance in (Stance.LIKES, Stance.ASIDE)]
    settled += [mention.span for mention in mentions if mention.kind != "interest"]
    for span, key in grievances(text, [part.span for part in parts if part.stance is Stance.WANTS]):
        if not any(span.start in other for other in settled):
            mentions = [each for each in mentions if each.span.end != span.end]
            mentions.append(Mention("avoid", key, span))
    return mentions


def _liked_again(text: Text, cast: Cast) -> Iterator[Mention]:
    """As in "I know nothing about fishing, but he loves it"."""
    for cue in text.find("liked_again"):
        if not cast.is_about_another(text, cue.start):
            for span, key in text.pastimes_in(_lead_up(text, cue))[-1:]:
                yield Mention("interest", key, span)


def _lead_up(text: Text, cue: Span) -> Span:
    return Span(max(text.sentence(cue.start).start, cue.start - PRONOUN_REACH), cue.start)


def _retract(text: Text, mentions: list[Mention], cue: Span) -> None:
    """Rule out whatever the sentence named last."""
    earlier = _lead_up(text, cue)
    named = [
        Mention("avoid", key, span)
        for lexicon in (vocabulary.things(), vocabulary.interest_words())
        for span, key in lexicon.find(text.words, earlier)
        if text.is_free(span) and not text.is_grammar(span)
    ]
    named += [replace(each, kind="avoid") for each in mentions if each.span.start in earlier]
    if last := max(named, key=lambda mention: mention.span.end, default=None):
        mentions[:] = [each for each in mentions if each.span.end != last.span.end]
        mentions.append(last)


def _mentions(text: Text, passage: Passage, awaited: bool) -> Iterator[Mention]:
    stance = passage.stance
    if stance in AGAINST:
        yield from _ruled_out(text, passage)
    elif stance is not Stance.ASIDE:
        if stance is Stance.NEUTRAL and awaited:
            passage = replace(passage, stance=Stance.LIKES)
        named = list(_named(text, passage))
        yield from named
        owned = {place for each in named if each.kind == "owned" for place in each.span}
        for span, key in text.pastimes_in(passage.span):
            is_meant = passage.stance is Stance.LIKES or is_a_pastime(text, span, passage)
            is_free = text.is_free(span) and owned.isdisjoint(span)
            if is_meant and is_free and not text.is_grammar(span):
                yield Mention("interest", key, span)
        yield from _things_done(text, passage.span)


def _things_done(text: Text, passage: Span) -> Iterator[Mention]:
    """Verbs that stand alone: "she runs and lifts", but not "she runs a shop"."""
    for place in passage:
        span = Span.at(place)
        key = vocabulary.interest_done(text.word(place), text.language)
        opens = place == passage.start or text.before(place, "before_a_verb")
        if key and opens and text.is_free(span) and text.after(span.end, "after_a_verb"):
            yield Mention("interest", key, span)


def _ruled_out(text: Text, passage: Passage) -> Iterator[Mention]:
    is_owned = passage.stance is Stance.OWNS
    is_an_action = text.word(passage.span.start) == "to"  # "I don't want to scare him"
    for index, phrase in enumerate(listed_phrases(text, passage.span)):
        span = phrase.span
        topic = thing_named(text, span) or _disliked_interest(text, span, is_owned)
        if not topic and passage.stance is Stance.NEGATED:
            topic = interest_named(text, Span.at(span.start))
            topic = topic or vocabulary.interest_done(text.word(span.start), text.language)
            if topic and len(span) > 1 and text.word(passage.span.start - 1) == "not":
                topic = own_words(text, span)  # "not golf balls" leaves the rest of golf
        elif not topic and (index == 0 or phrase.is_whole_item) and not is_an_action:
            topic = own_words(text, span)
        if topic:
            yield Mention("owned" if is_owned else "avoid", topic, span)
    # The list may have lost us on the way: "nothing that lights up or makes noise".
    for span, key in vocabulary.things().find(text.words, passage.span):
        if text.before(span.start, "or_else") and text.after(span.end, "end"):
            yield Mention("owned" if is_owned else "avoid", key, span)


def _disliked_interest(text: Text, span: Span, is_owned: bool) -> str | None:
    """The whole interest, unless only a part was named: a PS5 is not gaming, nor Arsenal soccer."""
    if key := vocabulary.interest_names().get(text.words[span.start : span.end]):
        return key
    return None if is_owned or text.is_name(span.start) else interest_named(text, span)


def _named(text: Text, passage: Passage) -> Iterator[Mention]:
    """What a passage names in so many words, beyond the library's own words for interests."""
    stance = passage.stance
    for index, phrase in enumerate(listed_phrases(text, passage.span)):
        span = phrase.span
        thing = thing_named(text, span)
        if stance is Stance.HAS:
            if thing and vocabulary.is_product(thing) and not interest_named(text, span):
                yield Mention("owned", thing, span)
        elif stance in (Stance.WANTS, Stance.NEUTRAL):
            if wanted := wanted_thing(text, span, after_a_cue=stance is Stance.WANTS):
                yield Mention("wanted", wanted, span)
        elif not text.pastimes_in(span) and not text.before(span.end, "leads_to_an_amount"):
            topic = interest_named(text, span)
            is_all_said = index == 0 and not text.pastimes_in(passage.span)
            if not topic and stance is Stance.LIKES and (is_all_said or phrase.is_whole_item):
                topic = thing or own_words(text, span)
            if topic:
                yield Mention("interest", topic, span)
