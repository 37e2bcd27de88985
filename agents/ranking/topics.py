"""A profile's interests, tied to the library where it has them or something close."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from agents.domain.ports import Embedder
from agents.domain.profile import Profile
from agents.domain.words import words_of
from agents.knowledge.favourites import favourites
from agents.knowledge.library import interests
from agents.ranking.recipient import HAS_EVERYTHING
from agents.ranking.word_lists import interest_names, kin, people

# Cosines. Below them, the nearest interest is usually unrelated.
CLOSE_IN_MEANING = 0.6
SAME_FAMILY = 0.55

_vectors: dict[Embedder, NDArray[np.float32] | None] = {}


@dataclass(frozen=True)
class Topic:
    label: str  # as the profile has it
    key: str | None  # the library's interest that it is
    near: tuple[str, ...]  # interests whose gifts would please too, closest first
    wanted: bool  # it names the very thing to buy
    is_narrower: bool = False  # a favourite: Stitch is Disney's, but not any Disney gift will do


def topics_of(profile: Profile, embedder: Embedder | None = None) -> list[Topic]:
    labels = dict.fromkeys((*profile.wanted, *profile.interests))
    return [
        _topic(label, label in profile.wanted, embedder)
        for label in labels
        if label != HAS_EVERYTHING and words_of(label)
    ]


def _topic(label: str, wanted: bool, embedder: Embedder | None) -> Topic:
    if wanted:
        return Topic(label, None, (), wanted=True)
    if label in favourites():
        return Topic(label, favourites()[label].interest, (), wanted=False, is_narrower=True)
    words = words_of(label)
    if key := (label if label in interests() else next(iter(interest_names().whole(words)), None)):
        return Topic(label, key, _neighbours(key), wanted=False)
    named = (hit.tag for hit in interest_names().find(words))
    near = tuple(kin().whole(words) or dict.fromkeys(named))
    if not near and embedder:
        near = _near_in_meaning(label, embedder)
    return Topic(label, None, near, wanted=False)


def _neighbours(key: str) -> tuple[str, ...]:
    """One sport's gear is of no use in another."""
    sports = people().families["sports"]
    return tuple(near for near in interests()[key].neighbours if not {key, near}.issubset(sports))


def _near_in_meaning(label: str, embedder: Embedder) -> tuple[str, ...]:
    vector, known = embedder.embed([label]), _interest_vectors(embedder)
    if vector is None or known is None:
        return ()
    closeness = known @ vector[0]
    key = list(interests())[int(closeness.argmax())]
    # The model finds siblings: a lacrosse player likes sports, but has no use for a rugby ball.
    family = next((name for name, keys in people().families.items() if key in keys), None)
    needed = SAME_FAMILY if family else CLOSE_IN_MEANING
    return (family or key,) if closeness.max() >= needed else ()


def _interest_vectors(embedder: Embedder) -> NDArray[np.float32] | None:
    """Only the names, a word or two each, and only once an unknown interest turns up."""
    if _vectors.get(embedder) is None:
        _vectors[embedder] = embedder.embed(list(interests()))
    return _vectors[embedder]
