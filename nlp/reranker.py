"""A cross-encoder: reads two texts together, which is slower than comparing their vectors and more exact."""

import threading
from collections.abc import Sequence
from functools import cache

import numpy as np

from core.errors import UnavailableError
from core.settings import Settings
from nlp.transformer import Floats, Transformer

# The two layers between the first token and the score.
_HEADS = {
    "bert": ("pooler.dense", "classifier"),
    "roberta": ("classifier.dense", "classifier.out_proj"),
    "xlm-roberta": ("classifier.dense", "classifier.out_proj"),
}
_LOADING = threading.Lock()


class Reranker:
    def __init__(self, name: str) -> None:
        self.transformer = Transformer(name)
        config = self.transformer.config
        if config["model_type"] not in _HEADS or len(config.get("id2label", ())) != 1:
            raise UnavailableError(f"{name} is not a BERT or RoBERTa cross-encoder. Choose another model.")
        self._inner, self._outer = (
            [self.transformer.stored(f"{layer}.{part}")[:] for part in ("weight", "bias")]
            for layer in _HEADS[config["model_type"]]
        )

    def relevance(self, query: str, passages: Sequence[str]) -> Floats:
        """The log-odds that each passage answers the query."""
        states = self.transformer.states([(query, passage) for passage in passages])
        return np.array([self._score(tokens[0]) for tokens in states], np.float32)

    def _score(self, first_token: Floats) -> float:
        inner = np.tanh(self._inner[0] @ first_token + self._inner[1])
        return float((self._outer[0] @ inner + self._outer[1])[0])


_load = cache(Reranker)


def load_reranker(settings: Settings) -> Reranker:
    with _LOADING:
        return _load(settings.reranker_model)
