"""A linear discriminant in which each account counts once, so that no prolific one can define its class."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl

from core.learning.model import Array
from core.splits import Rows
from nlp.generated.surface import ABSENT

_FEWEST_POSTS = 10  # a class's accounts with fewer are pooled, since their means are mostly noise
_POSTS_FOR_A_FULL_SAY = 50
_SHRINKAGE = 0.2


@dataclass(frozen=True)
class Discriminant:
    weights: Array  # [columns, classes]
    bias: Array

    @classmethod
    def fit(cls, x: Array, truth: Rows, accounts: pl.Series, human: int, classes: int) -> Self:
        """Noise is how one account's posts vary. People and machines weigh the same."""
        posts = pl.DataFrame({"account": accounts, "truth": truth})
        account = pl.when(pl.len().over("account", "truth") >= _FEWEST_POSTS).then("account")
        group = posts.select(pl.struct(account, "truth").rank("dense") - 1).to_series().to_numpy()
        counts, is_human = np.bincount(group), (truth == human).astype(np.int64)
        say = 1 / counts.clip(_POSTS_FOR_A_FULL_SAY)[group]
        say /= 2 * np.bincount(is_human, say)[is_human]

        centre, spread = x.mean(axis=0), x.std(axis=0) + 1e-3
        x = (x - centre) / spread
        means = np.array([x[group == each].mean(axis=0) for each in range(len(counts))])
        noise = (x - means[group]) * np.sqrt(say, dtype=np.float32)[:, None]
        shares = np.bincount(truth, say, classes).clip(np.exp(ABSENT))
        centres = x.T @ (np.eye(classes)[truth] * say[:, None] / shares)
        slopes = np.linalg.solve(noise.T @ noise + _SHRINKAGE * np.eye(x.shape[1]), centres)
        bias = np.log(shares) - (centres * slopes).sum(axis=0) / 2
        return cls(slopes / spread[:, None], bias - centre / spread @ slopes)

    def logits(self, x: Array) -> Array:
        return np.asarray(x @ self.weights + self.bias)
