"""How the agent reaches imported products and the embedding model."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from agents.domain.candidate import Candidate
from agents.domain.message import Money


@dataclass(frozen=True)
class ProductQuery:
    text: str
    country: str
    limit: int = 30
    max_price: Money | None = None  # a coarse cut: the hard rules check again
    stores: tuple[int, ...] | None = None  # None is every store
    browse: bool = False  # a spread of the range in place of matches, and the `featured` ids
    featured: frozenset[str] = frozenset()


class ProductSearch(Protocol):
    """Blocking: call it through `clock.offload`."""

    def has_products(self) -> bool: ...

    def search(self, queries: Sequence[ProductQuery]) -> list[list[Candidate]]:
        """One list for each query, best match first, with `query` and `relevance` set."""


@runtime_checkable
class ProductLookUp(Protocol):
    """A `ProductSearch` that is also this keeps its cards up to date. Blocking, likewise."""

    def look_up(self, ids: Sequence[str], country: str) -> dict[str, dict[str, Any]]:
        """By id, the `Candidate` fields of those that are still on offer."""


class Embedder(Protocol):
    """Blocking: call it through `clock.offload`."""

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32] | None:
        """A unit vector for each text, or None at once while the model is not ready."""


Task = Literal["reading", "ranking"]


class WordEncoder(Hashable, Protocol):
    """The embedding model again, adapted to each task. Blocking."""

    def name(self) -> str | None:
        """The model's, or None while it is not ready."""

    def encode_words(self, words: Sequence[str], task: Task) -> NDArray[np.float32]:
        """A vector for each word, as it is meant among the others."""


class _NoEmbedder:
    def embed(self, texts: Sequence[str]) -> None:
        return None


NO_EMBEDDER: Embedder = _NoEmbedder()
