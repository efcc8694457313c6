"""Texts as baskets of words, each said once however often it was copied."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from core.text import search_words

# Texts are copies if this share of all their words is common to both. Short ones are alike by chance.
_ALIKE = 0.8
_SHORTEST_NEAR_COPY = 10
# MinHash proposes the pairs to compare. These sizes find 98% of those that are just alike enough.
_BANDS, _HASHES_A_BAND = 8, 4


@dataclass(frozen=True)
class Baskets:
    words: list[str]
    holds: csr_array  # a row for each text and a column for each word

    @classmethod
    def of(cls, texts: pl.Series) -> Baskets:
        lists = pl.select(search_words(pl.lit(texts).fill_null("")).list.unique()).to_series()
        every = lists.explode().drop_nulls()
        words = every.unique().sort()
        columns = every.cast(pl.Enum(words)).to_physical().to_numpy().astype(np.int32)
        starts = np.r_[0, lists.list.len().cum_sum()].astype(np.int32)
        shape = (len(texts), len(words))
        return cls(words.to_list(), csr_array((np.ones(len(columns), np.int32), columns, starts), shape))

    def __len__(self) -> int:
        return int(self.holds.shape[0])

    def totals(self) -> NDArray[np.intp]:
        return np.bincount(self.holds.indices, minlength=len(self.words))

    def keeping(self, columns: NDArray[np.intp]) -> Baskets:
        return Baskets([self.words[column] for column in columns], self.holds[:, columns])

    def without_copies(self) -> Baskets:
        """The first of each group with the same words, or nearly. Texts without any word go too."""
        holds = self.holds[np.diff(self.holds.indptr) > 0]
        if not holds.shape[0]:
            return Baskets(self.words, holds)
        random = np.random.default_rng(0)
        fingerprints = holds @ random.integers(1 << 50, size=len(self.words))
        holds = holds[np.sort(np.unique(fingerprints, return_index=True)[1])]
        copies, originals = np.hstack([_near_copies(holds, random) for _ in range(_BANDS)])
        links = csr_array((np.ones(len(copies)), (copies, originals)), shape=(holds.shape[0],) * 2)
        groups = connected_components(links, directed=False)[1]
        return Baskets(self.words, holds[np.sort(np.unique(groups, return_index=True)[1])])


def _near_copies(holds: csr_array, random: np.random.Generator) -> NDArray[np.intp]:
    """Two rows: texts, and an earlier text that each is nearly the same as."""
    ranks = random.integers(1 << 50, size=(_HASHES_A_BAND, holds.shape[1]))
    signature = sum(np.minimum.reduceat(rank[holds.indices], holds.indptr[:-1]) for rank in ranks)
    _, firsts, bucket = np.unique(signature, return_index=True, return_inverse=True)
    sizes, first = np.diff(holds.indptr), firsts[bucket]
    later = np.flatnonzero((first != np.arange(len(first))) & (sizes >= _SHORTEST_NEAR_COPY))
    common = holds[later].multiply(holds[first[later]]).sum(axis=1)
    later = later[common >= _ALIKE * (sizes[later] + sizes[first[later]] - common)]
    return np.array([later, first[later]])
