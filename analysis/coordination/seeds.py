"""Sets of accounts from which a group may grow."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import polars as pl
from scipy.sparse import csr_array
from scipy.special import gammainc

from analysis.coordination.chance import FALSE_DISCOVERIES, components
from analysis.coordination.options import FEWEST_OCCASIONS
from analysis.coordination.pairs import Numbers
from analysis.networks import network

_FEWEST_SHARED = 4
_LEAST_OVERLAP = 0.2  # of the smaller moment
_LARGEST = 300  # moments of an account, or accounts in a moment; the work grows with their squares
_MOMENTS_AT_ONCE = 5_000


class Seed(NamedTuple):
    members: Numbers
    window: float


def fringe(hits: Numbers, typical: float) -> float:
    """Accounts that turn up about half as often as a `typical` member, for each that turns up more."""
    bound = max(2 * typical / 3, 2)
    return int(((hits >= max(bound / 2, 2)) & (hits <= bound)).sum()) / max(int((hits > bound).sum()), 1)


def tied_accounts(ties: pl.DataFrame) -> list[Seed]:
    """Densely tied accounts, with the window that suits most of their ties."""
    ties = ties.sort("source", "target")
    windows = ties["window"].to_numpy()
    seeds = [
        Seed(accounts, float(np.quantile(windows[rows], 0.5, method="higher")))
        for accounts, rows in _clusters(ties)
    ]
    return sorted(seeds, key=lambda seed: (seed.window, -len(seed.members), seed.members[0]))


def recurring_crowds(occasions: pl.DataFrame, window: float) -> Iterator[Seed]:
    """Accounts that recur in moments which share more of their accounts than chance allows.

    Enough ordinary posting hides a tie between any two members, but not a crowd that keeps reassembling.
    """
    slot = (pl.col("time") - pl.col("time").min().over("object")) // max(round(window * 1000), 1)
    regulars = (
        occasions.select("account", moment=pl.struct("object", slot).rle_id())
        .filter(pl.len().over("account").is_between(FEWEST_OCCASIONS, _LARGEST))
        .filter(pl.len().over("moment").is_between(_FEWEST_SHARED, _LARGEST))
    )
    if regulars.is_empty():
        return
    moment, account = regulars["moment"].rle_id().to_numpy(), regulars["account"].to_numpy()
    present = csr_array((np.ones(len(regulars), np.int32), (moment, account)))
    one, other, count = np.hstack(list(_overlaps(present)))
    sizes, busy = np.bincount(moment), np.bincount(account)
    expected = sizes[one] * (sizes[other] * (busy @ (busy - 1) / len(regulars) ** 2))
    unlikely = gammainc(count, expected) * len(sizes) ** 2 / 2 < FALSE_DISCOVERIES
    large = count >= _LEAST_OVERLAP * np.minimum(sizes[one], sizes[other])
    links = pl.DataFrame({"source": one, "target": other}).filter(unlikely & large).sort("source", "target")
    degree = np.bincount(links.to_numpy().ravel())
    for moments, _ in _clusters(links.filter((degree[links.to_numpy()] > 1).all(axis=1))):
        if len(moments) <= FEWEST_OCCASIONS:
            continue
        accounts, visits = np.unique(present[moments].indices, return_counts=True)
        recurs = visits >= FEWEST_OCCASIONS
        if recurs.sum() >= _FEWEST_SHARED and fringe(visits, float(np.median(visits[recurs]))) < 2:
            yield Seed(accounts[recurs].astype(np.int64), window)


def _overlaps(present: csr_array) -> Iterator[Numbers]:
    """Two moments and how many accounts they share, if that is enough. Most pairs share only one."""
    attended = present.T.tocsr()
    for start in range(0, present.shape[0], _MOMENTS_AT_ONCE):
        shared = present[start : start + _MOMENTS_AT_ONCE] @ attended
        places = np.flatnonzero(shared.data >= _FEWEST_SHARED)
        one = start + shared.indptr.searchsorted(places, "right") - 1
        other, count = shared.indices[places], shared.data[places]
        yield np.stack([one, other, count])[:, one < other]


def _clusters(links: pl.DataFrame) -> Iterator[tuple[Numbers, Numbers]]:
    """The nodes and rows of each. Connected parts are divided alone, so that none changes another."""
    pairs = links.select("source", "target").to_numpy()
    for rows in _grouped(components(links).to_numpy()):
        nodes, ends = np.unique(pairs[rows], return_inverse=True)
        ends = ends.reshape(-1, 2)
        cluster = network(len(nodes), ends).community_multilevel(resolution=0.5).membership
        one, other = np.array(cluster)[ends].T
        inner = rows[one == other]
        for places in _grouped(one[one == other]):
            yield np.unique(pairs[inner[places]]), inner[places]


def _grouped(keys: Numbers) -> list[Numbers]:
    """The places of each value."""
    order = keys.argsort(kind="stable")
    return np.split(order, np.flatnonzero(np.diff(keys[order])) + 1) if len(keys) else []
