"""The base model in PyTorch, with low-rank adapters (LoRA) as the only part that learns.

`giftgenius/catalog/search/word_vectors.py` runs its twin.
"""

from collections.abc import Sequence

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import gelu, layer_norm
from torch.nn.utils.rnn import pad_sequence

from agents.knowledge.meaning import PROBE
from giftgenius.catalog.search.word_vectors import INNER_LAYERS, matrices_in, pieces_of

from .base_model import onnx_encoder

BASE = "sentence-transformers/all-MiniLM-L6-v2"
LAYERS, HEADS, RANK = 6, 12, 32
PARTS = (
    "attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense",
    "intermediate.dense", "output.dense",
)  # fmt: skip
# Half precision is quicker only where the processor has instructions for it.
PRECISION = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32

Pieces = tuple[list[int], np.ndarray]  # as `pieces_of` gives them


class AdaptedModel(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self._base = load_file(hf_hub_download(BASE, "model.safetensors"))
        # The app's own matrices, so that the adapters also make up for their rounding.
        matrices = [each for _, each in matrices_in(onnx_encoder().weights.read_bytes())]
        self._matrices = [torch.from_numpy(each).to(PRECISION) for each in matrices]
        self.down = nn.ParameterList(torch.randn(len(m), RANK) / len(m) ** 0.5 for m in matrices)
        self.up = nn.ParameterList(torch.zeros(RANK, m.shape[1]) for m in matrices)

    def forward(self, messages: Sequence[Pieces]) -> Tensor:
        """A vector for each word. Shorter messages are padded with zeros."""
        ids = pad_sequence([torch.tensor(each) for each, _ in messages], batch_first=True)
        rows = self._base["embeddings.word_embeddings.weight"][ids]
        rows += self._base["embeddings.position_embeddings.weight"][: ids.shape[1]]
        rows += self._base["embeddings.token_type_embeddings.weight"][0]
        layers = [self._normed("embeddings", rows)]
        mask = (-1e4 * (ids == 0))[:, None, None].to(PRECISION)
        for at in range(LAYERS):
            layers.append(self._layer(at, layers[-1], mask))
        means = torch.zeros(len(messages), max(len(sizes) for _, sizes in messages), ids.shape[1])
        for at, (_, sizes) in enumerate(messages):
            words = np.arange(len(sizes)).repeat(sizes)
            means[at, words, np.arange(len(words)) + 1] = torch.tensor(1 / sizes[words]).float()
        return means @ torch.cat([layers[-1], *(layers[at + 1] for at in INNER_LAYERS)], -1)

    def probe(self) -> np.ndarray:
        return self([pieces_of(PROBE, onnx_encoder())])[0].detach().numpy()

    def _layer(self, at: int, rows: Tensor, mask: Tensor) -> Tensor:
        given = rows.to(PRECISION)
        query, key, value = (
            self._linear(at, part, given).unflatten(-1, (HEADS, -1)).transpose(1, 2)
            for part in range(3)
        )
        # Written out, since PyTorch's own attention is slower on a CPU for short texts.
        attention = (query @ key.mT * key.shape[-1] ** -0.5 + mask).softmax(-1)
        heard = (attention @ value).transpose(1, 2).flatten(2)
        rows = self._normed(
            f"encoder.layer.{at}.attention.output", rows + self._linear(at, 3, heard)
        )
        wide = gelu(self._linear(at, 4, rows.to(PRECISION)))
        return self._normed(f"encoder.layer.{at}.output", rows + self._linear(at, 5, wide))

    def _linear(self, layer: int, part: int, rows: Tensor) -> Tensor:
        at, flat = layer * len(PARTS) + part, rows.flatten(0, 1)
        bias = self._base[f"encoder.layer.{layer}.{PARTS[part]}.bias"].to(PRECISION)
        plain = torch.addmm(bias, flat, self._matrices[at])
        adapted = plain.addmm_(flat @ self.down[at].to(PRECISION), self.up[at].to(PRECISION))
        return adapted.unflatten(0, rows.shape[:2])

    def _normed(self, name: str, rows: Tensor) -> Tensor:
        weight, bias = (self._base[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return layer_norm(rows, weight.shape, weight, bias, eps=1e-12)
