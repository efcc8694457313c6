"""The posts, accounts and interactions in a scope, as the tables that exports are written from."""

from collections.abc import Iterator
from functools import cached_property

import polars as pl

from analysis.interactions import acts_on_parents
from analysis.scope import Scope
from analysis.snapshot import Snapshot, among_nodes
from analysis.spread.roles import Spread
from core.case import Case
from graph_models.graph import Graph
from graph_models.queries import exports, handoff
from graph_models.queries.claims import posts_about
from ingest.links import permalink

PARENTS = {"retweet_of": "retweets", "reply_to": "replies", "quote_of": "quotes", "refers_to": "references"}
PART_ROWS = 250_000  # held at a time, which bounds memory
_ROLES = {"expresses": "spreader", "denies": "debunker"}


def in_parts(table: pl.DataFrame) -> Iterator[pl.DataFrame]:
    """An empty table is one part, since a file without rows still names its columns."""
    return table.iter_slices(PART_ROWS) if len(table) else iter([table])


class Selection:
    """Without `candidates`, a claim's scope leaves out what only a model links to it."""

    def __init__(self, case: Case, graph: Graph, scope: Scope, candidates: bool) -> None:
        self._case, self._graph, self._scope, self._candidates = case, graph, scope, candidates
        self._snapshot = Snapshot(case, graph)
        # Only these scopes choose accounts as such, rather than as the authors of posts.
        self._is_of_accounts = set(scope.as_json()) in (set(), {"community"}, {"saved"})

    @property
    def post_count(self) -> int:
        return len(self._chosen)

    def posts(self, among: pl.Series | None = None) -> Iterator[pl.DataFrame]:
        """In order of time, a part at a time. With `among`, only those with one of these ids."""
        chosen = self._chosen if among is None else self._chosen.filter(pl.col("id").is_in(among.implode()))
        return map(self._described, in_parts(chosen))

    def post_ids(self) -> pl.DataFrame:
        """In order of time, without those that their authors have deleted."""
        return self._chosen.filter(~pl.col("deleted")).select("id")

    def accounts(self, more: pl.Series | None = None) -> pl.DataFrame:
        """With `more`, those accounts too. `posts` counts an account's posts in the scope."""
        written = self._rows(self._chosen).group_by(id="author").agg(posts=pl.len().cast(pl.Int64))
        ids = self._account_ids if more is None else pl.concat([self._account_ids, more]).unique()
        accounts = (
            self._snapshot.accounts.filter(pl.col("id").is_in(ids.implode()))
            .select("id", "handle", "name", "platform", "created_at", "followers", "following")
            .join(written, on="id", how="left")
            .join(handoff.account_findings(self._graph, ids).lazy(), on="id", how="left")
            .with_columns(pl.col("posts").fill_null(0))
            .collect()
        )
        if self._scope.claim:
            roles = self._spread.roles().select(
                "reach",
                id="author",
                role=pl.col("stance").replace(_ROLES),
                candidate=pl.col("candidate").fill_null(False),
            )
            roles = roles.filter(~pl.col("candidate") | self._candidates)
            accounts = accounts.join(roles.select("id", "role", "candidate", "reach"), on="id", how="left")
        return accounts.sort("id")

    def interactions(self) -> pl.DataFrame:
        """From each account to those whose posts it acted on. An edge list's count stands if it is larger."""
        acts = acts_on_parents(self._snapshot, self._rows(self._chosen), PARENTS).drop_nulls()
        counts = {word: (pl.col("pointer") == name).sum().cast(pl.Int64) for name, word in PARENTS.items()}
        edges = acts.group_by("target", source="author").agg(**counts)
        if self._is_of_accounts:
            listed = exports.amplifications(self._graph).rename({"weight": "listed"})
            listed = listed.filter(pl.col("source").is_in(self._account_ids.implode()))
            edges = edges.join(listed.lazy(), on=["source", "target"], how="full", coalesce=True).fill_null(0)
            edges = edges.with_columns(retweets=pl.max_horizontal("retweets", "listed"))
        weight = pl.sum_horizontal(*counts).alias("weight")
        return edges.select("source", "target", weight, *counts).sort("source", "target").collect()

    def _described(self, chosen: pl.DataFrame) -> pl.DataFrame:
        """The words of a post that its author has deleted are not passed on."""
        snapshot, rows = self._snapshot, self._rows(chosen).collect()
        details = handoff.post_details(self._graph, rows["id"])
        addresses = map(permalink, details.select("id", "platform", "url").iter_rows(named=True))
        authors = snapshot.accounts.filter(pl.col("id").is_in(rows["author"].implode()))
        named = pl.concat([rows[name] for name in PARENTS]).drop_nulls()
        parents = snapshot.posts.filter(among_nodes(named)).select("node", "id").collect()
        hashtags = (
            snapshot.hashtags.filter(among_nodes(rows["node"])).group_by("node").agg(hashtags="hashtag")
        )
        links = snapshot.links.filter(among_nodes(rows["node"])).group_by("node").agg(links="link")
        posts = (
            rows.lazy()
            .join(chosen.drop("id", "deleted").lazy(), on="node")
            .join(details.with_columns(url=pl.Series(addresses, dtype=pl.String)).lazy(), on="id", how="left")
            .join(authors.select(author="id", author_handle="handle"), on="author", how="left")
            .join(hashtags, on="node", how="left")
            .join(links, on="node", how="left")
            .sort("created_at", "node", nulls_last=True)
        )
        return posts.select(
            *("id", "url", "platform", "kind", "created_at", "time_doubtful"),
            pl.col("author").alias("author_id"),
            "author_handle",
            pl.when(~pl.col("deleted")).then(pl.col("text", "hashtags", "links")),
            *("lang", "deleted", "retweet_count"),
            pl.col(*PARENTS).replace_strict(
                parents["node"], parents["id"], default=None, return_dtype=pl.String
            ),
            *("tags", "verdict"),
            *(("stance", "candidate") if self._scope.claim else ()),
        ).collect()

    def _rows(self, chosen: pl.DataFrame) -> pl.LazyFrame:
        return self._snapshot.posts.filter(among_nodes(chosen["node"]))

    @cached_property
    def _account_ids(self) -> pl.Series:
        if not self._scope:
            return self._snapshot.accounts.select("id").collect()["id"]
        if self._is_of_accounts:
            return pl.Series("id", self._scope.account_ids(self._case, self._graph), pl.String)
        return self._rows(self._chosen).select(pl.col("author").drop_nulls().unique()).collect().to_series()

    @cached_property
    def _about(self) -> pl.DataFrame:
        return posts_about(self._graph, [str(self._scope.claim)])

    @cached_property
    def _spread(self) -> Spread:
        return Spread.of(self._graph, self._about)

    @cached_property
    def _chosen(self) -> pl.DataFrame:
        """Only what picks and orders the posts, so that it stays small beside their texts."""
        posts = self._scope.posts(self._case, self._graph).select("node", "id", "deleted", "created_at")
        if self._scope.claim:
            posts = posts.join(self._stances().lazy(), on="id", how="left" if self._candidates else "inner")
        return posts.collect().sort("created_at", "node", nulls_last=True).drop("created_at")

    def _stances(self) -> pl.DataFrame:
        about = self._about.filter(~pl.col("guess") | self._candidates)
        spread = self._spread if len(about) == len(self._about) else Spread.of(self._graph, about)
        below = spread.posts.select("id", "stance", guess=pl.coalesce("guess", "under_guess"))
        # The spread knows what retweets inherit, but not which posts are otherwise about the claim.
        linked = pl.concat([below.drop_nulls("stance"), about.select(below.columns), below])
        return linked.unique("id", keep="first", maintain_order=True).select(
            "id",
            stance=pl.when(~pl.col("guess") | self._candidates).then("stance"),
            candidate=pl.col("guess") & self._candidates,
        )
