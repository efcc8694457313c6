"""Finds texts that are nearly the same, without comparing every two."""

import numpy as np
import polars as pl
from scipy.sparse import coo_array, csr_array
from scipy.sparse.csgraph import connected_components

from core.text import fold

FEWEST_WORDS = 5  # people write shorter things alike unprompted
SIMILARITY = 0.7
# Two texts at that similarity agree on all the hashes of some band 99 times in 100.
_BANDS, _HASHES_A_BAND = 11, 3
_BATCH = 200_000  # texts, or pairs of them, which bounds memory


def wordings(texts: pl.Series) -> pl.Series:
    """A number for each text, shared by texts that have most of their words in common, or null if too short.

    Links, mentions and hashtags are left out, because they are what a copier varies.
    """
    distinct = texts.drop_nulls().unique().sort().to_frame("text")
    prose = fold(pl.col("text").str.replace_all(r"https?://\S+|[@#]\w+", " "))
    found = prose.str.extract_all(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]|\w+")
    words = found.list.eval(pl.element().hash()).list.unique()
    batches = (batch.with_columns(words=words) for batch in [*distinct.iter_slices(_BATCH)] or [distinct])
    long = pl.concat(batch.filter(pl.col("words").list.len() >= FEWEST_WORDS) for batch in batches)
    numbers = pl.Series("wording", _families(long["words"]) if len(long) else [], pl.Int64)
    known = long.select("text", numbers)
    return texts.to_frame("text").join(known, on="text", how="left", maintain_order="left")["wording"]


def _families(words: pl.Series) -> np.ndarray:
    """MinHash proposes pairs, and their exact Jaccard similarity decides."""
    lengths, hashes = words.list.len().to_numpy().astype(np.int64), words.explode()
    starts, texts = np.append(0, lengths.cumsum()), pl.int_range(len(words), eager=True)
    multipliers = np.random.default_rng(0).integers(2**64, size=(_BANDS, _HASHES_A_BAND), dtype=np.uint64) | 1
    proposed = []
    for band in multipliers:
        least = [np.minimum.reduceat(hashes.to_numpy() * each, starts[:-1]) for each in band]
        buckets = pl.DataFrame({"text": texts, "bucket": np.bitwise_xor.reduce(least)})
        firsts = buckets.select("text", first=pl.col("text").min().over("bucket"))
        proposed.append(firsts.filter(pl.col("text") != pl.col("first")))
    one, other = pl.concat(proposed).unique().to_numpy().T
    vocabulary = np.searchsorted(hashes.unique().sort().to_numpy(), hashes.to_numpy())
    holds = csr_array((np.ones(len(hashes), bool), vocabulary, starts))
    holds.sort_indices()
    parts = np.array_split(np.arange(len(one)), len(one) // _BATCH + 1)
    shared = np.concatenate([np.diff((holds[one[part]] * holds[other[part]]).indptr) for part in parts])
    alike = shared >= SIMILARITY * (lengths[one] + lengths[other] - shared)
    links = coo_array((np.ones(alike.sum(), bool), (one[alike], other[alike])), shape=(len(words),) * 2)
    families: np.ndarray = connected_components(links, directed=False)[1]
    return families
