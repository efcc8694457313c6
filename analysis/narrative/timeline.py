"""Counts between any edges in time, with NaN wherever nothing was collected."""

from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np
import polars as pl
from numpy.typing import NDArray

from analysis.narrative.matching import Mask
from analysis.snapshot import IS_COLLECTED, TRUSTED_TIME, Snapshot

Seconds = NDArray[np.int64]  # since 1970
Values = NDArray[np.float64]
Tally = NDArray[np.integer]  # a count for each of a timeline's minutes

MINUTE, HOUR, DAY = 60, 3600, 86400

_MINUTE = (TRUSTED_TIME.dt.epoch("s") // MINUTE * MINUTE).alias("minute")


@dataclass(frozen=True)
class Timeline:
    """The minutes in which the case has posts with a trustworthy time. Edges must fall on whole minutes."""

    minutes: Seconds
    held: Tally
    # An export brings along old posts that were retweeted, quoted or answered. Those alone do not show that
    # anything was collected on their own day, so this counts the others.
    gathered: Tally
    # For each row of `Snapshot.posts`, its place in `minutes`. The two places after the last stand for a
    # post without a time, and for one that was not collected.
    places: NDArray[np.uint32]

    @classmethod
    def of(cls, snapshot: Snapshot) -> Timeline:
        minutes = snapshot.table("minutes", lambda: _minutes(snapshot)).collect()
        places = snapshot.table("post-minutes", lambda: _places(snapshot, minutes["minute"])).collect()
        return cls(*(column.to_numpy() for column in (*minutes, *places)))

    def collected(self, mask: Mask) -> Mask:
        return mask & (self.places <= len(self.minutes))

    def tally(self, mask: Mask) -> tuple[Tally, int]:
        """The collected posts of `mask` in each minute, and those without a time."""
        found = np.bincount(self.places[mask], minlength=len(self.minutes) + 2)
        return found[:-2], int(found[-2])

    def counts(self, tally: Tally, edges: Seconds, continuous: bool = False) -> Values:
        """If the collection was `continuous`, a time without posts is a zero between its first and last."""
        found, is_known = self._between(tally, edges), self.was_collecting(edges)
        if continuous:
            is_known = np.logical_or.accumulate(is_known) & np.logical_or.accumulate(is_known[::-1])[::-1]
        return np.where(is_known | (found > 0), found, np.nan)

    def was_collecting(self, edges: Seconds) -> Mask:
        return self._between(self.gathered, edges) > 0

    def _between(self, tally: Tally, edges: Seconds) -> Tally:
        before: Tally = np.r_[0, tally.cumsum(dtype=np.int64)]
        return np.diff(before[np.searchsorted(self.minutes, edges)])


def _minutes(snapshot: Snapshot) -> pl.DataFrame:
    pointers = snapshot.posts.unpivot(["retweet_of", "quote_of", "reply_to"]).select("value")
    is_alone = ~pl.col("node").is_in(pointers.drop_nulls().unique().collect()["value"].implode())
    posts = snapshot.posts.filter(IS_COLLECTED).select(_MINUTE, is_alone=is_alone).drop_nulls()
    return posts.group_by("minute").agg(held=pl.len(), gathered=pl.sum("is_alone")).sort("minute").collect()


def _places(snapshot: Snapshot, minutes: pl.Series) -> pl.DataFrame:
    place = (
        pl.when(~IS_COLLECTED)
        .then(len(minutes) + 1)
        .when(_MINUTE.is_null())
        .then(len(minutes))
        .otherwise(pl.lit(minutes).search_sorted(_MINUTE, "left"))
    )
    return snapshot.posts.select(place=place.cast(pl.UInt32)).collect()


def rolling_mean(counts: Values, window: int) -> Values:
    """Of each value and those before it. It passes over gaps, but needs more than half of its window."""
    means = pl.Series(counts, nan_to_null=True).rolling_mean(window, min_samples=window // 2 + 1)
    return means.to_numpy()


def iso(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat().replace("+00:00", "Z")
