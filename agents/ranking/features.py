"""What a candidate's words say about it, worked out once for each product."""

import re
from functools import cache, cached_property, lru_cache

from agents.domain.candidate import Candidate
from agents.domain.profile import MAX_AGE, Gender
from agents.domain.words import SMALL_WORDS, Hit, Words, likelier_language, words_of
from agents.knowledge.favourites import favourites
from agents.knowledge.library import Idea, ideas_by_id, interests
from agents.knowledge.niches import named_ideas
from agents.ranking import word_lists
from agents.ranking.ages import Ages, puzzle_ages, stated_ages
from agents.ranking.titles import Title
from agents.ranking.word_lists import Markers

DESCRIPTION_READ = 1500  # characters: further down, shops talk about themselves
LONGEST_PLACEHOLDER = 2  # characters: a category such as "-" or "NA"
OPENING = 30  # words of a description
_IN_BULK = re.compile(
    r"\b(?:pack of 1|(?:pack|set|box) of [2-9])\d\b|\b\d\d+[ -]?(?:pack|pk|yards|unidades)\b"
    r"|^\S* ?[2-9]\d+ ?pcs",
    re.I,
)
_MANY_PIECES = ("puzzle", "building set", "pencils", "paint set", "craft kit", "sampler")
_SLOWLY_OUTGROWN = ("plush", "puppet")

_CHILDHOOD = (3, 11)
_SCHOOL_YEARS = (6, 13)
# The first of these signs that a product shows gives the ages it is made for.
_AUDIENCES = (
    ("adults only", (18, MAX_AGE)),
    ("pet", (12, MAX_AGE)),
    ("advanced", (12, MAX_AGE)),
    ("newborn", (0, 0)),
    ("baby", (0, 2)),
    ("toddler", (1, 4)),
    ("child", _CHILDHOOD),
    ("grown-up", (13, MAX_AGE)),
    ("family", (8, MAX_AGE)),
    ("toy", _CHILDHOOD),
    ("any age", (6, MAX_AGE)),
)


class Features:
    """Each is worked out when first asked for: most candidates fall at their title."""

    def __init__(self, title: str, description: str = "", category: str = "") -> None:
        self._text = title
        self._description = description[:DESCRIPTION_READ]
        self._category = category
        language = likelier_language([*set(f"{title} {description[:200]}".lower().split())])
        self.in_english = language == "en"
        self.heading = Title(title, language or "en")
        self.title = self.heading.words

    @cached_property
    def description(self) -> Words:
        return words_of(self._description)

    @cached_property
    def category(self) -> Words:
        return words_of(self._category)

    @cached_property
    def shelf(self) -> Words:
        """The narrowest category. A whole department says too little about the thing itself."""
        department, _, shelf = self._category.rpartition(">")
        return words_of(shelf) if department or "&" not in shelf else ()

    @cached_property
    def key_words(self) -> frozenset[str]:
        return frozenset(self.title[:14]) - SMALL_WORDS

    @cached_property
    def kind(self) -> str | None:
        """What sort of thing it is, if that is a known sort of present."""
        if self.category[:1] in (("book",), ("libro",)):
            return "book"
        if "shirt" in self.title:  # its title is mostly the slogan
            return "shirt"
        if self.heading.kind:
            return self.heading.kind
        on_shelf = Title(" ".join(self.shelf), "en").kind
        if on_shelf in word_lists.kinds().tags(self.title):
            return on_shelf
        return self.heading.likely_kind or on_shelf

    @property
    def names_its_kind(self) -> bool:
        """Shops misfile things, so a kind that only the category gives is less sure."""
        by_name = self.kind == "book" or self.kind in word_lists.kinds().tags(self.title)
        return self.kind is not None and (by_name or self.is_terse)

    @property
    def is_particular(self) -> bool:
        """Only at the start: further on, a title lists every occasion it might be bought for."""
        return "particular" in word_lists.signs().english.tags(self.title[:10])

    @property
    def is_terse(self) -> bool:
        """A small shop calls a bicycle "Echo", and leaves the rest to its description."""
        return len(self.title) <= 6 and ">" not in self._category

    @cached_property
    def interest_hits(self) -> list[Hit]:
        """In the title. "Table tennis" is not also tennis."""
        hits = word_lists.interest_markers().title(self.in_english).find(self.title)
        return [hit for hit in hits if not any(_swallows(other, hit) for other in hits)]

    @cached_property
    def interests(self) -> frozenset[str]:
        return frozenset(hit.tag for hit in self.interest_hits)

    @cached_property
    def favourites(self) -> frozenset[str]:
        """Those that its title names. The Lion King is no lion, nor a Ninja Turtle a turtle."""
        hits = word_lists.favourite_names().find(self.title)
        whole = (hit for hit in hits if not any(_contains(other, hit) for other in hits))
        return frozenset(hit.tag for hit in whole if hit.tag)

    @cached_property
    def gear_for(self) -> frozenset[str]:
        """The interests whose own word is what the thing is: a french press, a putting mat."""
        name = self.heading.name
        in_name = (hit for hit in self.interest_hits if hit.end <= len(name))
        return frozenset(hit.tag for hit in in_name if self.heading.is_head(hit, name))

    @cached_property
    def shelved_under(self) -> frozenset[str]:
        markers = word_lists.interest_markers()
        # A level such as "Coffee, Tea & Espresso" doesn't say which of them this is.
        aisles = [words_of(level) for level in self._category.split(">") if "&" not in level]
        named = map(markers.title(self.in_english).tags, (self.shelf, *aisles))
        whole = markers.shelf.whole(self.shelf) if self.is_terse else ()
        return markers.category.tags(self.category).union(whole, *named)

    @cached_property
    def description_hits(self) -> list[Hit]:
        return word_lists.interest_markers().title(self.in_english).find(self.description)

    @cached_property
    def meant_for(self) -> frozenset[str]:
        """The interests that its description opens by offering it to: "for cooks and bakers"."""
        opening = self.description[:OPENING]
        return frozenset(
            hit.tag
            for hit in word_lists.interest_names().find(opening)
            if not {"for", "para"}.isdisjoint(opening[max(hit.start - 4, 0) : hit.start])
        )

    @cached_property
    def traits(self) -> frozenset[str]:
        found = self._marked(word_lists.traits())
        if any("alcohol" in interests()[key].involves for key in self.interests):
            found |= {"alcohol"}
        return found

    @cached_property
    def signs(self) -> frozenset[str]:
        return self._marked(word_lists.signs())

    @cached_property
    def is_supply(self) -> bool:
        """A spare part, a refill or a household need, rather than a present."""
        in_name = word_lists.signs().title(self.in_english).tags(self.heading.name)
        if "never a present" in self.signs or "spare" in in_name or self.is_a("supply"):
            return True
        return self.kind not in _MANY_PIECES and bool(_IN_BULK.search(self._text))

    def is_a(self, sign: str) -> bool:
        """Whether the sign is what the thing is: a "battery lantern" is no battery."""
        markers, name = word_lists.signs(), self.heading.name
        lexicon = markers.title(self.in_english)
        is_plain = self.heading.kind or self.gear_for
        return (
            sign in markers.category.tags(self.category)
            or (sign in lexicon.tags(self.shelf) and not word_lists.kinds().find(self.shelf))
            or any(
                hit.tag == sign and (self.heading.is_head(hit, name) or not is_plain)
                for hit in lexicon.find(name)
            )
        )

    @property
    def is_personal(self) -> bool:
        return not self.traits.isdisjoint(("clothing", "jewelry", "cosmetics"))

    @cached_property
    def gender(self) -> Gender | None:
        """Only for what is cut or scented for one: nobody's gender rules out a toy or a tool."""
        if not (self.is_personal or "addressed" in self.signs):
            return None
        signs = self.signs
        if signs.isdisjoint(("female", "male")):
            signs = word_lists.signs().title(self.in_english).tags(self.description[:OPENING])
        female, male = "female" in signs, "male" in signs
        return None if female == male else "female" if female else "male"

    @cached_property
    def addressees(self) -> frozenset[str]:
        """Whom it is inscribed to: a "Best Friend Necklace", a "World's Best Dad Mug"."""
        if not word_lists.may_be_inscribed(self.kind):
            return frozenset()
        return word_lists.addressees().tags(self.heading.name)

    @cached_property
    def stated_ages(self) -> Ages | None:
        return stated_ages(f"{self._text} | {self._description}")

    @cached_property
    def ages(self) -> Ages | None:
        """Whom it would please, which is narrower than "3 and up". None when nothing says."""
        ages = self._ages_as_sold()
        if ages and self.kind in _SLOWLY_OUTGROWN and ages[1] < 8 and not self.says("baby"):
            return ages[0], 8
        return ages

    def _ages_as_sold(self) -> Ages | None:
        implied = self._implied_ages()
        if self.stated_ages is None:
            is_hard = implied == _CHILDHOOD and "school age" in self.signs
            return _SCHOOL_YEARS if is_hard else implied
        low, high = self.stated_ages
        if high < MAX_AGE or low >= 12:
            return low, high
        if low < 3:
            return low, 2 + 2 * low
        if implied is None or implied == _CHILDHOOD or (implied[1] == MAX_AGE and low < 6):
            return low, min(low + 6, 15)
        return low, max(implied[1], low + 1)

    def _implied_ages(self) -> Ages | None:
        signs = self.signs
        if self.kind == "puzzle" and (ages := puzzle_ages(self._text)):
            return ages
        if self.kind in ("doll", "playset"):  # the baby is in the box
            signs -= {"baby"}
        if self.is_terse and "offered to children" in signs:
            signs |= {"child"}
        if "all ages" in signs and ("family" in signs or "toy" not in signs):
            signs = signs - {"child", "grown-up"} | {"any age"}
        elif "all ages" in signs:
            signs |= {"child"}  # sellers say it of any toy
        return next((ages for sign, ages in _AUDIENCES if sign in signs), None)

    def says(self, sign: str) -> bool:
        return sign in word_lists.signs().title(self.in_english).tags(self.title)

    def _marked(self, markers: Markers) -> frozenset[str]:
        lexicon = markers.title(self.in_english)
        return lexicon.tags(self.title).union(
            markers.category.tags(self.category),
            markers.shelf.whole(self.shelf),
            markers.description.tags(self.description),
            markers.strict and markers.strict & lexicon.tags(self.description),
        )


def _contains(outer: Hit, inner: Hit) -> bool:
    longer = outer.end - outer.start > inner.end - inner.start
    return longer and outer.start <= inner.start and inner.end <= outer.end


def _swallows(outer: Hit, inner: Hit) -> bool:
    return _contains(outer, inner) and inner.end == outer.end


def features_of(candidate: Candidate) -> Features:
    if type(idea := idea_of(candidate)) is Idea:  # one that is built on a name is read as it stands
        return idea_features(idea.id)
    category = candidate.category
    if len(category) <= LONGEST_PLACEHOLDER:
        category = _shelf_in(candidate.purchase_url)
    return features_of_text(candidate.title, candidate.description, category)


@lru_cache(maxsize=4096)
def _shelf_in(link: str) -> str:
    """A gallery's "Goodnight" is a painting by nothing but its address: /art/goodnight."""
    shelves = word_lists.interest_markers().shelf
    return next((part for part in link.split("/")[3:-1] if shelves.whole(words_of(part))), "")


features_of_text = lru_cache(maxsize=12_000)(Features)


def idea_of(candidate: Candidate) -> Idea | None:
    """For one that is built on a name, this is its pattern."""
    return _idea_with_id(candidate.id) if candidate.kind == "idea" else None


@lru_cache(maxsize=4096)
def _idea_with_id(candidate_id: str) -> Idea | None:
    key, _, name = candidate_id.removeprefix("idea:").partition(":")
    return named_ideas().get(key) if name else ideas_by_id().get(key)


@cache
def idea_features(idea_id: str) -> Features:
    """Read in English, so that an idea is judged alike in both languages."""
    idea = ideas_by_id()[idea_id]
    texts = (idea.about.en, idea.search.en, idea.name.es, idea.about.es)
    features = Features(idea.name.en)
    features.in_english = True
    if "books" in idea.involves or idea.form != "thing":  # its name may be a title of any shape
        features.kind = "book" if idea.form == "thing" else None
    elif not features.kind:
        features.kind = Title(idea.search.en, "en").kind
    if idea.form == "digital" and "vouchers" in idea.involves:
        features.kind = "gift card"
    features.description = words_of(" ".join(texts))
    features.favourites = frozenset(favourites().keys() & idea.interests)
    return features
