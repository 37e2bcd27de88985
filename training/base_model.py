"""The embedding model that the app itself uses."""

import os
from collections.abc import Callable, Sequence
from functools import cache

import django
import numpy as np
from numpy.typing import NDArray

from agents.domain.ports import WordEncoder
from giftgenius.catalog import search
from giftgenius.catalog.search.embedding import Model, OnnxEncoder, load_model


def word_encoder() -> WordEncoder:
    _loaded()
    return search.word_encoder


def sentence_encoder() -> Callable[[Sequence[str]], NDArray[np.float32]]:
    return _loaded().embed_queries


def onnx_encoder() -> OnnxEncoder:
    encoder = _loaded().encode
    assert isinstance(encoder, OnnxEncoder)
    return encoder


@cache
def _loaded() -> Model:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "giftgenius.settings")
    django.setup()
    if not (model := load_model(download=True)):
        raise SystemExit("This needs the embedding model.")
    return model
