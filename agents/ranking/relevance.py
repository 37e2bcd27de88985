"""What ties a gift to this person. With no tie it is filler, however good a product it is."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal

from agents.domain.brief import Brief
from agents.domain.candidate import Candidate
from agents.domain.ports import Embedder
from agents.domain.words import Lexicon, key_words, words_of
from agents.knowledge.favourites import broad_interest, favourites
from agents.knowledge.gift_kinds import gift_kinds
from agents.knowledge.niches import NamedIdea, niches
from agents.knowledge.situations import situations
from agents.ranking import word_lists
from agents.ranking.circumstances import circumstances_of, guiding, is_a_hard_time, is_listed_for
from agents.ranking.evidence import aboutness, belonging, is_one_of
from agents.ranking.features import Features, features_of, features_of_text, idea_of
from agents.ranking.particulars import Particulars, particulars_of
from agents.ranking.placing import pursuits_in
from agents.ranking.queries import all_queries, general_queries, library_queries
from agents.ranking.recipient import Recipient, recipient_of
from agents.ranking.steering import wished_kinds, wishes_met
from agents.ranking.topics import Topic, topics_of

FLOOR = 0.7
PLAINLY = 0.9
BY_NAME = 0.85
SCHOOL_AGE = 5
_ONE_OF_A_KIND = ("musician", "author", "screen", "video game", "team", "athlete", "artist")
_EQUIPMENT = ("gear", "upgrade", "fix", "supply", "wear")


@dataclass(frozen=True)
class Tie:
    how: Literal[
        "wanted", "interest", "wider", "near", "need", "detail", "kind", "situation", "age",
        "search",
    ]  # fmt: skip
    subject: str  # one of the profile's interests, a situation or a kind of gift
    strength: float  # from FLOOR to 1
    key: str | None = None  # the library's interest that the subject is, or is part of
    name: str = ""  # of the interest, where the subject is only the user's way of saying it
    is_expert: bool = False
    is_a_guess: bool = False  # it rests on a name that could be anything, or on a wider interest

    @property
    def about(self) -> str:
        return self.name or self.subject


class Relevance:
    """Finds the ties for one brief."""

    def __init__(self, brief: Brief, embedder: Embedder | None) -> None:
        self._brief = brief
        self._embedder = embedder
        self.person = recipient_of(brief)
        self.topics = topics_of(brief, embedder)
        self.needs = circumstances_of(brief)
        self.kinds = () if brief.wanted else wished_kinds(brief)
        is_guided = bool(self.topics or guiding(brief) or self.kinds)
        # Whatever a baby is said to love, what suits it is mostly a matter of age.
        self.is_open = not brief.wanted and (not is_guided or self.person.age < 2)
        # Few pursuits have gifts for the very young, and no library has every child's cartoon, so
        # gifts for their age make up the set. So do those of broad appeal, in easy times.
        is_unplaced = self.person.is_child and not any(topic.key for topic in self.topics)
        has_few = all(topic.is_narrower and not topic.key for topic in self.topics)
        is_easy = has_few and (self.person.is_minor or not is_a_hard_time(brief))
        by_age = (self.person.age < SCHOOL_AGE or is_unplaced or is_easy) and not brief.wanted
        self.situations = self.person.situations if self.is_open or by_age else ()

    @cached_property
    def particulars(self) -> Particulars:
        return particulars_of(self._brief, self.topics, self._embedder)

    def ties(self, candidate: Candidate) -> list[Tie]:
        """Strongest first. Being near an interest counts only when nothing is closer."""
        ties = [tie for topic in self.topics if (tie := self._direct(candidate, topic))]
        ties += [tie for key in self.needs if (tie := _for_need(candidate, key))]
        if not ties and (tie := self._for_a_detail(candidate)):
            ties = [tie]
        if not ties:
            ties = [tie for key in self.kinds if (tie := _of_kind(candidate, key))][:1]
        if not ties:
            ties = [tie for topic in self.topics if (tie := self._near(candidate, topic))][:1]
        if not ties and (tie := self._general(candidate) or self._searched_for(candidate)):
            ties = [tie]
        closest = [tie for tie in ties if tie.how != "wider"] or ties[:1]
        return sorted(closest, key=lambda tie: -tie.strength)

    def _direct(self, candidate: Candidate, topic: Topic) -> Tie | None:
        if topic.wanted:
            is_niche = self._is_for_a_hobby(candidate, topic)
            if is_niche:
                return None
            tie = _as_wanted(candidate, topic.label, self._brief.said)
            return tie or _on_its_theme(candidate, topic.label)
        tie = _to_interest(topic)
        if isinstance(idea_of(candidate), NamedIdea):
            return (
                self._by_name(candidate, topic, tie) if topic.label in candidate.interests else None
            )
        if not topic.is_narrower:
            strength = belonging(candidate, topic.key or "")
            return _to_interest(topic, strength) if strength >= FLOOR else None
        if (strength := aboutness(candidate, topic)) >= FLOOR:
            return replace(tie, strength=strength, key=None)
        return _as_wider(candidate, topic, tie)

    def _by_name(self, candidate: Candidate, topic: Topic, tie: Tie) -> Tie:
        """A niche has better ideas of its own, unless none is of the kind that was wished for."""
        if topic.own in niches():
            return replace(tie, strength=FLOOR, is_a_guess=not wishes_met(candidate, self._brief))
        strength = FLOOR if topic.sort in ("pursuit", "thing") else BY_NAME
        return replace(tie, strength=strength, is_a_guess=topic.sort == "thing" and not topic.own)

    def _is_for_a_hobby(self, candidate: Candidate, topic: Topic) -> bool:
        """Asking for a backpack is not asking for the one that carries a drone."""
        idea = idea_of(candidate)
        if not idea or idea.suits:
            return False
        if not idea.interests:  # made for some situation, like the laptop that a cat may scratch
            return not any(is_listed_for(candidate, key) for key in self.needs)
        theirs = features_of_text(topic.label).interests.union(
            filter(None, (other.key for other in self.topics)), word_lists.people().everyday
        )
        return idea.interests[0] not in theirs

    def _for_a_detail(self, candidate: Candidate) -> Tie | None:
        """A needle threader, for a quilter who is always asking to have her needles threaded."""
        idea = idea_of(candidate)
        if not idea or self._brief.wanted or idea.id not in self.particulars.nearest:
            return None
        filed = {key for own in idea.interests for key in (own, _interest_of(own))}
        for topic in self.topics:
            if shared := filed.intersection((topic.key, *topic.near, *pursuits_in(topic.label))):
                return Tie("detail", "", 1, key=min(shared))
        if filed.isdisjoint(self._pursuits_named):
            return Tie("detail", "", 1)
        # It is named, and yet no liking. With none found, meaning can tell if it was overlooked.
        is_weighed = not self.topics and self.particulars.is_by_meaning
        return Tie("detail", "", 1, is_a_guess=True) if is_weighed else None

    @cached_property
    def _pursuits_named(self) -> frozenset[str]:
        return frozenset().union(*map(pursuits_in, self._brief.said))

    def _near(self, candidate: Candidate, topic: Topic) -> Tie | None:
        if topic.key and candidate.kind == "product":
            return None  # an idea is chosen for its interest, but a product merely mentions it
        idea = idea_of(candidate)
        if topic.is_narrower and (not idea or idea.role in _EQUIPMENT):
            return None  # another pursuit's gear is of no use in this one
        for place, key in enumerate(topic.near):
            if belonging(candidate, key) == 1:
                return Tie("near", topic.label, max(1 - 0.1 * place, FLOOR), name=topic.name)
        return None

    def _general(self, candidate: Candidate) -> Tie | None:
        if idea := idea_of(candidate):
            situation = next((one for one in self.situations if one in idea.suits), None)
            if situation and not self.is_open:
                return Tie("age", situation, FLOOR)
            return situation and Tie("situation", situation, 0.8 if situation == "anyone" else 1)
        if self.is_open and self._is_safe_present(features_of(candidate)):
            return Tie("situation", self.situations[-1], 0.8 if self.person.is_minor else FLOOR)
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
        phrases, kinds = _safe_presents(self.person)
        heading = features.heading
        named = any(heading.is_head(hit, heading.name) for hit in phrases.find(heading.name))
        if named or not features.is_terse:
            return named
        is_liked = not features.shelved_under.isdisjoint(word_lists.people().widely_liked)
        return features.kind in kinds or (is_liked and not self.person.is_minor)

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


@lru_cache(maxsize=256)
def _to_interest(topic: Topic, strength: float = 0) -> Tie:
    return Tie("interest", topic.label, strength, topic.key, topic.name, topic.is_expert)


def _interest_of(key: str) -> str:
    return (niches()[key].interest or key) if key in niches() else broad_interest(key)


def _as_wider(candidate: Candidate, topic: Topic, tie: Tie) -> Tie | None:
    """Something about animals at large may please a lover of sloths, but never a lion."""
    features = features_of(candidate)
    if not topic.key or features.favourites:
        return None
    if candidate.kind == "idea":
        belongs, is_a_guess = topic.key in candidate.interests[:1], topic.sort in _ONE_OF_A_KIND
    else:
        is_trusted = topic.own in favourites() or features.is_terse
        belongs = is_trusted and belonging(candidate, topic.key) >= PLAINLY
        is_a_guess = not features.is_terse
    wider = replace(tie, how="wider", strength=0.75, name=topic.key, is_a_guess=is_a_guess)
    return wider if belongs else None


def _for_need(candidate: Candidate, key: str) -> Tie | None:
    situation = situations()[key]
    if idea := idea_of(candidate):
        if idea.id in situation.gifts:
            return Tie("need", key, _by_place(list(situation.gifts).index(idea.id)))
        return Tie("need", key, 0.75) if key in idea.suits else None
    return Tie("need", key, 0.85) if is_one_of(candidate, situation.queries) else None


def _of_kind(candidate: Candidate, key: str) -> Tie | None:
    kind = gift_kinds()[key]
    if idea := idea_of(candidate):
        is_listed = idea.id in kind.gifts
        return Tie("kind", key, _by_place(kind.gifts.index(idea.id))) if is_listed else None
    return Tie("kind", key, 0.8) if is_one_of(candidate, kind.queries) else None


def _by_place(place: int) -> float:
    return max(1 - 0.04 * place, 0.75)


def _as_wanted(candidate: Candidate, label: str, said: tuple[str, ...]) -> Tie | None:
    """A laptop, and not a laptop sleeve, a stand for one or a toy one."""
    words, asked = key_words(label), features_of_text(label)
    features, kind = features_of(candidate), asked.heading.kind
    # A shop files its beanies under "Accessories", but a short title says what the thing is.
    judged = features_of_text(candidate.title) if len(features.title) <= 4 else features
    if not words or (judged.is_a("accessory") and not asked.is_a("accessory")):
        return None
    idea = idea_of(candidate)
    is_for_show = idea is not None and idea.role in ("display", "keepsake")
    if is_for_show and word_lists.purposes().get(kind or "") == "use":
        return None  # a phone, framed in pieces
    if kind is None:
        names = (features.heading.name, words_of(idea.name.es)[:4] if idea else ())
        return Tie("wanted", label, 1) if any(map(words.issubset, names)) else None
    if idea and idea.role != "read" and kind not in word_lists.kinds().tags(features.title):
        return None  # only its search words say "guitar"
    if features.kind != kind or (features.says("toy") and word_lists.purposes()[kind] == "use"):
        return None
    # Earbuds are the same sort of thing as headphones, but not what was asked for.
    exact = words.issubset((*features.title, *features.shelf, *features.description))
    exact = exact or any(key_words(one).intersection(features.heading.name[-1:]) for one in said)
    return Tie("wanted" if exact else "near", label, 1)


def _on_its_theme(candidate: Candidate, label: str) -> Tie | None:
    """Where there is no unicorn night light, another unicorn will do."""
    themes = set(word_lists.people().childrens_interests).intersection(
        features_of_text(label).interests
    )
    is_named = not key_words(label).isdisjoint(features_of(candidate).title)
    shares_one = not themes.isdisjoint(features_of(candidate).interests)
    return Tie("near", label, 1) if is_named and shares_one else None
