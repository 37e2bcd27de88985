"""How alike two gifts are."""

from agents.domain.candidate import Candidate
from agents.ranking.features import Features, features_of
from agents.ranking.matcher import matcher
from agents.ranking.word_lists import purposes

DUPLICATE_OVERLAP = 0.6
SAME_KIND_OVERLAP = 0.45
SAME_KIND = 0.7
AKIN = 0.55  # the cosine of two different ideas for one pursuit
RELATED = 0.24  # for sharing a shelf, and again for a maker: titles begin with the brand


def are_duplicates(one: Candidate, other: Candidate) -> bool:
    """The same thing twice: from two shops, or in another colour or size."""
    mine, theirs = features_of(one), features_of(other)
    limit = SAME_KIND_OVERLAP if mine.kind and mine.kind == theirs.kind else DUPLICATE_OVERLAP
    return one.id == other.id or overlap(mine, theirs) >= limit


def likeness(one: Features, other: Features) -> float:
    """From 0, nothing in common, to 1."""
    shared = overlap(one, other)
    if one.kind and one.kind == other.kind:
        return max(shared, SAME_KIND)
    same_maker = one.title[:2] == other.title[:2]
    same_shelf = bool(one.shelf) and one.shelf == other.shelf and not one.is_terse
    return max(shared, RELATED * (same_maker + same_shelf))


def sameness(one: Candidate, other: Candidate) -> float:
    """Their likeness, which for two ideas needs no word in common."""
    cosine = matcher().likeness(*(each.id.removeprefix("idea:") for each in (one, other)))
    return max(likeness(features_of(one), features_of(other)), cosine - AKIN)


def most_of_a_kind(kind: str) -> int:
    """Two novels or two necklaces are different presents; two frying pans are not."""
    return 1 if purposes()[kind] == "use" else 2


def overlap(one: Features, other: Features) -> float:
    shared = len(one.key_words & other.key_words)
    return shared and shared / (len(one.key_words) + len(other.key_words) - shared)
