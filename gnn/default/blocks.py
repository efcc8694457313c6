"""Blocks of features, and how each is scaled to about length 1 so that none drowns the others."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array, eye_array, issparse
from scipy.sparse.linalg import aslinearoperator

from core.learning.model import Array
from core.splits import Rows

_FURTHEST = 4  # standard deviations; beyond them a linear model would only be guessing
_LEAST_SPREAD = 1e-4


@dataclass(frozen=True)
class Block:
    """An item's features are a weighted sum of some posts'. Many items share a post, which is kept once."""

    mix: csr_array  # [items, posts]
    x: Any  # [posts, columns]: sparse ones and zeros, or dense measures with NaN where unknown

    @classmethod
    def of_items(cls, x: Any) -> Self:
        return cls(eye_array(x.shape[0], dtype=np.float32, format="csr"), x)

    def take(self, rows: Rows) -> Block:
        mix = self.mix[rows]
        used, columns = np.unique(mix.indices, return_inverse=True)
        return Block(csr_array((mix.data, columns, mix.indptr), (len(rows), len(used))), self.x[used])


@dataclass(frozen=True)
class Standardised:
    """What is unknown counts as typical."""

    centre: Array
    spread: Array  # infinite for a measure that never varied

    @classmethod
    def fit(cls, block: Block) -> Self:
        centre = (np.nansum(block.x, axis=0) / np.isfinite(block.x).sum(axis=0).clip(1)).astype(np.float32)
        spread = (block.mix @ np.nan_to_num(block.x - centre)).std(axis=0)
        return cls(centre, np.where(spread > _LEAST_SPREAD, spread, np.inf).astype(np.float32))

    @property
    def columns(self) -> int:
        return int(np.isfinite(self.spread).sum())

    def apply(self, block: Block) -> Any:
        varied = np.isfinite(self.spread)
        deviations = block.mix @ np.nan_to_num(block.x - self.centre)[:, varied] / self.spread[varied]
        return deviations.clip(-_FURTHEST, _FURTHEST) / max(self.columns, 1) ** 0.5


@dataclass(frozen=True)
class Weighted:
    """TF-IDF. A term that is not known still adds to a row's length, as a rare one does in training."""

    hashes: Array
    rarity: Array  # of each of them, and lastly of any other

    @classmethod
    def fit(cls, block: Block, fewest: int) -> Self:
        hashes, counts = np.unique(block.x.indices, return_counts=True)
        kept = counts >= fewest
        rarity = 1 + np.log((block.x.shape[0] + 1) / (np.append(counts[kept], 1) + 1))
        return cls(hashes[kept].astype(np.int32), rarity.astype(np.float32))

    @property
    def columns(self) -> int:
        return len(self.hashes)

    def apply(self, block: Block) -> Any:
        """An operator, since the product of the two matrices would be ten times their size."""
        x = block.x
        places = self.hashes.searchsorted(x.indices)
        known = self.hashes.take(places, mode="clip") == x.indices
        values = self.rarity[np.where(known, places, -1)]
        rows = np.repeat(np.arange(x.shape[0]), np.diff(x.indptr))
        values /= np.sqrt(np.bincount(rows, values**2))[rows]
        bounds = np.append(0, known.cumsum())[x.indptr]
        weighted = csr_array((values[known], places[known], bounds), (x.shape[0], self.columns))
        return aslinearoperator(block.mix) @ aslinearoperator(weighted)


Scaling = Standardised | Weighted


def scaling(block: Block, fewest: int) -> Scaling:
    return Weighted.fit(block, fewest) if issparse(block.x) else Standardised.fit(block)


def restored(arrays: dict[str, Array]) -> Scaling:
    return Weighted(**arrays) if "hashes" in arrays else Standardised(**arrays)
