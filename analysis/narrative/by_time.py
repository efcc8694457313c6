"""Posts in order of time, with numbers for their texts, so that millions are counted without being read."""

import polars as pl

from analysis.scope import Scope
from analysis.snapshot import IS_COLLECTED, TRUSTED_TIME, Snapshot
from core.case import Case
from graph_models.graph import Graph


def posts_by_time(case: Case, graph: Graph, snapshot: Snapshot, scope: Scope) -> pl.DataFrame:
    """The rows of `all_by_time` that are in scope."""
    posts = all_by_time(snapshot).collect()
    return posts.filter(scope.mask(case, graph, snapshot)[posts["node"].to_numpy()]) if scope else posts


def all_by_time(snapshot: Snapshot) -> pl.LazyFrame:
    """Each collected post's `node`, whether it is `timed`, and `text_at`; earliest first, untimed last.

    `text_at` is the lowest node with the same text, and null without one. A retweet has its original's.
    """

    def compute() -> pl.DataFrame:
        posts = snapshot.posts.select(
            pl.col("node").cast(pl.UInt32),
            TRUSTED_TIME,
            original=pl.when(pl.col("retweet_of") >= 0).then("retweet_of"),
            digest=pl.when(pl.col("text").is_not_null()).then(pl.col("text").hash()),
            is_collected=IS_COLLECTED,
        ).collect()
        own = pl.when(pl.col("digest").is_not_null()).then(pl.col("node").min().over("digest"))
        return (
            posts.with_columns(own=own)
            .with_columns(text_at=pl.coalesce("own", pl.col("own").gather("original")))
            .filter("is_collected")
            .sort("created_at", "node", nulls_last=True)
            .select("node", "text_at", timed=pl.col("created_at").is_not_null())
        )

    return snapshot.table("posts-by-time", compute)


def read_column(snapshot: Snapshot, name: str, nodes: pl.Series) -> pl.Series:
    """A column of `Snapshot.posts` for these nodes, in their order. Only their rows are ever held."""
    wanted = nodes.cast(pl.Int64).to_frame("node")
    rows = snapshot.posts.filter(pl.col("node").is_in(wanted["node"].implode())).select("node", name)
    return wanted.join(rows.collect(engine="streaming"), on="node", how="left", maintain_order="left")[name]
