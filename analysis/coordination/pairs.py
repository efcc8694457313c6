"""Counts how often two accounts act on the same object within a window, in bounded memory.

Acts are a table of `account` (a small number), `node` (the post), `object` and `time` in milliseconds, in
order of the last two.
"""

from concurrent.futures import ThreadPoolExecutor
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from core.errors import InputError

Numbers = NDArray[np.int64]

MOST_COMPARISONS = 500_000_000
MOST_EDGES = 2_000_000
_CHUNK = 200_000  # comparisons that are sorted together; this many stay in the processor's cache
_VIRAL = 2_000
_JOINED_ROWS = 2_000_000


class Crowds:
    """Rows `first[i]` to `end[i] - 1` are within the window of row `i`."""

    def __init__(self, acts: pl.DataFrame, first: Numbers, end: Numbers) -> None:
        self.acts, self.first, self.end = acts, first, end
        self.sizes = end - first

    @classmethod
    def of(cls, acts: pl.DataFrame, window: float) -> Self:
        reach = round(window * 1000)
        # One axis for all objects, on which every longer gap has shrunk to just over the window.
        is_next = pl.col("object").diff() == 0
        step = pl.when(is_next).then(pl.col("time").diff().clip(upper_bound=reach + 1)).otherwise(reach + 1)
        axis = acts.select(step.cum_sum()).to_series().to_numpy()
        return cls(acts, axis.searchsorted(axis - reach), axis.searchsorted(axis + reach, "right"))

    def count(self, chosen: NDArray[np.bool_], least: int | Numbers) -> pl.DataFrame:
        """`source`, `target` and `weight`: how many of the source's `chosen` posts the target acted near.

        `least` is the lowest weight wanted, for all sources or for each.
        """
        account = self.acts["account"].to_numpy().astype(np.int64)
        accounts = int(account.max(initial=0)) + 1
        least = np.broadcast_to(least, accounts)
        chosen = chosen & (self.sizes > 1)
        chosen &= (np.bincount(account[chosen], minlength=accounts) >= least)[account]
        if self.sizes[chosen].sum() > MOST_COMPARISONS:
            raise _too_many()
        order = self.acts.select("account", "node").with_row_index().filter(chosen).sort("account", "node")
        rows, post = order["index"].to_numpy(), order["node"].rle_id().to_numpy().astype(np.int64)
        source, sizes = account[rows], self.sizes[rows]
        found = 0

        def count_chunk(part: slice) -> Numbers:
            nonlocal found
            size, lowest = sizes[part], source[part][0]
            near = np.arange(size.sum()) + np.repeat(self.first[rows[part]] - (size.cumsum() - size), size)
            posts = post[part] - post[part][0]
            bits = int(posts[-1]).bit_length()
            # Source, target and post in one number, so that one sort brings each pair's posts together.
            keys = np.repeat(((source[part] - lowest) * accounts << bits) + posts, size)
            keys += account[near] << bits
            keys.sort()
            pairs = keys[_starts(keys)] >> bits
            starts = _starts(pairs)
            weight = np.diff(starts, append=len(pairs))
            heavy = weight >= least[lowest : source[part][-1] + 1].min()
            one, other = np.divmod(pairs[starts[heavy]] + lowest * accounts, accounts)
            edges = np.stack([one, other, weight[heavy]])[:, (one != other) & (weight[heavy] >= least[one])]
            if (found := found + edges.shape[1]) > 10 * MOST_EDGES:
                raise _too_many()
            return edges

        with ThreadPoolExecutor(pl.thread_pool_size()) as pool:
            parts = [np.empty((3, 0), np.int64), *pool.map(count_chunk, _chunks(source, sizes))]
        return pl.DataFrame(dict(zip(("source", "target", "weight"), np.hstack(parts), strict=True)))


def edges(acts: pl.DataFrame, window: float, least: int) -> pl.DataFrame:
    """Every `source` and `target` with a `weight` of `least` or more, as `Crowds.count` defines it."""
    crowds = Crowds.of(acts, window)
    # An edge needs `least` posts, so one of them is not among its source's `least` - 1 most crowded. Those
    # need only be checked for the partners that the others turn up, which spares a viral post's square.
    viral = crowds.acts.with_columns(size=crowds.sizes).with_row_index().filter(pl.col("size") > _VIRAL)
    aside = viral.filter(pl.col("size").rank("ordinal", descending=True).over("account") < least)
    chosen = np.ones(len(acts), bool)
    chosen[aside["index"].to_numpy()] = False
    accounts = acts["account"].to_numpy().max(initial=0) + 1
    found = crowds.count(chosen, least - np.bincount(aside["account"].to_numpy(), minlength=accounts))
    if len(aside):
        unsure = pl.col("source").is_in(aside["account"].implode())
        checked = post_pairs(acts, found.filter(unsure).with_columns(window=window))
        weights = checked.group_by("source", "target").agg(weight=pl.col("node").n_unique().cast(pl.Int64))
        found = pl.concat([found.filter(~unsure), weights.filter(pl.col("weight") >= least)])
    if len(found) > MOST_EDGES:
        raise _too_many()
    return found


def post_pairs(acts: pl.DataFrame, pairs: pl.DataFrame) -> pl.DataFrame:
    """For each `source`, `target` and `window`, the source's acts beside the target's nearest `partner`."""
    acts = acts.filter(pl.col("account").is_in(pl.concat([pairs["source"], pairs["target"]]).implode()))
    theirs = acts.select("object", target="account", partner="node", then="time")
    busy = acts["account"].value_counts()
    rows = pl.col("source").replace_strict(busy["account"], busy["count"], return_dtype=pl.Int64).cum_sum()
    parts = pairs.select("source", "target", "window", part=rows // _JOINED_ROWS).partition_by("part")
    return pl.concat(
        part.select("source", "target", "window")
        .join(acts, left_on="source", right_on="account")
        .join(theirs, on=["target", "object"], how="semi")
        .sort("time")
        .join_asof(
            theirs,
            left_on="time",
            right_on="then",
            by=["target", "object"],
            strategy="nearest",
            check_sortedness=False,
        )
        .filter((pl.col("time") - pl.col("then")).abs() <= pl.col("window") * 1000)
        for part in parts or [pairs]
    )


def _starts(ordered: Numbers) -> Numbers:
    """Where each run of equal values begins."""
    begins = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=begins[1:])
    return np.flatnonzero(begins)


def _chunks(source: Numbers, sizes: Numbers) -> list[slice]:
    """Whole accounts, and few enough of them for `count_chunk`'s keys to fit in 64 bits."""
    starts = _starts(source)
    load = (sizes.cumsum() - sizes)[starts] + source[starts]
    cuts = [*starts[_starts(load // _CHUNK)], len(source)]
    return list(map(slice, cuts[:-1], cuts[1:], strict=True))


def _too_many() -> InputError:
    return InputError(
        f"These settings give over {MOST_EDGES:,} edges, or take over {MOST_COMPARISONS:,} comparisons. "
        "Raise --min-weight, shorten --window or narrow the scope."
    )
