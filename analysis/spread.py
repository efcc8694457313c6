"""Who spread each claim and who denied it. docs/analysis.md states the rules."""

import json
from typing import Any

import polars as pl

from analysis.forest import Forest
from analysis.timeline import timeline
from core.progress import Progress
from graph_models.graph import Graph
from graph_models.queries import exports
from graph_models.results import Run, fresh_details
from graph_models.schema import DEBUNKED, SPREAD, SUMMARY

LISTED_CASCADES = 7

_FIELDS = {
    "objects": ("n.label_stance = 'deny'", pl.Boolean),
    "reported": ("n.retweet_count", pl.Int64),
    "doubtful": ("n.time_doubtful IS NOT NULL", pl.Boolean),
}
_EXPRESSES = pl.col("stance") == "expresses"
_DENIES = pl.col("stance") == "denies"
_IS_RETWEET = pl.col("kind").eq_missing("retweet")


def update_spread(graph: Graph, progress: Progress) -> dict[str, Any]:
    if details := fresh_details(graph, "spread"):
        return details
    run = Run(graph, "spread", (SUMMARY, SPREAD, DEBUNKED))
    about = exports.stances(graph)
    if about.is_empty():
        return run.publish({"summary": "No posts are linked to a claim."})
    progress("Reading cascades")
    forest = Forest(exports.posts(graph, _FIELDS))
    progress("Following each claim")
    involved = involved_posts(forest, about)
    roles = account_roles(forest, involved)
    progress("Writing spreaders")
    run.add_nodes(SUMMARY, _summaries(forest, about, involved, roles))
    for kind, stance in ((SPREAD, _EXPRESSES), (DEBUNKED, _DENIES)):
        run.add_relationships(
            kind, roles.filter(stance).drop("stance").rename({"author": "start", "claim": "end"})
        )
    spreaders = roles.filter(_EXPRESSES)["author"].n_unique()
    return run.publish({"summary": f"{spreaders:,} accounts spread {about['claim'].n_unique():,} claims."})


def involved_posts(forest: Forest, about: pl.DataFrame) -> pl.DataFrame:
    """For each `claim`, its posts and all below them, with the `stance` that each takes, if any."""
    given = about.join(forest.posts.select("id", "node"), on="id").select("claim", "node", "stance")
    taking_sides = given.filter(_EXPRESSES | _DENIES)
    below = (
        forest.descend(taking_sides)
        .group_by("claim", "node")
        .agg(under=pl.col("stance").sort_by("depth").first())
        .join(forest.posts, on="node")
        .join(given, on=["claim", "node"], how="left")
    )
    objection = pl.when(pl.col("objects") & (pl.col("under") == "expresses")).then(pl.lit("denies"))
    below = below.with_columns(stance=pl.coalesce("stance", objection))
    originals = below.select("claim", retweet_of="node", inherited="stance")
    return (
        below.join(originals, on=["claim", "retweet_of"], how="left")
        .with_columns(stance=pl.coalesce("inherited", "stance").replace("other", None))
        .with_columns(
            sure_time=pl.when(~pl.col("doubtful")).then("created_at"),
            version=pl.when(pl.col("edit_of") >= 0).then("edit_of").otherwise("node"),
        )
    )


def account_roles(forest: Forest, involved: pl.DataFrame) -> pl.DataFrame:
    """One row for each account and claim. An account that ever denied a claim is not among its spreaders."""
    key = ["claim", "author", "stance"]
    carriers = involved.drop_nulls(["author", "stance"])
    carriers = carriers.filter(_DENIES | ~_DENIES.any().over("claim", "author"))
    roles = carriers.group_by(key).agg(
        posts=pl.col("version").filter(~_IS_RETWEET).n_unique(),
        retweets=_IS_RETWEET.sum(),
        first_at=pl.col("sure_time").min(),
        first_post=pl.col("id").sort_by("sure_time", "id", nulls_last=True).first(),
    )
    reach = _downstream(forest, involved, carriers.select(*key, "node"))
    reach = reach.filter(pl.col("author").ne_missing(forest.at("author", reach["node"])))
    return (
        roles.join(reach.group_by(key).agg(reach=pl.col("node").n_unique()), on=key, how="left")
        .with_columns(pl.col("reach").fill_null(0))
        .sort(-pl.col("reach").cast(pl.Int64), "first_at", "author", nulls_last=True)
        .with_columns(rank=pl.int_range(1, pl.len() + 1).over("claim", "stance"))
    )


def _downstream(forest: Forest, involved: pl.DataFrame, rows: pl.DataFrame) -> pl.DataFrame:
    """The posts below each row's `node`, stopping where a post takes the other side."""
    opposite = pl.col("stance").replace({"expresses": "denies", "denies": "expresses"})
    stops = involved.drop_nulls("stance").drop_nulls("parent").select("claim", "node", opposite)
    found = [rows.clear()]
    while len(rows := forest.children(rows).join(stops, on=["claim", "node", "stance"], how="anti")):
        found.append(rows)
    return pl.concat(found)


def _summaries(
    forest: Forest, about: pl.DataFrame, involved: pl.DataFrame, roles: pl.DataFrame
) -> pl.DataFrame:
    held = ~pl.col("stub")
    is_source = _EXPRESSES & ~_IS_RETWEET
    totals = involved.group_by("claim").agg(
        posts=pl.col("version").filter(held & _EXPRESSES).n_unique(),
        denials=pl.col("version").filter(held & _DENIES).n_unique(),
        replies=(held & pl.col("stance").is_null() & ~_IS_RETWEET).sum(),
        missing=(~held & pl.col("stance").is_not_null()).sum(),
        retweets_held=(held & _EXPRESSES & _IS_RETWEET).sum(),
        retweets_reported=pl.col("reported").filter(is_source).sum(),
        first_at=pl.col("sure_time").filter(_EXPRESSES).min(),
    )
    accounts = roles.group_by("claim").agg(spreaders=_EXPRESSES.sum(), debunkers=_DENIES.sum())
    timelines = {
        claim: json.dumps(timeline(posts)) for (claim,), posts in involved.filter(held).group_by("claim")
    }
    return (
        about.select("claim").unique()
        .join(totals, on="claim", how="left")
        .join(accounts, on="claim", how="left")
        .join(_largest_cascades(forest, involved), on="claim", how="left")
        .with_columns(pl.col(pl.UInt32, pl.Int64).fill_null(0))
        .with_columns(timeline=pl.col("claim").replace_strict(timelines, default="null"))
        .rename({"claim": "id"})
    )  # fmt: skip


def _largest_cascades(forest: Forest, involved: pl.DataFrame) -> pl.DataFrame:
    sources = involved.filter(pl.col("stance").is_not_null() & ~_IS_RETWEET & (pl.col("children") > 0))
    below = forest.descend(sources.select("claim", "id", "stance", "node"))
    sizes = (
        below.group_by("claim", "id", "stance")
        .agg(pl.col("depth").max(), size=pl.len())
        .sort("size", "id", descending=[True, False])
    )
    listed = pl.struct("id", "stance", "size", "depth").struct.json_encode().head(LISTED_CASCADES)
    return sizes.group_by("claim").agg(cascades=pl.lit("[") + listed.str.join(",") + pl.lit("]"))
