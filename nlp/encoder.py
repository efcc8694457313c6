"""Turns texts into vectors that lie close together when the texts mean the same, in any language."""

import threading
from collections.abc import Sequence
from functools import cache

import numpy as np

from core.progress import Progress, silent
from core.settings import Settings
from nlp.transformer import Floats, Transformer

_LOADING = threading.Lock()


class Encoder:
    def __init__(self, name: str) -> None:
        self.name = name
        self.transformer = Transformer(name)
        self.dimensions: int = self.transformer.config.get("hidden_size") or self.transformer.config["dim"]
        self._first_token = self.transformer.read_json("1_Pooling/config.json").get("pooling_mode_cls_token")

    def encode(self, texts: Sequence[str], progress: Progress = silent) -> Floats:
        """A row of unit length for each text."""
        rows = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        vectors = np.empty((len(rows), self.dimensions), np.float32)
        for row, states in enumerate(self.transformer.states(list(rows))):
            progress("Encoding texts", row / len(rows))
            vectors[row] = states[0] if self._first_token else states.mean(axis=0)
        return unit(vectors)[[rows[text] for text in texts]]


def unit(vectors: Floats) -> Floats:
    """Scaled to length 1 along the last axis. Zeros stay zeros."""
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-12)
    return scaled


_load = cache(Encoder)


def load_encoder(settings: Settings) -> Encoder:
    """One for each process and model, safe for threads."""
    with _LOADING:
        return _load(settings.encoder_model)
