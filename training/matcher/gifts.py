"""The library's ideas and the gifts that the examples name, as the plain base model sees them."""

from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np
from tqdm import tqdm

from agents.knowledge.library import ideas
from agents.knowledge.meaning import Floats
from agents.ranking.matcher import unit

from ..base_model import sentence_encoder
from ..cues import sayings_in

SAME_GIFT = 0.68  # a cosine, below which the library is taken to lack it
SOFTNESS = 0.04
MOST_ALIKE = 5


def embedded(texts: Iterable[str]) -> Floats:
    encode = sentence_encoder()
    return np.vstack([encode([text]) for text in tqdm(list(texts), "Embedding", mininterval=10)])


class Gifts:
    def __init__(self, named: Sequence[str]) -> None:
        self.ids = [idea.id for idea in ideas()]
        self.places = {key: at for at, key in enumerate(self.ids)}
        self.rows = {name: at for at, name in enumerate(named)}
        self.named = embedded(named)
        titles = embedded(idea.name.en for idea in ideas())
        self.titles = unit(titles + embedded(idea.search.en for idea in ideas()))
        sayings = sayings_in("en")
        starts = np.cumsum([0, *map(len, sayings[:-1])])
        self.sayings = unit(np.add.reduceat(embedded(chain(*sayings)), starts))
        self.alike = [
            self._alike(row)
            for part in np.array_split(self.named, len(named) // 1000 + 1)
            for row in part @ self.titles.T
        ]

    def _alike(self, cosines: Floats) -> dict[int, float]:
        """The ideas that a named gift may be, with shares that add up to how sure that is."""
        places = np.argpartition(-cosines, MOST_ALIKE)[:MOST_ALIKE]
        near = cosines[places]
        shares = np.exp((near - near.max()) / SOFTNESS)
        shares *= np.clip((near.max() - SAME_GIFT) / 0.1 + 0.5, 0, 1) / shares.sum()
        return {int(at): share for at, share in zip(places, shares, strict=True) if share > 0.02}
