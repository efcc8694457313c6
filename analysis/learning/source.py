"""Where a task's tables come from."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property

import polars as pl

from analysis.scope import Scope
from analysis.snapshot import TRUSTED_TIME, Snapshot, among_nodes
from analysis.tasks import TASKS
from core.case import Case
from core.learning.tables import PROFILE, Tables
from graph_models.graph import Graph
from graph_models.queries import exports
from graph_models.queries.learning import FROM_VERDICTS, has_judged_posts
from graph_models.schema import SHOWS
from ingest.links import domain


def has_labels(case: Case, graph: Graph, task: str) -> bool:
    """Spares a case without any the listing of all its items."""
    if task in FROM_VERDICTS and has_judged_posts(graph):
        return True
    snapshot, thing = Snapshot(case, graph), TASKS[task].thing
    if thing == "claim":
        return False
    given = snapshot.accounts if thing == "account" else snapshot.labels
    return bool(given.select(pl.col(f"label_{task}").count()).collect().item())


class Source(ABC):
    """Lists a task's items cheaply, and gives the posts of a few at a time, which bounds memory."""

    def __init__(self, case: Case, graph: Graph, task: str) -> None:
        self.case, self.graph, self.task = case, graph, task
        self.snapshot = Snapshot(case, graph)

    @cached_property
    def items(self) -> pl.DataFrame:
        return self.list_items().sort("id")

    @abstractmethod
    def list_items(self) -> pl.DataFrame:
        """All that can be scored, labelled or not: the columns of ITEMS, and `size` in posts."""

    @abstractmethod
    def tables(self, items: pl.DataFrame) -> Tables:
        """For some of `self.items`."""

    @property
    def notable(self) -> pl.Expr:
        """For `self.items`: those worth a score before anyone asks for one."""
        return pl.lit(True)

    def posts_in(self, scope: dict[str, str]) -> pl.Series:
        """Their ids."""
        return Scope(**scope).posts(self.case, self.graph).select("id").collect().to_series()

    def touching(self, post_ids: pl.Series) -> pl.Series:
        """The ids of the items that these posts belong to."""
        return post_ids

    def described(self, members: pl.DataFrame, columns: Iterable[str] = ()) -> pl.DataFrame:
        """To each row, the columns of POSTS that its `node` has of its own: all but `item` and `parent`.

        With `columns`, only those are read.
        """
        snapshot, wanted = self.snapshot, among_nodes(members["node"].unique())
        own = ("node", "id", "text", "kind", "lang", "retweet_count", "author")
        posts = snapshot.posts.filter(wanted).select(*own, TRUSTED_TIME).collect(engine="streaming")
        profiles = snapshot.accounts.filter(pl.col("id").is_in(posts["author"].unique().implode()))
        domains = snapshot.links.filter(wanted).group_by("node").agg(domains=domain(pl.col("link")))
        media = snapshot.table(
            "media", lambda: exports.attached(self.graph, SHOWS).group_by("id").len("media")
        )
        return (
            members.lazy()
            .join(posts.lazy(), on="node")
            .join(
                profiles.rename({"created_at": "joined_at"}).select(*PROFILE, author="id"), "author", "left"
            )
            .join(domains, "node", "left")
            .join(media.filter(pl.col("id").is_in(posts["id"].implode())), "id", "left")
            .with_columns(pl.col("domains").fill_null([]), pl.col("media").fill_null(0).cast(pl.Int64))
            .select(list(columns) or pl.exclude("node"))
            .collect()
        )
