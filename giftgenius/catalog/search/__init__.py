"""Search imported products by words and by meaning. `docs/search.md` explains how.

Django imports this package before models may load, so the parts are imported on first use.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from agents.domain.candidate import Candidate
    from agents.domain.ports import Embedder, ProductQuery, ProductSearch, Task, WordEncoder

    from .word_vectors import WordVectors

__all__ = [
    "catch_up",
    "embedder",
    "fetch_model",
    "index_products",
    "product_search",
    "warm_up",
    "word_encoder",
]


class _ProductSearch:
    def has_products(self) -> bool:
        from .catalogue import catalogue

        return catalogue.has_products()

    def search(self, queries: "Sequence[ProductQuery]") -> "list[list[Candidate]]":
        from .finder import search

        return search(queries)

    def look_up(self, ids: Sequence[str], country: str) -> dict[str, dict[str, Any]]:
        from .look_up import look_up

        return look_up(ids, country)


class _Embedder:
    def embed(self, texts: Sequence[str]) -> "NDArray[np.float32] | None":
        from .batches import embed_batch
        from .embedding import current_model

        model = current_model()
        return embed_batch(model, texts) if model else None


class _WordEncoder:
    def name(self) -> str | None:
        from .embedding import model_name

        return model_name() if self._vectors("reading") else None

    def encode_words(self, words: Sequence[str], task: "Task") -> "NDArray[np.float32]":
        vectors = self._vectors(task)
        assert vectors
        return vectors(words)

    def _vectors(self, task: "Task") -> "WordVectors | None":
        from .embedding import OnnxEncoder, current_model
        from .word_vectors import word_vectors

        encoder = model.encode if (model := current_model()) else None
        return word_vectors(encoder, task) if isinstance(encoder, OnnxEncoder) else None


product_search: "ProductSearch" = _ProductSearch()
embedder: "Embedder" = _Embedder()
word_encoder: "WordEncoder" = _WordEncoder()


def index_products(progress: Callable[[int, int], None] | None = None) -> None:
    """Index changed stores by words, then embed what is missing, reporting (done, total)."""
    from .catalogue import catalogue
    from .indexing import index_words
    from .vectors import embed_missing

    index_words()
    embed_missing(progress)
    if catalogue.in_use:
        catalogue.load()


def warm_up() -> None:
    """Load whatever is already on disk. It never uses the network."""
    from .catalogue import catalogue
    from .embedding import load_model

    load_model(download=False)
    catalogue.load()


def fetch_model() -> None:
    """For a server that reads requests, and leaves the searching to workers."""
    from .embedding import load_model

    load_model(download=True)


def catch_up() -> None:
    """For a server's background thread: fetch the model and finish what imports left undone."""
    from .catalogue import catalogue, tidy_connection
    from .embedding import load_model
    from .vectors import embed_missing

    with tidy_connection():
        catalogue.load()
        if load_model(download=True):
            embed_missing(in_background=True)
            catalogue.load()
