"""Divides accounts into communities, and ranks them."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Any

import polars as pl

from analysis.networks import WALKTRAP_ACCOUNTS, walktrap
from analysis.views import digest
from graph_models import gds
from graph_models.graph import Graph

RANKS = ("pagerank", "hub", "authority", "betweenness")
LEADERS = 3

Ranked = tuple[pl.DataFrame, dict[str, Any]]


@contextmanager
def ranking(
    graph: Graph, accounts: pl.DataFrame, edges: pl.DataFrame, algorithm: str
) -> Iterator[Future[Ranked]]:
    """It goes on in the background. Leaving early stops it."""
    with ThreadPoolExecutor(1) as server:
        ranked = server.submit(_ranked, graph, accounts, edges, algorithm)
        try:
            yield ranked
        finally:
            while not wait([ranked], 0.2).done:
                gds.interrupt(graph)


def _ranked(graph: Graph, accounts: pl.DataFrame, edges: pl.DataFrame, algorithm: str) -> Ranked:
    """`accounts` with their RANKS and, if they interact at all, a `community`; and how it was done."""
    if edges.is_empty():
        unranked = (pl.lit(None, pl.Float64).alias(name) for name in RANKS)
        return accounts.with_columns(*unranked, community=pl.lit(None, pl.Int64)), {"method": ""}

    with gds.project(graph, len(accounts), edges) as projection:
        found, outside = (
            walktrap(len(accounts), edges)
            if algorithm == "walktrap"
            else (projection.communities(algorithm), 0)
        )
        ranks, samples = projection.ranks()
    method = f"{algorithm.title()} on the whole graph."
    if outside:
        method = (
            f"Walktrap on the graph's core, the {WALKTRAP_ACCOUNTS:,} best-connected accounts of each "
            f"connected part. The other {outside:,} joined the community of their strongest ties."
        )
    if samples:
        method += f" Betweenness is estimated from the paths of {samples:,} accounts."
    interacts = pl.col("node").is_in(pl.concat([edges["source"], edges["target"]]).implode())
    table = accounts.join(found, on="node").join(ranks, on="node").sort("node")
    return table.with_columns(pl.when(interacts).then("community")), {"method": method}


def with_campaigns_apart(accounts: pl.DataFrame, groups: pl.DataFrame) -> pl.DataFrame:
    """Each suspicious `group` becomes a community.

    By its interactions, a campaign belongs with those whom it amplifies and with their audience, and
    suspicion would fall on them all.
    """
    suspects = (
        groups.filter("suspicious")
        .sort(pl.col("members").list.len(), "group")
        .select("group", id="members")
        .explode("id")
        .unique("id", keep="last")
    )
    return accounts.join(suspects, on="id", how="left", maintain_order="left").with_columns(
        community=pl.coalesce(-pl.col("group").rank("dense").cast(pl.Int64), "community")
    )


def describe(members: pl.DataFrame, edges: pl.DataFrame) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The communities, largest first, and the weight of the edges from each `source` to each `target`."""
    homes = (
        members["community"].gather(members["node"].search_sorted(edges[end])).alias(end)
        for end in ("source", "target")
    )
    links = edges.with_columns(homes).group_by("source", "target").sum()
    is_inner = pl.col("source") == pl.col("target")
    inner = links.filter(is_inner).select(community="source", inner="weight")
    crossing = links.filter(~is_inner).unpivot(["source", "target"], index="weight", value_name="community")
    outer = crossing.group_by("community").agg(outer=pl.col("weight").sum())
    groups = members.group_by("community").agg(
        pl.col("group").first(),
        size=pl.len(),
        roll=pl.col("id").sort().str.join("\n"),
        leaders=pl.col("id").sort_by("pagerank", "id", descending=[True, False]).head(LEADERS),
    )
    # A link to a community must never open a different set of people, so its id is its members' hash.
    communities = (
        groups.drop("roll")
        .with_columns(id=pl.Series([digest(roll) for roll in groups["roll"]], dtype=pl.String))
        .join(inner, on="community", how="left")
        .join(outer, on="community", how="left")
        .with_columns(pl.col("inner", "outer").fill_null(0))
        .sort("size", "id", descending=[True, False])
        .with_columns(number=pl.int_range(1, pl.len() + 1))
    )
    return communities, links.filter(~is_inner)


def modularity(communities: pl.DataFrame) -> float | None:
    degree = 2 * pl.col("inner") + pl.col("outer")
    shares = 2 * pl.col("inner") / degree.sum() - (degree / degree.sum()) ** 2
    found: float | None = communities.select(shares.sum().fill_nan(None)).item()
    return found
