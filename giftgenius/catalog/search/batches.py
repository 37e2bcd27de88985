"""Keeps the vectors of a long, unchanging list of texts on disk, between starts."""

import hashlib
import os
from collections.abc import Sequence

import numpy as np
from django.conf import settings
from numpy.typing import NDArray

from giftgenius.catalog.search.embedding import Model

WORTH_KEEPING = 1000  # texts
PART = 250  # a short command gets only so far, and the next one goes on


def embed_batch(model: Model, texts: Sequence[str]) -> NDArray[np.float32]:
    if len(texts) < WORTH_KEEPING:
        return model.embed_queries(texts)
    parts = (texts[start : start + PART] for start in range(0, len(texts), PART))
    return np.concatenate([_kept(model, part) for part in parts])


def _kept(model: Model, texts: Sequence[str]) -> NDArray[np.float32]:
    digest = hashlib.sha256("\n".join([model.name, *texts]).encode()).hexdigest()[:16]
    path = settings.GIFTGENIUS_DATA_DIR / "vectors" / f"{digest}.npy"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.npy")  # another process may be reading
        np.save(draft, np.stack([model.encode(text) for text in texts]))
        draft.replace(path)
    vectors: NDArray[np.float32] = np.load(path)
    return vectors
