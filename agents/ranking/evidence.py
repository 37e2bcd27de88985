"""How surely a gift is about an interest, from 0 to 1, going by its words."""

from collections.abc import Iterator
from functools import lru_cache

from agents.domain.candidate import Candidate
from agents.domain.words import SMALL_WORDS, Words, has_phrase, key_words, words_of
from agents.knowledge.favourites import favourites
from agents.knowledge.library import Bilingual, Idea
from agents.knowledge.niches import niches
from agents.ranking import word_lists
from agents.ranking.features import Features, features_of, idea_of
from agents.ranking.titles import LONGEST_NAME
from agents.ranking.topics import Topic

_MANY_SENSES = ("thing", "pursuit", "vehicle", "language", "goods")


def belonging(candidate: Candidate, key: str) -> float:
    """How surely a gift is for one of the library's interests."""
    if key in candidate.interests:
        return 1 if candidate.interests[0] == key else 0.75
    if candidate.kind == "idea":
        return 0
    weight = _weigh(features_of(candidate), key, candidate.brand, candidate.query)
    return min(weight + 0.25 * (is_from_live_shop(candidate) and weight > 0), 1)


def is_off_the_shelf(candidate: Candidate) -> bool:
    """From a large shop, by the look of its listing."""
    return candidate.kind == "product" and not features_of(candidate).is_terse


def is_from_live_shop(candidate: Candidate) -> bool:
    """It gives no relevance, but it ranks a vast stock: its first page is rarely stray."""
    return bool(candidate.query) and not candidate.relevance


@lru_cache(maxsize=20_000)
def _weigh(features: Features, key: str, brand: str, query: str) -> float:
    if not (key in features.interests or key in features.shelved_under or features.is_terse):
        return 0
    return min(round(sum(_evidence(features, key, words_of(brand), query)), 2), 1)


def _evidence(features: Features, key: str, brand: Words, query: str) -> Iterator[float]:
    """One stray word proves little: there are drywall trowels, and a raccoon called Rocket."""
    hits = [hit for hit in features.interest_hits if hit.tag == key]
    phrases = {features.title[hit.start : hit.end]: hit for hit in reversed(hits)}
    phrases = {p: hit for p, hit in phrases.items() if p == brand or not has_phrase(brand, p)}
    described = {
        features.description[hit.start : hit.end]
        for hit in features.description_hits
        if hit.tag == key
    }
    name_length = features.heading.subject_length
    in_name = [phrase for phrase, hit in phrases.items() if hit.start < name_length]
    shelved = key in features.shelved_under
    meant_for = features.is_terse and key in features.meant_for
    if in_name or (shelved and features.is_terse):
        yield 0.55
    elif meant_for or (described and (shelved or features.is_terse)):
        yield 0.4
    else:
        yield 0.25 if phrases else 0.15
    prominent = in_name or (described if features.is_terse else ())
    telling = any(_is_telling(phrase, key) for phrase in prominent)
    if meant_for or telling:
        yield 0.2
    if features.is_terse and in_name and (telling or key in features.gear_for):
        yield 0.25  # a short name has no room for stray words
    yield 0.1 * min(max(len(described.union(phrases)) - 1, 0), 2)
    if shelved:
        yield 0.25
    is_its_theme = bool(in_name) and key in word_lists.people().childrens_interests
    if described or meant_for or is_its_theme or not features.description:
        yield 0.1
    searched = key_words(query)
    if in_name and len(searched) > 1 and searched.issubset(features.title):
        yield 0.1


def _is_telling(phrase: Words, key: str) -> bool:
    is_named = len(phrase) > 1 or key in word_lists.interest_names().tags(phrase)
    return is_named and "vague" not in word_lists.signs().english.whole(phrase)


def aboutness(candidate: Candidate, topic: Topic) -> float:
    """How surely a gift is about a favourite, a niche or a name, and not only its interest."""
    features, idea = features_of(candidate), idea_of(candidate)
    if topic.own in niches() and idea:
        return float(topic.own in idea.interests or idea.id in niches()[topic.own].also)
    if not (idea or features.is_terse or _is_a_gift_for_such(features, topic)):
        return 0
    if topic.own in features.favourites:
        opening = word_lists.favourite_names().tags(features.title[:LONGEST_NAME])
        return 1 if idea or topic.own in opening else 0.85
    if topic.own in favourites():
        return 0
    if topic.own in niches():
        niche = niches()[topic.own]
        names = (topic.label, niche.name.en, niche.name.es)
        return max(_named_in(candidate, name, niche.interest) for name in names)
    if idea and len(key_words(topic.name)) == 1 and topic.sort in _MANY_SENSES:
        return 0  # "races" are in the names of ideas for runners and for drivers
    return _named_in(candidate, topic.name, topic.key)


def _is_a_gift_for_such(features: Features, topic: Topic) -> bool:
    """An AC/DC air pump is not for the band's fans, nor a sushi dice game for a lover of sushi."""
    purpose = word_lists.purposes().get(features.kind or "")
    if topic.sort in ("food", "snack", "drink", "cuisine"):
        return purpose in ("taste", "read", "make") or "kitchen" in features.traits
    if topic.sort in ("musician", "author", "artist", "athlete", "figure", "place", "subject"):
        return purpose not in (None, "use") or word_lists.is_merchandise(features.kind)
    return True


def _named_in(candidate: Candidate, name: str, interest: str | None) -> float:
    """A name in a long title may be a brand, a color or another sense of the word."""
    features, phrase = features_of(candidate), words_of(name)
    if candidate.kind == "idea" and not candidate.interests:
        return 0  # a rose to plant in someone's memory is not for any lover of roses
    if candidate.kind == "idea" or features.is_terse:
        return mention(candidate, name)
    if not has_phrase(features.heading.name, phrase) or has_phrase(
        words_of(candidate.brand), phrase
    ):
        return 0
    filed = features.interests | features.shelved_under
    is_borne_out = len(phrase) > 1 or interest in filed or not (filed or features.category)
    return 0.9 if is_borne_out else 0


def is_one_of(candidate: Candidate, searches: Bilingual[tuple[str, ...]]) -> bool:
    """Whether a product is by name the very thing that one of the searches asks for."""
    features = features_of(candidate)
    opening = features.title[:LONGEST_NAME]
    for search in (*searches.en, *searches.es):
        thing = tuple(word for word in words_of(search) if word not in SMALL_WORDS)[-2:]
        is_named = features.is_terse or has_phrase(opening, thing)
        if len(thing) > 1 and is_named and key_words(search).issubset(opening):
            return True
    return False


def mention(candidate: Candidate, label: str) -> float:
    """How surely a gift is about something that the library doesn't know."""
    words, features = key_words(label), features_of(candidate)
    if not words:
        return 0
    if words.issubset(features.heading.name) or (
        (idea := idea_of(candidate)) and words <= _idea_words(idea)
    ):
        return 0.9
    return 0.7 if has_phrase(features.title, words_of(label)) else 0


def _idea_words(idea: Idea) -> frozenset[str]:
    return key_words(f"{idea.name.en} {idea.name.es} {idea.search.en} {idea.search.es}")
