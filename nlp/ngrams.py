"""TF-IDF over short runs of characters, which match across spellings and inflections in any script."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from nlp.transformer import Floats
from nlp.wording import words

_BITS = 20
_LENGTHS = (3, 4)
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_LONGEST_TEXT = 2000
_SAMPLE = 20_000
_LEAST_RARITY = 1.5  # in a case collected on one claim, its words are everywhere and must still count


def present(texts: Sequence[str] | pl.Series) -> csr_array:
    """1 where a text holds an n-gram, [texts, hashed n-grams]."""
    column = pl.DataFrame({"text": texts}, {"text": pl.String})
    spaced = column.select(" " + words(pl.col("text").str.head(_LONGEST_TEXT)) + " ").to_series()
    letters = np.frombuffer("".join(spaced).encode("utf-32-le"), np.uint32).astype(np.uint64)
    owner = np.repeat(np.arange(len(spaced), dtype=np.uint64), spaced.str.len_chars().to_numpy())
    hashes, cells = letters, []
    for last in range(1, max(_LENGTHS)):
        hashes = (hashes[:-1] * _MIXER + letters[last:]) * _MIXER
        if last + 1 in _LENGTHS:
            cell = owner[last:] << _BITS | hashes >> (64 - _BITS)
            cells.append(cell[owner[last:] == owner[:-last]])
    ordered = np.sort(np.concatenate(cells)).astype(np.int64)
    distinct = ordered[np.diff(ordered, prepend=-1) > 0]
    starts = np.searchsorted(distinct, np.arange(len(spaced) + 1) << _BITS)
    ones = np.ones(len(distinct), np.float32)
    return csr_array((ones, distinct & (1 << _BITS) - 1, starts), (len(spaced), 1 << _BITS))


def rarities(texts: pl.Series) -> Floats:
    """Each n-gram's inverse document frequency, from a sample whose size does not grow with the case."""
    sample = texts.gather_every(len(texts) // _SAMPLE + 1)
    counts = np.bincount(present(sample).indices, minlength=1 << _BITS)
    # The 100 stands for texts that are not here: in a tiny case, being in every post is not being common.
    rarity: Floats = np.log((len(sample) + 100) / (counts + 1)).clip(_LEAST_RARITY).astype(np.float32)
    return rarity


def weighted(grams: csr_array, rarity: Floats) -> csr_array:
    """Rows of unit length."""
    values = csr_array((rarity[grams.indices], grams.indices, grams.indptr), grams.shape)
    values.data /= np.repeat(np.sqrt(values.power(2).sum(axis=1)), np.diff(grams.indptr))
    return values
