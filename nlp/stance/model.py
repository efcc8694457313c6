"""A logistic regression over blocks of features, which can go on learning from where another stopped."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import numpy as np
import polars as pl
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax

from core import model_store
from core.calibration import balanced_weights
from nlp.encoder import Encoder
from nlp.stance.features import Array, Features
from nlp.stance.questions import CLAIM, DENIES, EXPRESSES, OTHER, Question

STARTERS = Path(__file__).with_name("starter")
EVEN_ODDS = 0.5

# An encoder is known by what it makes of this, since one model has many names: on the hub, in any folder.
_PROBE = "Officials deny that the old bridge was closed on Friday."
_SAME_ENCODER = 0.98
_MOST_STEPS = 200


@dataclass(frozen=True)
class Model:
    question: Question
    weights: dict[str, Array]  # for each block that it reads, a column a class
    cutoff: float = EVEN_ODDS  # the least probability at which a post is said to express a claim
    probe: Array | None = None  # its encoder's vector for _PROBE; None if it reads no vectors
    seen: Array = field(default_factory=lambda: np.zeros(0, np.uint64))  # hashes of what it learnt from

    def probabilities(self, features: Features) -> Array:
        return np.asarray(softmax(self._logits(features), axis=1))

    def _logits(self, features: Features) -> Array:
        logits = np.zeros((len(features), len(self.question.classes)))
        for name in sorted(self.weights):
            logits += features.blocks[name] @ self.weights[name]
        return logits

    def stances(self, rows: pl.DataFrame, encoder: Encoder) -> pl.DataFrame:
        """`confidence` is the probability of the stance given, so it is low for an unsure `other`."""
        if rows.is_empty():
            return pl.DataFrame(schema={"stance": pl.String, "confidence": pl.Float64})
        features = self.question.features(rows, encoder)
        probabilities = self.probabilities(features)
        chosen = probabilities.argmax(axis=1)
        if self.question is CLAIM:
            chosen = cautious(probabilities, features, self.cutoff)
        names = pl.Series(self.question.classes).gather(chosen)
        return pl.DataFrame({"stance": names, "confidence": probabilities[np.arange(len(rows)), chosen]})

    def fitted(
        self, features: Features, truth: Array, penalties: dict[str, float], importance: Array | None = None
    ) -> Model:
        """A new model, with the blocks in `penalties` held near this one's weights.

        A class with no examples is left as it is: there are deniers even if nobody has marked one.
        """
        present, truth = np.unique(truth, return_inverse=True)
        start = self._logits(features)[:, present]
        share = balanced_weights(truth) ** self.question.balance * (1 if importance is None else importance)
        blocks = {name: features.blocks[name] for name in penalties}
        ends = np.cumsum([block.shape[1] for block in blocks.values()])
        scale = np.repeat([penalties[name] ** -0.5 for name in blocks], np.diff(ends, prepend=0))[:, None]
        wanted = np.eye(len(present))[truth]

        def changes(flat: Array) -> dict[str, Array]:
            scaled = (flat.reshape(-1, len(present)) * scale).astype(np.float32)
            return dict(zip(blocks, np.split(scaled, ends[:-1]), strict=True))

        def loss(flat: Array) -> tuple[float, Array]:
            logs = log_softmax(
                start + sum(blocks[name] @ each for name, each in changes(flat).items()), axis=1
            )
            errors = ((np.exp(logs) - wanted) * share[:, None]).astype(np.float32)
            slope = np.concatenate([(errors.T @ block).T for block in blocks.values()]) * scale
            return flat @ flat / 2 - share @ (logs * wanted).sum(axis=1), flat + slope.ravel()

        options = {"maxiter": _MOST_STEPS, "ftol": 1e-5}
        best = minimize(loss, np.zeros(ends[-1] * len(present)), jac=True, method="L-BFGS-B", options=options)
        weights = dict(self.weights)
        for name, change in changes(best.x).items():
            whole = np.zeros((len(change), len(self.question.classes)), np.float32)
            whole[:, present] = change
            weights[name] = whole + weights.get(name, 0)
        return Model(self.question, weights, self.cutoff)

    def reads(self, encoder: Encoder) -> bool:
        if self.probe is None:
            return True
        given = probe(encoder)
        return given.shape == self.probe.shape and float(given @ self.probe) >= _SAME_ENCODER

    def save(self, folder: Path, summary: dict[str, Any]) -> None:
        description = {"classes": self.question.classes, "cutoff": self.cutoff, "summary": summary}
        arrays = {**self.weights, "seen": self.seen} | ({} if self.probe is None else {"probe": self.probe})
        model_store.save(folder, description, arrays)

    @classmethod
    def load(cls, question: Question, folder: Path) -> Self:
        description, arrays = model_store.load(folder)
        seen, vector = arrays.pop("seen"), arrays.pop("probe", None)
        return cls(question, arrays, description["cutoff"], vector, seen)


def cautious(probabilities: Array, features: Features, cutoff: float) -> Array:
    """Each post's stance to a claim. What is unsure is `other`."""
    expresses = (probabilities[:, EXPRESSES] >= cutoff) & ~features.blocks["barred"]
    return np.select([expresses, probabilities[:, DENIES] > EVEN_ODDS], [EXPRESSES, DENIES], OTHER)


@lru_cache(maxsize=4)
def probe(encoder: Encoder) -> Array:
    return np.asarray(encoder.encode([_PROBE])[0])


def stored(question: Question, folder: Path, encoder: Encoder) -> Model | None:
    """The model in a folder, if there is one for this encoder. It is read again only once it has changed."""
    try:
        model = _loaded(question, folder, (folder / model_store.DESCRIPTION).read_bytes())
    except FileNotFoundError:
        return None
    return model if model.reads(encoder) else None


def starter(question: Question, encoder: Encoder) -> Model:
    """Under another encoder than the one that it was trained with, the starter reads only the words."""
    return stored(question, STARTERS / question.name, encoder) or _loaded(
        question, STARTERS / f"{question.name}-words", b""
    )


@lru_cache(maxsize=16)
def _loaded(question: Question, folder: Path, version: bytes) -> Model:
    return Model.load(question, folder)
