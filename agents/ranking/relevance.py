"""What ties a gift to this person. With no tie it is filler, however good a product it is."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from agents.brief import Brief
from agents.candidates import Candidate
from agents.knowledge.library import Idea
from agents.products import Embedder
from agents.ranking import vocabulary
from agents.ranking.features import Features, features_of, features_of_text, idea_of
from agents.ranking.queries import all_queries, general_queries, library_queries
from agents.ranking.recipient import HAS_EVERYTHING, Recipient, recipient_of
from agents.ranking.topics import Topic, topics_of
from agents.ranking.words import Lexicon, Words, has_phrase, key_words, words_of

FLOOR = 0.7
SCHOOL_AGE = 5


@dataclass(frozen=True)
class Tie:
    how: Literal["wanted", "interest", "near", "situation", "age", "search"]
    subject: str  # one of the profile's interests, or a situation
    strength: float  # from FLOOR to 1
    key: str | None = None  # the library's interest that the subject is


class Relevance:
    """Finds the ties for one brief."""

    def __init__(self, brief: Brief, embedder: Embedder | None) -> None:
        self._brief = brief
        self._person = recipient_of(brief)
        self.topics = topics_of(brief, embedder)
        # Whatever a baby is said to love, what suits it is mostly a matter of age.
        self.is_open = not brief.wanted and (
            not self.topics or HAS_EVERYTHING in brief.interests or self._person.age < 3
        )
        # Few pursuits have gifts for the very young, so those for their age make up the set.
        is_young = self._person.age < SCHOOL_AGE and not brief.wanted
        self.situations = self._person.situations if self.is_open or is_young else ()

    def ties(self, candidate: Candidate) -> list[Tie]:
        """Strongest first. Being near an interest counts only when nothing is closer."""
        ties = [tie for topic in self.topics if (tie := self._direct(candidate, topic))]
        if not ties:
            ties = [tie for topic in self.topics if (tie := self._near(candidate, topic))][:1]
        if not ties and (tie := self._general(candidate) or self._searched_for(candidate)):
            ties = [tie]
        return sorted(ties, key=lambda tie: -tie.strength)

    def _direct(self, candidate: Candidate, topic: Topic) -> Tie | None:
        if topic.wanted:
            return (
                None
                if self._is_for_a_hobby(candidate, topic)
                else _as_wanted(candidate, topic.label)
            )
        if topic.key:
            strength = _belonging(candidate, topic.key)
        else:
            strength = _mention(candidate, topic.label)
        if topic.is_narrower and _mention(candidate, topic.label):
            strength = 1
        elif topic.is_narrower:
            strength = min(strength, 0.85)
        return Tie("interest", topic.label, strength, topic.key) if strength >= FLOOR else None

    def _is_for_a_hobby(self, candidate: Candidate, topic: Topic) -> bool:
        """Asking for a backpack is not asking for the one that carries a drone."""
        idea = idea_of(candidate)
        if not idea or idea.suits:
            return False
        theirs = features_of_text(topic.label).interests.union(
            self._brief.interests, vocabulary.people().everyday
        )
        return idea.interests[0] not in theirs

    def _near(self, candidate: Candidate, topic: Topic) -> Tie | None:
        if topic.key and candidate.kind == "product":
            return None  # an idea is chosen for its interest, but a product merely mentions it
        for place, key in enumerate(topic.near):
            if _belonging(candidate, key) == 1:
                return Tie("near", topic.label, max(1 - 0.1 * place, FLOOR))
        return None

    def _general(self, candidate: Candidate) -> Tie | None:
        situations = self._person.situations
        if idea := idea_of(candidate):
            situation = next((one for one in self.situations if one in idea.suits), None)
            if situation and not self.is_open:
                return Tie("age", situation, FLOOR)
            return situation and Tie("situation", situation, 0.8 if situation == "anyone" else 1)
        if self.is_open and self._is_safe_present(features_of(candidate)):
            return Tie("situation", situations[-1], 0.8 if self._person.is_minor else FLOOR)
        return None

    def _searched_for(self, candidate: Candidate) -> Tie | None:
        """A model's own search may know better than the library, if this is what it asked for."""
        words = key_words(candidate.query)
        if self._brief.wanted or len(words) < 2 or not words.issubset(features_of(candidate).title):
            return None
        is_ours = candidate.query in library_queries() or candidate.query in self._own_queries
        return None if is_ours else Tie("search", "", FLOOR)

    def _is_safe_present(self, features: Features) -> bool:
        """A small shop's "Vanilla candle" needn't say "scented" to be the sort of thing meant."""
        phrases, kinds = _safe_presents(self._person)
        heading = features.heading
        named = any(heading.is_head(hit, heading.name) for hit in phrases.find(heading.name))
        return named or (features.is_terse and features.kind in kinds)

    @cached_property
    def _own_queries(self) -> frozenset[str]:
        languages = (self._brief.model_copy(update={"language": code}) for code in ("en", "es"))
        return frozenset().union(*map(all_queries, languages))


@lru_cache(maxsize=256)
def _safe_presents(person: Recipient) -> tuple[Lexicon, frozenset[str]]:
    """The searches made when no interest is known, and the sorts of thing that they name."""
    queries = general_queries(person, "en")
    kinds = frozenset(filter(None, (features_of_text(query).kind for query in queries)))
    return Lexicon({"safe": queries + general_queries(person, "es")}), kinds


def _belonging(candidate: Candidate, key: str) -> float:
    """How surely a gift is for one of the library's interests."""
    if key in candidate.interests:
        return 1 if candidate.interests[0] == key else 0.75
    if candidate.kind == "idea":
        return 0
    weight = _weigh(features_of(candidate), key, candidate.brand, candidate.query)
    # A live shop gives no relevance, but it ranks a vast stock: its first page is rarely stray.
    from_live_shop = bool(candidate.query) and not candidate.relevance
    return min(weight + 0.25 * (from_live_shop and weight > 0), 1)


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
    telling = [
        p for p in in_name or (described if features.is_terse else ()) if _is_telling(p, key)
    ]
    if meant_for or telling:
        yield 0.2
    if features.is_terse and in_name and (telling or key in features.gear_for):
        yield 0.25  # a short name has no room for stray words
    yield 0.1 * min(max(len(described.union(phrases)) - 1, 0), 2)
    if shelved:
        yield 0.25
    if described or meant_for or not features.description:
        yield 0.1
    searched = key_words(query)
    if in_name and len(searched) > 1 and searched.issubset(features.title):
        yield 0.1


def _is_telling(phrase: Words, key: str) -> bool:
    is_named = len(phrase) > 1 or key in vocabulary.interest_names().tags(phrase)
    return is_named and "vague" not in vocabulary.signs().english.whole(phrase)


def _mention(candidate: Candidate, label: str) -> float:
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


def _as_wanted(candidate: Candidate, label: str) -> Tie | None:
    """A laptop, and not a laptop sleeve, a stand for one or a toy one."""
    words, asked = key_words(label), features_of_text(label)
    features, kind = features_of(candidate), asked.heading.kind
    if not words or (features.is_a("accessory") and not asked.is_a("accessory")):
        return None
    if kind is None:
        idea = idea_of(candidate)
        names = (features.heading.name, words_of(idea.name.es)[:4] if idea else ())
        return Tie("wanted", label, 1) if any(map(words.issubset, names)) else None
    if features.kind != kind or (features.says("toy") and vocabulary.purposes()[kind] == "use"):
        return None
    # Earbuds are the same sort of thing as headphones, but not what was asked for.
    exact = words.issubset((*features.title, *features.shelf, *features.description))
    return Tie("wanted" if exact else "near", label, 1)
