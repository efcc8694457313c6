"""Tests ties against chance.

Chance keeps every post where it is, so each burst stays, and deals the posts out to the accounts at random,
each getting as many as it really wrote.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.special import betainc

from analysis.coordination.options import FEWEST_OCCASIONS
from analysis.coordination.pairs import Crowds, Numbers

Values = NDArray[Any] | pl.Series

FALSE_DISCOVERIES = 0.01
# Being in a larger crowd says next to nothing about any two of its people, and costs the most to count.
_LARGEST_CROWD = 1_000
_MOST_COMPARISONS = 40_000_000
_LULL = 3600


class Activity:
    """`acts` as `pairs` takes them, and each account's share of all posts."""

    def __init__(self, acts: pl.DataFrame, shares: NDArray[np.float64]) -> None:
        self.shares, self._acts = shares, acts
        self._by_lull: dict[float, pl.DataFrame] = {}

    def occasions(self, window: float) -> pl.DataFrame:
        """Each account's first act on each object that others act on too.

        A habit would otherwise count again and again. An object that returns after a lull is a new one.
        """
        if (lull := max(window, _LULL)) not in self._by_lull:
            self._by_lull[lull] = (
                self._acts.with_columns(object=stretches(lull))
                .filter((pl.col("object") * len(self.shares) + pl.col("account")).is_first_distinct())
                .filter(pl.col("object").is_duplicated())
            )
        return self._by_lull[lull]


def stretches(seconds: float) -> pl.Expr:
    """Numbers the runs of acts on one object that have no longer pause than this."""
    is_new = (pl.col("object").diff() != 0) | (pl.col("time").diff() > seconds * 1000)
    return is_new.fill_null(True).cum_sum().cast(pl.Int64)


def binomial_tail(hits: Values, trials: Values | int, chance: Values | float) -> NDArray[np.float64]:
    """The probability of `hits` or more."""
    hits = np.asarray(hits, float)
    tail: NDArray[np.float64] = betainc(
        hits, np.maximum(np.asarray(trials) - hits + 1, 1), np.minimum(np.asarray(chance), 1)
    )
    return tail


def at_least(hits: Values, trials: Numbers | int, expected: NDArray[np.float64]) -> NDArray[np.float64]:
    """Where `expected` posts fall among the trials. Unequal chances with that mean have a thinner tail."""
    return binomial_tail(hits, trials, -np.expm1(-expected / trials))


def is_discovery(tests: float) -> pl.Expr:
    """Benjamini and Hochberg's rule on the column `p`, where tests that are not listed have failed."""
    p = pl.col("p")
    return (p <= p.filter(p * tests <= FALSE_DISCOVERIES * p.rank("max")).max()).fill_null(False)


def ties(activity: Activity, windows: Sequence[float]) -> pl.DataFrame:
    """The pairs that chance does not explain, each once and at the `window` where it is least likely.

    The columns are `source`, `target`, `weight`, `expected`, `p` and `window`.
    """
    tried = [_tested(activity, window) for window in windows]
    tests = sum(accounts * (accounts - 1) / 2 for _, accounts in tried)
    found = (
        pl.concat(pairs for pairs, _ in tried).sort("p", "window").unique(["source", "target"], keep="first")
    )
    found = found.filter(is_discovery(tests))
    # Each connected set must meet the rule alone. Otherwise one large campaign would lower the bar for all.
    while True:
        kept = found.filter(is_discovery(tests).over(components(found)))
        if len(kept) == len(found):
            return _quieter_first(found, activity.shares)
        found = kept


def _quieter_first(found: pl.DataFrame, shares: NDArray[np.float64]) -> pl.DataFrame:
    """A tie's posts are found by going through its source's."""
    one, other = found["source"].to_numpy(), found["target"].to_numpy()
    swap = shares[one] > shares[other]
    return found.with_columns(source=np.where(swap, other, one), target=np.where(swap, one, other))


def _tested(activity: Activity, window: float) -> tuple[pl.DataFrame, int]:
    """Pairs with their `p`, and the number of accounts that could have been in one."""
    acts = activity.occasions(window)
    others = Crowds.of(acts, window).sizes - 1
    acts = acts.with_columns(others=others).filter(pl.col("others") > 0)
    crowds = Crowds.of(acts.filter(pl.col("node").n_unique().over("account") >= FEWEST_OCCASIONS), window)
    ordered = np.sort(crowds.sizes)
    too_large = ordered[(ordered.cumsum() > _MOST_COMPARISONS) | (ordered > _LARGEST_CROWD)]
    chosen = crowds.sizes < too_large.min(initial=_LARGEST_CROWD + 1)

    posts = crowds.acts.filter(chosen).group_by("account", "node").agg(pl.col("others").max())
    account, accounts = posts["account"].to_numpy(), len(activity.shares)
    trials = np.bincount(account, minlength=accounts)
    company = np.bincount(account, posts["others"].to_numpy(), accounts)
    counts = crowds.count(chosen, FEWEST_OCCASIONS)
    source, target, weight = counts.to_numpy().T
    expected = company[source] * activity.shares[target]
    counts = counts.with_columns(expected=expected, p=at_least(weight, trials[source], expected))
    # A tie must be unlikely as seen from either end.
    pairs = (
        counts.filter(pl.col("p") < FALSE_DISCOVERIES)
        .group_by(source=pl.min_horizontal("source", "target"), target=pl.max_horizontal("source", "target"))
        .agg(pl.col("weight").min(), pl.col("expected", "p").max(), ends=pl.len())
        .filter(pl.col("ends") == 2)
    )
    return pairs.drop("ends").with_columns(window=pl.lit(window, pl.Float64)), int(np.count_nonzero(trials))


def components(links: pl.DataFrame) -> pl.Series:
    """For each link from `source` to `target`, a number that its connected part shares."""
    source, target = ends = links.select("source", "target").to_numpy().T
    nodes = ends.max(initial=0) + 1
    graph = coo_array((np.ones(len(links), bool), (source, target)), shape=(nodes, nodes))
    return pl.Series("component", connected_components(graph, directed=False)[1][source])
