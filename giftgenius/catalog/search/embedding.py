"""The sentence embedding model, run by ONNX Runtime."""

import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from django.conf import settings
from numpy.typing import NDArray

from giftgenius.process.cores import cores

logger = logging.getLogger(__name__)

Encoder = Callable[[str], NDArray[np.float32]]

MAX_TOKENS = 64
MAX_CHARS = 1000
CACHED_QUERIES = 8192
HUB_TIMEOUT = 5
# Where Hugging Face repositories keep ONNX weights, the quickest first.
WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx")
# A repository's owner can replace its weights, and vectors of two revisions don't compare.
REVISIONS = {"Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9"}


class Model:
    def __init__(self, name: str, encode: Encoder) -> None:
        self.name = name
        self.encode = encode
        self._encode_query = lru_cache(CACHED_QUERIES)(encode)
        # Sources that search side by side ask for the same queries, so the second one waits.
        self._locks = [threading.Lock() for _ in range(64)]

    def embed_queries(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return np.stack([self._vector_of(text) for text in texts or [""]])[: len(texts)]

    def _vector_of(self, text: str) -> NDArray[np.float32]:
        with self._locks[hash(text) % len(self._locks)]:
            return self._encode_query(text[:MAX_CHARS])


_models: dict[str, Model] = {}
_reported: set[str] = set()
_opening = threading.Lock()


def model_name() -> str:
    """The configured model, as NAME@REVISION where that is known. Vectors are kept under it."""
    name: str = settings.GIFTGENIUS_EMBEDDING_MODEL
    return f"{name}@{REVISIONS[name]}" if name in REVISIONS else name


def current_model() -> Model | None:
    return _models.get(model_name())


def load_model(*, download: bool) -> Model | None:
    """The configured model, or None if it is turned off or cannot be had."""
    name = model_name()
    if not name or name in _models:
        return current_model()
    try:
        files = _find_files(name, download=False) or (download and _find_files(name, download=True))
        with _opening:
            if files and name not in _models:
                _models[name] = Model(name, open_encoder(*files))
        problem = "it needs ONNX weights and a tokenizer.json"
    except Exception as error:  # ONNX Runtime and tokenizers raise nothing narrower
        problem = str(error).partition("\n")[0]
    if download and name not in _models and name not in _reported:
        _reported.add(name)
        logger.warning("Searching by words alone until the model %s loads: %s", name, problem)
    return current_model()


def _find_files(name: str, *, download: bool) -> tuple[Path, Path] | None:
    if tokenizer := _find_file(name, "tokenizer.json", download=download):
        for filename in WEIGHTS:
            if weights := _find_file(name, filename, download=download):
                return tokenizer, weights
    return None


def _find_file(name: str, filename: str, *, download: bool) -> Path | None:
    folder = Path(name).expanduser()
    if folder.is_dir():
        return folder / filename if (folder / filename).is_file() else None

    from huggingface_hub import (
        get_hf_file_metadata,
        hf_hub_download,
        hf_hub_url,
        try_to_load_from_cache,
    )
    from huggingface_hub.errors import RemoteEntryNotFoundError

    name, _, revision = name.partition("@")
    revision = revision or "main"
    if not download:
        cached = try_to_load_from_cache(name, filename, revision=revision)
        return Path(cached) if isinstance(cached, str) else None
    try:
        # Offline, this fails at once, where a download would try again for half a minute.
        get_hf_file_metadata(hf_hub_url(name, filename, revision=revision), timeout=HUB_TIMEOUT)
        return Path(hf_hub_download(name, filename, revision=revision))
    except RemoteEntryNotFoundError:
        return None


class OnnxEncoder:
    """One text at a time: in a batch, a quantised model's vectors depend on their neighbours."""

    def __init__(self, tokenizer_file: Path, weights: Path) -> None:
        from tokenizers import Tokenizer, Truncation

        self.tokenizer = Tokenizer.from_file(tokenizer_file).compile()
        self.weights = weights
        self._truncation = Truncation(MAX_TOKENS)
        self._session = open_session(weights)

    def __call__(self, text: str) -> NDArray[np.float32]:
        ids = self.tokenizer.encode(text[:MAX_CHARS], padding=None, truncation=self._truncation).ids
        vector: NDArray[np.float32] = run(self._session, ids)[0].mean(axis=0, dtype=np.float32)
        return vector / np.linalg.norm(vector)


def open_session(model: Path | bytes, stand_ins: Mapping[str, Any] | None = None) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # callers bring their own threads
    for name, value in (stand_ins or {}).items():
        options.add_initializer(name, value)
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    session._model_bytes = None  # it keeps the whole file, only to try another provider
    return session


def run(session: Any, token_ids: Sequence[int]) -> list[NDArray[np.float32]]:
    """Every output, for one text."""
    ids = np.array([token_ids], dtype=np.int64)
    inputs = {
        "input_ids": ids,
        "attention_mask": np.ones_like(ids),
        "token_type_ids": np.zeros_like(ids),
    }
    wanted = {given.name: inputs[given.name] for given in session.get_inputs()}
    outputs = cores.beside(lambda: session.run(None, wanted))
    return [output[0] if output.ndim == 3 else output for output in outputs]


def open_encoder(tokenizer_file: Path, weights: Path) -> Encoder:
    return OnnxEncoder(tokenizer_file, weights)
