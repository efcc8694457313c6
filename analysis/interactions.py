"""Whose post each post retweets, answers, quotes or refers to."""

from collections.abc import Iterable

import polars as pl

from analysis.snapshot import Snapshot


def acts_on_parents(snapshot: Snapshot, posts: pl.LazyFrame, pointers: Iterable[str]) -> pl.LazyFrame:
    """A post's `node` and `author`, and the author of a parent as `target`, with the `pointer` to it.

    `posts` are rows of `snapshot.posts`, and `pointers` are columns such as `retweet_of`.
    """
    authors = snapshot.posts.select(parent="node", target="author")
    pointing = posts.unpivot(
        list(pointers), index=["node", "author"], variable_name="pointer", value_name="parent"
    )
    return pointing.filter(pl.col("parent") >= 0).join(authors, on="parent").drop("parent")
