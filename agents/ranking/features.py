"""What a candidate's words say about it, worked out once for each product."""

import re
from functools import cache, cached_property, lru_cache

from agents.candidates import Candidate
from agents.knowledge.library import Idea, ideas, interests
from agents.profile import MAX_AGE, Gender
from agents.ranking import vocabulary
from agents.ranking.ages import stated_ages
from agents.ranking.vocabulary import Markers
from agents.ranking.words import Hit, Words, key_words, words_of

DESCRIPTION_READ = 1500  # characters: further down, shops talk about themselves
_CLAUSE_END = re.compile(r"[,|(\[;]| [-–—] |\s(?:with|for|con|para|includes?|by|w/)\s", re.I)
_SPANISH = frozenset(("de", "para", "con", "y", "el", "la", "en", "que"))
_ENGLISH = frozenset(("the", "for", "with", "and", "of", "to", "in", "is"))

# The first of these signs that a product shows gives the ages it is made for.
_AUDIENCES = (
    ("adults only", (18, MAX_AGE)),
    ("baby", (0, 2)),
    ("toddler", (1, 4)),
    ("all ages", (6, MAX_AGE)),
    ("child", (3, 11)),
    ("grown-up", (13, MAX_AGE)),
    ("family", (8, MAX_AGE)),
    ("toy", (3, 11)),
)


class Features:
    """Each is worked out when first asked for: most candidates fall at their title."""

    def __init__(self, title: str, description: str, category: str) -> None:
        self._title = title
        self._description = description[:DESCRIPTION_READ]
        self.title = words_of(title)
        self.category = words_of(category)
        self.shelf = words_of(category.rpartition(">")[2])

    @cached_property
    def description(self) -> Words:
        return words_of(self._description)

    @cached_property
    def name(self) -> Words:
        """The start of the title, which says what the thing is before the selling begins."""
        words: Words = ()
        for clause in _CLAUSE_END.split(self._title):
            words += words_of(clause)
            if len(words) >= 3 or vocabulary.kinds().find(words):
                break
        return words

    @cached_property
    def key_words(self) -> frozenset[str]:
        return key_words(" ".join(self.title[:14]))

    @cached_property
    def in_english(self) -> bool:
        words = {*self.title, *self._description[:200].lower().split()}
        return len(words & _ENGLISH) > len(words & _SPANISH)

    @cached_property
    def kind(self) -> str | None:
        """What sort of thing it is. English names end with that, and Spanish ones begin with it."""
        hits = vocabulary.kinds().find(self.name) or vocabulary.kinds().find(self.title)[:1]
        if not hits:
            return None
        if self.in_english or not _SPANISH.intersection(self.title):
            return max(hits, key=lambda hit: (hit.end, -hit.start)).tag
        return min(hits, key=lambda hit: (hit.start, -hit.end)).tag

    @cached_property
    def interest_hits(self) -> list[Hit]:
        """In the title. "Table tennis" is not also tennis."""
        hits = vocabulary.interest_markers().title(self.in_english).find(self.title)
        return [hit for hit in hits if not any(_swallows(other, hit) for other in hits)]

    @cached_property
    def interests(self) -> frozenset[str]:
        return frozenset(hit.tag for hit in self.interest_hits)

    @cached_property
    def shelved_under(self) -> frozenset[str]:
        markers = vocabulary.interest_markers()
        return markers.title(self.in_english).tags(self.shelf) | markers.category.tags(
            self.category
        )

    @cached_property
    def described_as(self) -> frozenset[str]:
        return vocabulary.interest_markers().title(self.in_english).tags(self.description)

    @cached_property
    def traits(self) -> frozenset[str]:
        found = self._marked(vocabulary.traits())
        if any("alcohol" in interests()[key].involves for key in self.interests):
            found |= {"alcohol"}
        return found

    @cached_property
    def signs(self) -> frozenset[str]:
        return self._marked(vocabulary.signs())

    @cached_property
    def is_supply(self) -> bool:
        """A spare part, a refill or a household need. Coming "with refills" doesn't make it one."""
        markers = vocabulary.signs()
        return (
            "never a present" in self.signs
            or "supply" in markers.title(self.in_english).tags(self.name)
            or "supply" in markers.category.tags(self.category)
        )

    @cached_property
    def gender(self) -> Gender | None:
        """Only for what is cut or scented for one: nobody's gender rules out a toy or a tool."""
        female, male = "female" in self.signs, "male" in self.signs
        personal = not self.traits.isdisjoint(("clothing", "jewelry", "cosmetics"))
        if female == male or not (personal or "addressed" in self.signs):
            return None
        return "female" if female else "male"

    @cached_property
    def stated_ages(self) -> tuple[int, int] | None:
        return stated_ages(f"{self._title} | {self._description}")

    @cached_property
    def ages(self) -> tuple[int, int] | None:
        """Whom it would please, which is narrower than "3 and up". None when nothing says."""
        implied = next((ages for sign, ages in _AUDIENCES if sign in self.signs), None)
        if self.stated_ages is None:
            return implied
        low, high = self.stated_ages
        if high < MAX_AGE or low >= 12:
            return low, high
        if low < 3:
            return low, 2 + 2 * low
        if implied and implied[1] == MAX_AGE and (low >= 7 or "all ages" in self.signs):
            return low, MAX_AGE
        return low, min(low + 6, 15)

    def _marked(self, markers: Markers) -> frozenset[str]:
        return (
            markers.title(self.in_english).tags(self.title)
            | markers.category.tags(self.category)
            | markers.description.tags(self.description)
        )


def _swallows(outer: Hit, inner: Hit) -> bool:
    longer = outer.end - outer.start > inner.end - inner.start
    return longer and outer.start <= inner.start and inner.end == outer.end


def features_of(candidate: Candidate) -> Features:
    if idea := idea_of(candidate):
        return idea_features(idea.id)
    return _product_features(candidate.title, candidate.description, candidate.category)


_product_features = lru_cache(maxsize=12_000)(Features)


def idea_of(candidate: Candidate) -> Idea | None:
    return (
        _ideas_by_id().get(candidate.id.removeprefix("idea:")) if candidate.kind == "idea" else None
    )


@cache
def idea_features(idea_id: str) -> Features:
    """Read in English, so that an idea is judged alike in both languages."""
    idea = _ideas_by_id()[idea_id]
    texts = (idea.about.en, idea.search.en, idea.name.es, idea.about.es)
    features = Features(idea.name.en, " ".join(texts), "")
    features.in_english = True
    return features


@cache
def _ideas_by_id() -> dict[str, Idea]:
    return {idea.id: idea for idea in ideas()}
