"""A profile's interests, tied to the library where it has them or something close."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from agents.domain.brief import Brief
from agents.domain.ports import Embedder
from agents.domain.profile import Profile
from agents.domain.words import words_of
from agents.knowledge.library import interests
from agents.knowledge.niches import Sort, niches
from agents.knowledge.situations import situations
from agents.ranking.circumstances import HAS_EVERYTHING, circumstances_of
from agents.ranking.phrases import as_written
from agents.ranking.placing import Placing, place
from agents.ranking.sorts import PURSUITS, guess_sort, is_in_passing, sort_in_context
from agents.ranking.word_lists import kin, people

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
    is_narrower: bool = False  # Stitch is Disney's, but not any Disney gift will do
    own: str | None = None  # the niche or favourite that it is
    name: str = ""  # what to call it: a key, a name as it is written, or the user's phrase
    sort: Sort | None = None
    is_expert: bool = False


def topics_of(profile: Profile, embedder: Embedder | None = None) -> list[Topic]:
    labels = dict.fromkeys((*profile.wanted, *profile.interests))
    topics = [
        _topic(label, profile, embedder)
        for label in labels
        if label != HAS_EVERYTHING and words_of(label)
    ]
    painful = {key for one in circumstances_of(profile) for key in situations()[one].sets_aside}
    return [topic for topic in topics if topic.sort != "passing" and not _is_about(topic, painful)]


def _is_about(topic: Topic, keys: set[str]) -> bool:
    return topic.key in keys or ("animals" in keys and topic.sort == "animal")


def _topic(label: str, profile: Profile, embedder: Embedder | None) -> Topic:
    if label in profile.wanted:
        return Topic(label, None, (), wanted=True, name=label)
    placed, said = place(label), profile.said if isinstance(profile, Brief) else ()
    if placed.sort in ("place", "animal") and sort_in_context(label, said) == "team":
        placed = Placing(name=label, sort="team")  # she supports Liverpool, or the Bears
    sort = placed.sort
    near: tuple[str, ...] = ()
    if placed.key and not placed.name:
        near = _neighbours(placed.key)
    elif placed.own in niches():
        near = () if placed.key else tuple(filter(None, [niches()[placed.own].interest]))
    elif not (placed.key or placed.own):
        near = tuple(kin().whole(words_of(label)))
        near = near or (_near_in_meaning(label, embedder) if embedder and not sort else ())
    if placed.name and not sort:
        sort = guess_sort(label, said, embedder)
        is_telling = sort in (*PURSUITS, "pursuit") or (sort != "thing" and " " in label)
        is_stray = not is_telling and is_in_passing(label, said)
        sort = "passing" if is_stray and label not in profile.expert else sort
    is_their_phrase = placed.name == label and not placed.own
    return Topic(
        label,
        placed.key,
        near,
        wanted=False,
        is_narrower=bool(placed.name),
        own=placed.own,
        name=as_written(label, said) if is_their_phrase else placed.name or placed.key or label,
        sort=sort,
        is_expert=label in profile.expert,
    )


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
