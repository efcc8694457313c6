"""Counts of a claim's posts over time."""

from typing import Any

import numpy as np
import polars as pl

MOST_BARS = 72
SERIES = ("expresses", "denies", "replies")

_MINUTE, _HOUR, _DAY = 60, 3600, 86400
_STEPS = (
    *(minutes * _MINUTE for minutes in (1, 5, 15, 30)),
    *(hours * _HOUR for hours in (1, 2, 3, 6, 12)),
    *(days * _DAY for days in (1, 2, 7, 30, 91, 365, 3650, 36500, 365000)),
)


def timeline(posts: pl.DataFrame) -> dict[str, Any] | None:
    """`posts` has `sure_time` and `stance`. Bars of `step` seconds begin at `start`, in epoch seconds.

    One reply a year later would squeeze the whole story into a single bar. So the bars span the posts that
    take a side and nine in ten of all posts, and `later` counts the rest.
    """
    is_counted = pl.col("stance").is_not_null() | pl.col("kind").ne_missing("retweet")
    timed = posts.filter(is_counted).drop_nulls("sure_time")
    if timed.is_empty():
        return None
    seconds = timed["sure_time"].dt.epoch("s").to_numpy()
    series = timed["stance"].fill_null("replies").to_numpy()
    first, last = seconds.min(), np.quantile(seconds, 0.9, method="higher")
    is_own_words = (series != "replies") & timed["kind"].ne_missing("retweet").to_numpy()
    last = seconds[is_own_words].max(initial=last)
    step = next(step for step in _STEPS if last // step - first // step < MOST_BARS)
    bar = seconds // step - first // step
    bars = min(bar.max() + 1, MOST_BARS)
    counts = {
        name: np.bincount(bar[(series == name) & (bar < bars)], minlength=bars).tolist() for name in SERIES
    }
    return {"start": int(first // step * step), "step": step, "later": int((bar >= bars).sum()), **counts}
