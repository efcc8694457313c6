"""The imported data as tables. Each is exported from the graph once, and kept until the data changes."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import polars as pl
from filelock import FileLock

from core.case import Case
from core.storage import Storage
from graph_models import case_node
from graph_models.graph import Graph
from graph_models.queries import exports
from graph_models.schema import LINKS_TO, MENTIONS, TAGGED, TWEET, USER, Relationship

CACHE = "cache"

# Rows of `Snapshot.posts` that count as posts, and the time of one that may stand in a timeline.
IS_COLLECTED = ~pl.col("stub") & ~pl.col("superseded")
TRUSTED_TIME = pl.when(~pl.col("time_doubtful")).then("created_at").alias("created_at")

_POST_FLAGS = ("superseded", "time_doubtful", "withheld", "text_cut", "deleted")
_GIVEN = ("event", "fold", *(name for name in TWEET.imported if name.startswith("label_")))

_held: dict[str, tuple[str, pl.DataFrame]] = {}  # by name: a snapshot's stamp, and its table


def among_nodes(nodes: pl.Series) -> pl.Expr:
    """The bounds let a scan pass over most of a table that is in order of `node`."""
    node = pl.col("node")
    return node.is_between(nodes.min() or 0, nodes.max() or 0) & node.is_in(nodes.implode())


class Snapshot:
    """Of the data as it stands when this is made. It holds nothing that people or jobs have added."""

    def __init__(self, case: Case, graph: Graph) -> None:
        self._case, self._graph, self._storage = case, graph, Storage(case)
        self.stamp = case_node.stamp(graph)

    @cached_property
    def folder(self) -> Path:
        """For anything else that is computed from the imported data alone."""
        parent = self._case.folder(CACHE)
        if not (parent / self.stamp).exists():
            self._storage.keep_only(parent, {self.stamp, case_node.stamp(self._graph)})
        return self._case.folder(CACHE, self.stamp)

    def table(self, name: str, compute: Callable[[], pl.DataFrame | pl.LazyFrame]) -> pl.LazyFrame:
        """`compute` runs only if no process has yet kept a table of this name."""
        path = self.folder / f"{name}.parquet"
        if not path.exists():
            with FileLock(path.with_suffix(".lock")):
                if not self._storage.fetch(path):
                    with self._storage.making(path) as draft:
                        compute().lazy().sink_parquet(draft, compression="lz4")
        return pl.scan_parquet(path, glob=False)

    def held(self, name: str, compute: Callable[[], pl.DataFrame | pl.LazyFrame]) -> pl.DataFrame:
        """A `table` that pages go through whole, so that it also stays in memory until the data changes."""
        held = _held.get(name)
        if not held or held[0] != self.stamp:
            held = _held[name] = self.stamp, self.table(name, compute).collect().rechunk()
        return held[1]

    @cached_property
    def size(self) -> int:
        """The rows of `posts`."""
        return int(self.posts.select(pl.len()).collect().item())

    def nodes_of(self, ids: pl.Series) -> pl.Series:
        """Of those of these posts that it holds."""
        return self.posts.filter(pl.col("id").is_in(ids.implode())).select("node").collect()["node"]

    @property
    def posts(self) -> pl.LazyFrame:
        """As `exports.posts`, stubs included, with `text`, `lang`, `retweet_count` and `_POST_FLAGS`.

        A row's place is its `node`. A retweet has no text. `saw` is empty, because a job derives it.
        """

        def export() -> pl.DataFrame:
            fields = exports.properties(TWEET, "text", "lang", "retweet_count", *_POST_FLAGS)
            posts = exports.posts(self._graph, fields)
            return posts.with_columns(pl.col(_POST_FLAGS).fill_null(False), saw=pl.lit(None, pl.Int64))

        return self.table("posts", export)

    @property
    def labels(self) -> pl.LazyFrame:
        """The `id`, `event`, `fold` and each `label_<task>` of the posts that have any."""
        return self.table("labels", lambda: exports.posts_having(self._graph, _GIVEN))

    @property
    def accounts(self) -> pl.LazyFrame:
        """The `id` and every imported property, sorted by id."""

        def export() -> pl.DataFrame:
            accounts = exports.accounts(self._graph, exports.properties(USER, *USER.imported))
            return accounts.with_columns(pl.col("stub").fill_null(False)).sort("id")

        return self.table("accounts", export)

    @property
    def hashtags(self) -> pl.LazyFrame:
        """A post's `node` and a `hashtag`."""
        return self._attached(TAGGED, "hashtag")

    @property
    def links(self) -> pl.LazyFrame:
        """A post's `node` and a canonical `link`."""
        return self._attached(LINKS_TO, "link")

    @property
    def mentions(self) -> pl.LazyFrame:
        """A post's `node` and the id of an `account` that it names."""
        return self._attached(MENTIONS, "account")

    def _attached(self, kind: Relationship, column: str) -> pl.LazyFrame:
        def export() -> pl.LazyFrame:
            pairs = exports.attached(self._graph, kind).lazy().join(self.posts.select("id", "node"), on="id")
            return pairs.select("node", pl.col("far").alias(column)).sort("node", column)

        return self.table(kind.type.lower(), export)
