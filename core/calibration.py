"""Temperature scaling (Guo et al. 2017) for a model trained with every class weighted equally."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax, softmax

# This keeps a small validation set that happens to be all right from yielding certainty.
LARGEST_SCALE = 3.0


def balanced_weights(truth: NDArray[Any]) -> NDArray[Any]:
    """A weight for each item, with mean 1, that gives every class present the same total."""
    counts = np.bincount(truth)
    weights: NDArray[Any] = len(truth) / (np.count_nonzero(counts) * counts[truth])
    return weights


def balanced_loss(truth: NDArray[Any], logits: NDArray[Any]) -> float:
    return float(np.mean(_losses(truth, logits) * balanced_weights(truth)))


def log_shares(truth: NDArray[Any], classes: int) -> NDArray[Any]:
    """Of each class, counting one more item of each so that an absent class stays possible."""
    shares: NDArray[Any] = np.log((np.bincount(truth, minlength=classes) + 1) / (len(truth) + classes))
    return shares


@dataclass(frozen=True)
class Calibration:
    scale: float  # one over the temperature; 0 when the model tells nothing about unseen items
    offsets: list[float]

    @classmethod
    def fit(
        cls, truth: NDArray[Any], logits: NDArray[Any], seen_shares: NDArray[Any], shares: NDArray[Any]
    ) -> Self:
        """`logits` are for held-out items, each from a model that trained on that row of `seen_shares`.

        The training set's `shares` count as far as such shares carried over to held-out items: fully when a
        class is rare everywhere, little when each event has its own mix. All shares are logarithms.
        """
        scale = _minimum(lambda scale: balanced_loss(truth, logits * scale), LARGEST_SCALE)
        trust = _minimum(lambda trust: _losses(truth, logits * scale + seen_shares * trust).mean(), 1)
        return cls(scale, (shares * trust).tolist())

    def probabilities(self, logits: NDArray[Any]) -> NDArray[Any]:
        scaled: NDArray[Any] = softmax(logits.astype(float) * self.scale + self.offsets, axis=1)
        return scaled


def _losses(truth: NDArray[Any], logits: NDArray[Any]) -> NDArray[Any]:
    losses: NDArray[Any] = -log_softmax(logits.astype(float), axis=1)[np.arange(len(truth)), truth]
    return losses


def _minimum(loss: Callable[[float], float], largest: float) -> float:
    return float(minimize_scalar(loss, bounds=(0, largest), method="bounded").x)
