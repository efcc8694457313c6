"""X credits every retweet to the original. Who follows whom suggests where each retweeter really saw it."""

import polars as pl

from analysis.snapshot import Snapshot
from core.case import Case
from graph_models.graph import Graph
from graph_models.queries import exports
from graph_models.results import Run, fresh_details
from graph_models.schema import PROBABLY_SAW


def update_exposure(case: Case, graph: Graph) -> None:
    if fresh_details(graph, "exposure"):
        return
    run = Run(graph, "exposure", (PROBABLY_SAW,))
    inferred = 0
    if exports.has_follows(graph):
        posts = Snapshot(case, graph).posts.select("id", "node", "author", "created_at", "retweet_of", "via")
        edges = probable_sources(posts.collect(), exports.follows(graph))
        run.add_relationships(PROBABLY_SAW, edges)
        inferred = len(edges)
    run.publish({"summary": f"{inferred:,} retweets have a probable source."})


def probable_sources(posts: pl.DataFrame, follows: pl.DataFrame) -> pl.DataFrame:
    """For each retweet (`start`), the last earlier copy (`end`) from an account that its author follows.

    The latest, because a timeline shows that one first. A hop that the data states needs no guess.
    """
    timed = posts.drop_nulls(["author", "created_at"])
    is_retweet = pl.col("retweet_of").fill_null(-1) >= 0
    copies = timed.select(
        original=pl.when(is_retweet).then("retweet_of").otherwise("node"),
        followee="author",
        end="id",
        shown_at="created_at",
    )
    retweets = timed.filter(is_retweet & pl.col("via").is_null())
    return (
        retweets.lazy()
        .select("author", "created_at", start="id", original="retweet_of")
        .join(follows.lazy(), on="author")
        .join(copies.lazy(), on=["original", "followee"])
        .filter(pl.col("shown_at") < pl.col("created_at"))
        .group_by("start")
        .agg(pl.col("end").sort_by("shown_at", "end").last())
        .collect(engine="streaming")
    )
