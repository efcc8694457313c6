"""Posts as trees: each has one parent, the post that it most directly passes on or answers."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
import polars as pl
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components


class Forest:
    """`posts` is a table from `exports.posts`, with `parent`, `parent_inferred` and `children` added."""

    def __init__(self, posts: pl.DataFrame) -> None:
        self.posts = _without_cycles(_with_parents(posts))
        self._children = _adjacency(self.posts)
        self.posts = self.posts.with_columns(children=np.diff(self._children.indptr))

    def at(self, column: str, nodes: pl.Series) -> pl.Series:
        return self.posts[column].gather(nodes)

    def children(self, rows: pl.DataFrame) -> pl.DataFrame:
        """Each row once for every child of its `node`, with `node` now the child."""
        below = self._children[rows["node"].to_numpy()]
        repeated = rows[np.repeat(np.arange(len(rows)), np.diff(below.indptr))]
        return repeated.with_columns(pl.Series("node", below.indices, pl.Int64))

    def levels(self, rows: pl.DataFrame) -> Iterator[pl.DataFrame]:
        """The rows, then their children, and so on down, each with its `depth`."""
        depth = 0
        while depth == 0 or len(rows):
            yield rows.with_columns(depth=pl.lit(depth, pl.Int64))
            rows, depth = self.children(rows), depth + 1

    def descend(self, rows: pl.DataFrame) -> pl.DataFrame:
        return pl.concat(self.levels(rows))

    @cached_property
    def sizes(self) -> pl.Series:
        """For each node, itself and all below it."""
        parent, size = self.posts["parent"].fill_null(-1).to_numpy(), np.ones(len(self.posts), np.int64)
        _, *levels = self.levels(self.posts.filter(pl.col("parent").is_null()).select("node"))
        for nodes in (level["node"].to_numpy() for level in reversed(levels)):
            np.add.at(size, parent[nodes], size[nodes])
        return pl.Series("size", size)

    def path_up(self, node: int) -> list[int]:
        """From a node to the root of its tree."""
        path = [node]
        while (parent := self.posts["parent"][path[-1]]) is not None:
            path.append(parent)
        return path

    def shapes(self, roots: pl.Series) -> pl.DataFrame:
        """The measures of the cascade below each `root`. docs/tracing.md defines them."""
        below = self.descend(pl.DataFrame({"root": roots, "node": roots}))
        delay = self.at("created_at", below["node"]) - self.at("created_at", below["root"])
        below = below.with_columns(self.sizes.gather(below["node"]), delay=delay.dt.total_seconds())
        size, is_below = pl.len().cast(pl.Int64), pl.col("depth") > 0
        # A link lies on the path of every pair of posts that it separates.
        distances = (pl.col("size") * (size - pl.col("size"))).sum()
        return below.group_by("root").agg(
            size=size,
            depth=pl.col("depth").max(),
            breadth=pl.col("depth").unique_counts().max(),
            virality=(2 * distances / (size * (size - 1))).fill_nan(None),
            half_after=pl.col("delay").filter(is_below).quantile(0.5, "lower").cast(pl.Int64),
        )


def _with_parents(posts: pl.DataFrame) -> pl.DataFrame:
    # A hop counts only if it leads back to the same original; otherwise it would cut the retweet adrift.
    via = pl.coalesce(pl.when(pl.col(name) >= 0).then(name) for name in ("via", "saw"))
    hop = pl.col("retweet_of").gather(via) == pl.col("retweet_of")
    inferred = pl.col("inferred").list
    return posts.with_columns(
        parent=pl.coalesce(pl.when(hop).then(via), "retweet_of", "reply_to", "quote_of", "refers_to").replace(
            -1, None
        ),
        parent_inferred=pl.when(hop)
        .then(inferred.contains("via").fill_null(False) | via.ne_missing(pl.col("via")))
        .otherwise(inferred.contains("reply_to"))
        .fill_null(False),
    )


def _without_cycles(posts: pl.DataFrame) -> pl.DataFrame:
    """Damaged data can make posts answer each other. The first of each ring becomes a root."""
    if posts.is_empty():
        return posts
    ring = pl.lit(pl.Series(connected_components(_adjacency(posts), connection="strong")[1]))
    opens_ring = ring.is_duplicated() & ring.is_first_distinct()
    return posts.with_columns(pl.when(~opens_ring & (pl.col("parent") != pl.col("node"))).then("parent"))


def _adjacency(posts: pl.DataFrame) -> csr_array:
    edges = posts.select("parent", "node").drop_nulls()
    ends = (edges["parent"].to_numpy(), edges["node"].to_numpy())
    return csr_array((np.ones(len(edges), np.int8), ends), shape=(len(posts), len(posts)))
