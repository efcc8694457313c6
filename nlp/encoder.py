"""Turns texts into vectors that lie close together when the texts mean the same, in any language."""

import threading
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from core.progress import Progress, silent
from core.settings import Settings
from nlp.hub import model_folder

_LOADING = threading.Lock()


class Encoder:
    def __init__(self, name: str) -> None:
        from transformers import AutoModel

        self.name = name
        folder = model_folder(name)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._model = AutoModel.from_pretrained(folder).eval()
        self.dimensions: int = self._model.config.hidden_size

    def encode(self, texts: Sequence[str], progress: Progress = silent) -> NDArray[np.float32]:
        """A row of unit length for each text."""
        import torch

        distinct = sorted(set(texts), key=len)
        vectors = np.empty((len(distinct), self.dimensions), np.float32)
        for start in range(0, len(distinct), 32):
            progress("Encoding texts", start / len(distinct))
            batch = self._tokenizer.encode_batch(distinct[start : start + 32])
            mask = torch.tensor([text.attention_mask for text in batch])
            with torch.inference_mode():
                states = self._model(torch.tensor([text.ids for text in batch]), mask).last_hidden_state
            vectors[start : start + 32] = torch.nn.functional.normalize((states * mask[..., None]).sum(1))
        place = {text: row for row, text in enumerate(distinct)}
        return vectors[[place[text] for text in texts]]


_load = cache(Encoder)


def load_encoder(settings: Settings) -> Encoder:
    with _LOADING:
        return _load(settings.encoder_model)
