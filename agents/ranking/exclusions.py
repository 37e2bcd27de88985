"""Whether a gift is one of the things to avoid, by what it is rather than what it is called."""

from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from agents.domain.candidate import Candidate
from agents.domain.profile import Profile
from agents.domain.words import Lexicon, Words, words_of
from agents.knowledge.favourites import favourites
from agents.knowledge.library import interests
from agents.knowledge.niches import niches
from agents.ranking import word_lists
from agents.ranking.features import Features, features_of
from agents.ranking.phrases import stems
from agents.ranking.placing import names_of_niche, place
from agents.ranking.word_lists import Exclusion

_PADDING = frozenset(
    words_of(
        "no not any anything more a an the with stuff things related nada de sin el la los las"
    )
)


@dataclass(frozen=True)
class _Ban:
    traits: frozenset[str]
    interests: frozenset[str]
    words: Lexicon
    doubtful: frozenset[str]
    free_from: Lexicon


def is_excluded(candidate: Candidate, avoid: tuple[str, ...]) -> bool:
    return any(
        all(_applies(ban, candidate) for ban in reading)
        for topic in avoid
        for reading in _readings(topic)
    )


def unless_liked(profile: Profile, text: str, filed_under: tuple[str, ...] = ()) -> tuple[str, ...]:
    """What to avoid in such a gift. No "fishing" leaves magnet fishing to one who likes that."""
    spared: set[str] = set()
    for label in profile.interests if profile.avoid else ():
        placed = place(label)
        names = [
            stems(name)
            for name in (label, *(names_of_niche(placed.own)[:3] if placed.own in niches() else ()))
        ]
        if {label, placed.own}.intersection(filed_under) or any(
            name <= stems(text) for name in names
        ):
            spared.update(t for t in profile.avoid if any(stems(t) < name for name in names))
    # An allergy or a diet is never waived: "wine gums" is no licence for alcohol.
    listed = word_lists.exclusions()
    return tuple(t for t in profile.avoid if t not in spared or words_of(t) in listed)


@lru_cache(maxsize=4096)
def rules_out_words(text: str, avoid: tuple[str, ...]) -> bool:
    """Whether a product with this for its title would be excluded."""
    if not avoid:
        return False
    product = Candidate(id="", title=text, price=Decimal(0), currency="", purchase_url="", shop="")
    return is_excluded(product, avoid)


def traits_of(candidate: Candidate) -> frozenset[str]:
    """An idea's own labels are complete; a product's have to be read from its text."""
    if candidate.is_labelled:
        return frozenset(candidate.involves)
    found = features_of(candidate).traits.union(candidate.involves)
    return found | {"outings"} if candidate.form == "experience" else found


@lru_cache(maxsize=1024)
def _readings(topic: str) -> list[list[_Ban]]:
    """As a whole, and in parts: no "plastic toys" rules out what is both plastic and a toy."""
    words = words_of(topic)
    parts = [word for word in words if word not in _PADDING]
    if not parts or words in word_lists.exclusions() or topic in interests():
        return [[_ban(words)]]
    return [[_ban(words)], [_ban((part,)) for part in parts]]


def _ban(words: Words) -> _Ban:
    meanings = _meanings(words) + _meanings(tuple(word for word in words if word not in _PADDING))
    free_from = [phrase for meaning in meanings for phrase in meaning.free_from]
    return _Ban(
        traits=frozenset(trait for meaning in meanings for trait in meaning.traits),
        interests=frozenset(key for meaning in meanings for key in meaning.interests),
        words=Lexicon({"": [word for meaning in meanings for word in meaning.words]}),
        doubtful=frozenset(meaning.doubtful for meaning in meanings if meaning.free_from),
        free_from=Lexicon({"": free_from}),
    )


def _meanings(words: Words) -> list[Exclusion]:
    """A listed exclusion, an interest, a sort of thing under all its names, or just the words."""
    listed = word_lists.exclusions().get(words, [])
    keys = [
        hit.tag
        for hit in word_lists.interest_names().find(words)
        if words in map(words_of, (hit.tag, *dict(interests()[hit.tag].name).values()))
    ]
    if listed:
        return [*listed, Exclusion(interests=tuple(keys))]
    placed = place(" ".join(words))
    if placed.own in niches() and words in map(words_of, names_of_niche(placed.own)):
        keys.append(placed.own)
    kinds = word_lists.kinds().whole(words)
    names = [name for kind in kinds for name in word_lists.names_of_kind(kind)]
    for key in filter(None, word_lists.favourite_names().whole(words)):
        names += favourites()[key].words
    return [Exclusion(interests=tuple(keys), words=(" ".join(words), *names))]


def _applies(ban: _Ban, candidate: Candidate) -> bool:
    features, traits = features_of(candidate), traits_of(candidate)
    if ban.traits & traits or ban.interests.intersection(candidate.interests):
        return True
    is_product = not candidate.is_labelled
    if is_product and ban.interests & (features.interests | features.shelved_under):
        return True
    # Nobody can list what is in a meal out, a box of sweets or a toy, unless it says what isn't.
    unlabelled = is_product or not traits.isdisjoint(("outings", "sweets", "toys"))
    if ban.doubtful & traits and unlabelled and not _mentions(ban.free_from, features):
        return True
    return _mentions(ban.words, features) or bool(ban.words.find(words_of(candidate.brand)))


def _mentions(lexicon: Lexicon, features: Features) -> bool:
    return any(map(lexicon.find, (features.title, features.shelf, features.description)))
