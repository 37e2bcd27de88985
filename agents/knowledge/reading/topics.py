"""From what a message mentions to the topics of a profile."""

from collections.abc import Iterator, Sequence

from agents.domain.profile import MAX_TOPICS, Profile
from agents.knowledge.reading import vocabulary
from agents.knowledge.reading.lexicon import words_of
from agents.knowledge.reading.mention import Mention, Verdict
from agents.knowledge.reading.needs import conditions_in, needs_in
from agents.knowledge.reading.people import Cast
from agents.knowledge.reading.text import CLAUSE_ENDS, Text
from agents.knowledge.reading.things import things_in

MOST_UNSURE = 2


def mentions_in(text: Text, cast: Cast, *, awaited: bool) -> list[Mention]:
    mentions = list(_suggestions_tapped(text)) if awaited else []
    mentions += [
        *needs_in(text, {place for each in mentions for place in each.span}),
        *conditions_in(text, cast),
    ]
    mentions += things_in(text, cast)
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


def _suggestions_tapped(text: Text) -> Iterator[Mention]:
    """An answer made of the names that we offered means just those."""
    for span, key in vocabulary.interest_names().find(text.words, text.all):
        edges = {text.word(span.start - 1), text.word(span.end)}
        is_disputed = any(tag.span.start < span.start for tag in text.tagged("no", "own"))
        if edges <= CLAUSE_ENDS | {""} and not is_disputed:
            text.claim(span)
            yield Mention("interest", key, span)
