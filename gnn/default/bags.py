"""Sets of words or accounts as sparse rows. Columns are hashes, so a stored model holds no text or id."""

from itertools import chain
from zlib import crc32

import numpy as np
import polars as pl
from scipy.sparse import csr_array

from core.splits import Rows
from core.text import tokens
from gnn.default.measures import LONGEST_TEXT

_COLUMNS = 2**31 - 1
_TEXT = pl.col("text").str.head(LONGEST_TEXT)
# In this order, "BREAKING: 12 held, says Le Monde" becomes "B: 0 a, a Aa Aa".
_OUTLINE = {r"https?://\S+": "/", r"[\p{Ll}\p{Lo}\p{M}]+": "a", r"\p{Lu}": "A", "AA+": "B", r"\d+": "0"}


def words(texts: pl.Series) -> pl.Series:
    return texts.to_frame("text").select(tokens(_TEXT)).to_series()


def outlines(texts: pl.Series) -> pl.Series:
    """Each text's words, reduced to their capitals and punctuation."""
    outline = _TEXT
    for pattern, mark in _OUTLINE.items():
        outline = outline.str.replace_all(pattern, mark)
    return texts.to_frame("text").select(outline.str.extract_all(r"\S+")).to_series()


def with_pairs(lists: pl.Series) -> csr_array:
    """A row for each list: its terms, and its pairs of neighbouring terms."""
    hashes, rows = _flat(lists)
    before = np.where(np.diff(rows, prepend=-1), 0, np.roll(hashes, 1))
    pairs = (before * 1_000_003 + hashes + 1) % _COLUMNS
    return _present(np.append(hashes, pairs), np.tile(rows, 2), len(lists))


def pooled(terms: pl.Series, rows: Rows, length: int) -> csr_array:
    """Each of `terms`, a term or a list of them, goes to its one of `rows`."""
    hashes, places = _flat(terms)
    return _present(hashes, rows[places], length)


def union(mix: csr_array, x: csr_array) -> csr_array:
    """For each row of `mix`, the terms of all the rows of `x` that it names."""
    named, rows = x[mix.indices], np.repeat(np.arange(mix.shape[0]), np.diff(mix.indptr))
    return _present(named.indices, np.repeat(rows, np.diff(named.indptr)), mix.shape[0])


def _flat(terms: pl.Series) -> tuple[Rows, Rows]:
    """Each term's hash, and its place in `terms`. Polars' own hash changes between versions."""
    lists = terms.to_list() if terms.dtype == pl.List else [[term] for term in terms.to_list()]
    hashed = [[crc32(term.encode()) for term in each or () if term is not None] for each in lists]
    places = np.repeat(np.arange(len(hashed)), np.fromiter(map(len, hashed), np.int64))
    return np.fromiter(chain.from_iterable(hashed), np.int64) % _COLUMNS, places


def _present(hashes: Rows, rows: Rows, length: int) -> csr_array:
    cells = np.sort(rows * _COLUMNS + hashes)
    cells = cells[np.diff(cells, prepend=-1) > 0]
    bounds = cells.searchsorted(np.arange(length + 1) * _COLUMNS)
    return csr_array((np.ones(len(cells), np.float32), cells % _COLUMNS, bounds), (length, _COLUMNS))
