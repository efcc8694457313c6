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
    places = texts.rank("dense").alias("place")
    firsts = places.to_frame().with_row_index().drop_nulls().unique("place").sort("place")
    batches = [_words(texts, some) for some in firsts.iter_slices(_BATCH)] or [_words(texts, firsts)]
    long = pl.concat(batch["place"] for batch in batches)
    numbers = _families([batch["words"] for batch in batches if len(batch)]) if len(long) else np.empty(0)
    return places.replace_strict(long, numbers, default=None, return_dtype=pl.Int64).alias("wording")


def _words(texts: pl.Series, rows: pl.DataFrame) -> pl.DataFrame:
    """The `rows` whose text has enough `words`, with the hashes of those."""
    prose = fold(pl.col("text").str.replace_all(r"https?://\S+|[@#]\w+", " "))
    found = prose.str.extract_all(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]|\w+")
    words = found.list.eval(pl.element().hash()).list.unique()
    table = rows.with_columns(text=texts.gather(rows["index"])).select("place", words=words)
    return table.filter(pl.col("words").list.len() >= FEWEST_WORDS)


def _families(batches: list[pl.Series]) -> np.ndarray:
    """MinHash proposes pairs, a band at a time, and their exact Jaccard similarity decides."""
    holds = _incidence(batches)
    lengths, families = np.diff(holds.indptr), np.arange(holds.shape[0])
    multipliers = np.random.default_rng(0).integers(2**64, size=(_BANDS, _HASHES_A_BAND), dtype=np.uint64) | 1
    for band in multipliers:
        buckets = pl.DataFrame({"bucket": np.concatenate([_buckets(words, band) for words in batches])})
        firsts = buckets.with_row_index().select(pl.col("index").min().over("bucket"))["index"].to_numpy()
        one = np.flatnonzero(families != families[firsts])
        other = firsts[one]
        parts = np.array_split(np.arange(len(one)), len(one) // _BATCH + 1)
        shared = np.concatenate([np.diff((holds[one[part]] * holds[other[part]]).indptr) for part in parts])
        alike = shared >= SIMILARITY * (lengths[one] + lengths[other] - shared)
        ends = families[one[alike]], families[other[alike]]
        links = coo_array((np.ones(alike.sum(), bool), ends), shape=(families.max() + 1,) * 2)
        families = connected_components(links, directed=False)[1][families]
    return families


def _buckets(words: pl.Series, band: np.ndarray) -> np.ndarray:
    lengths, hashes = words.list.len().to_numpy().astype(np.int64), words.explode().to_numpy()
    least = [np.minimum.reduceat(hashes * each, lengths.cumsum() - lengths) for each in band]
    buckets: np.ndarray = np.bitwise_xor.reduce(least)
    return buckets


def _incidence(batches: list[pl.Series]) -> csr_array:
    """[texts, words]"""
    known = pl.concat(words.explode().unique() for words in batches).unique()
    numbers = pl.int_range(len(known), dtype=pl.Int32, eager=True)
    columns = np.concatenate([words.explode().replace_strict(known, numbers) for words in batches])
    lengths = np.concatenate([[0], *(words.list.len() for words in batches)])
    holds = csr_array((np.ones(len(columns), bool), columns, lengths.cumsum(dtype=np.int32)))
    holds.sort_indices()
    return holds
