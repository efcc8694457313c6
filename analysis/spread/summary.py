"""All that a claim's page shows, worked out once so that the page reads a page's worth."""

import json
from collections import defaultdict
from typing import Any

import polars as pl

from analysis.spread.roles import (
    DENIES,
    EXPRESSES,
    IS_RETWEET,
    RANKS_BY_REPORTED,
    RETWEETS_HELD,
    RETWEETS_REPORTED,
    Spread,
)
from analysis.spread.timeline import timeline

EARLIEST_POSTS = 6
LISTED = 7

_HELD = ~pl.col("stub")


def summaries(
    spread: Spread, roles: pl.DataFrame, claims: pl.DataFrame, about: pl.DataFrame, members: pl.DataFrame
) -> pl.DataFrame:
    """A row of `Summary` properties for each of `claims` (`claim`, `made_from`, `checked_at`)."""
    posts = spread.posts.join(claims, on="claim")
    totals = posts.group_by("claim").agg(
        posts=pl.col("version").filter(_HELD & EXPRESSES).n_unique(),
        denials=pl.col("version").filter(_HELD & DENIES).n_unique(),
        replies=(_HELD & pl.col("stance").is_null() & ~IS_RETWEET).sum(),
        missing=(~_HELD & pl.col("stance").is_not_null()).sum(),
        retweets_held=RETWEETS_HELD,
        retweets_reported=RETWEETS_REPORTED,
        first_at=pl.col("sure_time").filter(EXPRESSES).min(),
    )
    accounts = roles.group_by("claim").agg(
        spreaders=EXPRESSES.sum(),
        debunkers=DENIES.sum(),
        candidates=pl.col("candidate").filter(EXPRESSES).sum(),
    )
    details = _details(spread, posts, about, members)
    return (
        claims.select(
            "claim", "made_from", details=pl.Series([_as_json(details[claim]) for claim in claims["claim"]])
        )
        .join(totals, on="claim", how="left")
        .join(accounts, on="claim", how="left")
        .with_columns(pl.col(pl.UInt32, pl.Int64).fill_null(0))
        .rename({"claim": "id"})
    )


def _details(
    spread: Spread, posts: pl.DataFrame, about: pl.DataFrame, members: pl.DataFrame
) -> dict[str, dict[str, Any]]:
    crossings = _crossings(spread, members)
    lists = {
        "linked": about.group_by("claim", "stance").agg(posts=pl.len(), unreviewed=pl.col("guess").sum()),
        "earliest": _earliest(posts),
        "cascades": _cascades(spread),
        "communities": _communities(crossings),
        "bridges": _bridges(crossings),
        "reply_stances": _reply_stances(posts),
    }
    details: defaultdict[str, dict[str, Any]] = defaultdict(
        lambda: {name: [] for name in lists} | {"timeline": None}
    )
    for name, frame in lists.items():
        for claim, rows in frame.rows_by_key("claim", named=True).items():
            details[claim][name] = rows
    for claim, figures in _figures(posts).rows_by_key("claim", named=True, unique=True).items():
        details[claim] |= figures
    for (claim,), held in (
        posts.filter(_HELD).select("claim", "sure_time", "stance", "kind").group_by("claim")
    ):
        details[claim]["timeline"] = timeline(held)
    return details


def _as_json(details: dict[str, Any]) -> str:
    return json.dumps(details, default=lambda time: time.isoformat())


def _first(rows: pl.DataFrame, count: int) -> pl.DataFrame:
    return rows.group_by("claim", maintain_order=True).head(count)


def seconds_since_check(time: pl.Expr) -> pl.Expr:
    """A check at midnight was dated by the day alone, so a post of that day is neither before nor after."""
    checked_at = pl.col("checked_at")
    return pl.when(time.dt.truncate("1d") != checked_at).then((time - checked_at).dt.total_seconds())


def _figures(posts: pl.DataFrame) -> pl.DataFrame:
    time, checked_at = pl.col("sure_time"), pl.col("checked_at")
    since_check = seconds_since_check(time)
    return posts.group_by("claim").agg(
        ranks_by_reported=RANKS_BY_REPORTED,
        untimed=(_HELD & EXPRESSES & time.is_null()).sum(),
        last_at=time.filter(EXPRESSES).max(),
        checked_at=checked_at.first(),
        before_check=(EXPRESSES & (since_check < 0)).sum(),
        after_check=(EXPRESSES & (since_check >= 0)).sum(),
        day_before_check=(EXPRESSES & since_check.is_between(-86400, 0, closed="left")).sum(),
        day_after_check=(EXPRESSES & since_check.is_between(0, 86400, closed="left")).sum(),
    )


def _earliest(posts: pl.DataFrame) -> pl.DataFrame:
    """A retweet, or a post that may be one, is never the origin."""
    own_words = posts.filter(EXPRESSES & pl.col("kind").is_in(["post", "reply", "quote"])).drop_nulls(
        "sure_time"
    )
    return _first(own_words.sort("sure_time", "id").select("claim", "id", candidate="guess"), EARLIEST_POSTS)


def _cascades(spread: Spread) -> pl.DataFrame:
    sources = spread.posts.filter(pl.col("stance").is_not_null() & ~IS_RETWEET & (pl.col("children") > 0))
    sources = sources.with_columns(spread.forest.sizes.gather(sources["node"]))
    largest = _first(sources.sort("size", "id", descending=[True, False]), LISTED)
    shapes = spread.forest.shapes(largest["node"].unique())
    listed = largest.select("claim", "id", "stance", candidate="guess", root="node")
    return listed.join(shapes, on="root", maintain_order="left").drop("root")


def _crossings(spread: Spread, members: pl.DataFrame) -> pl.DataFrame:
    """The spreaders' expressing posts, each with its community and that of the post it came from."""
    spreading = spread.posts.filter(EXPRESSES & ~DENIES.any().over("claim", "author"))
    spreading = spreading.join(members, on="author")
    origins = spreading.select("claim", parent="node", source="author", source_community="community")
    return spreading.join(origins, on=["claim", "parent"], how="left").sort(
        "sure_time", "id", nulls_last=True
    )


def _communities(crossings: pl.DataFrame) -> pl.DataFrame:
    reached = crossings.group_by("claim", "number", id="community").agg(
        spreaders=pl.col("author").n_unique(),
        first_at=pl.col("sure_time").first(),
        first_account=pl.col("author").first(),
    )
    reached = reached.with_columns(of=pl.len().over("claim"))
    return _first(reached.sort("spreaders", "number", descending=[True, False]), LISTED)


def _bridges(crossings: pl.DataFrame) -> pl.DataFrame:
    """Accounts from which spreaders in other communities took the claim directly."""
    across = crossings.filter(pl.col("community") != pl.col("source_community"))
    bridges = across.group_by("claim", account="source").agg(
        accounts=pl.col("author").n_unique(), communities=pl.col("community").n_unique()
    )
    return _first(bridges.sort("communities", "accounts", "account", descending=[True, True, False]), LISTED)


def _reply_stances(posts: pl.DataFrame) -> pl.DataFrame:
    replies = posts.filter(
        (pl.col("kind") == "reply") & (pl.col("under") == "expresses") & (pl.col("depth") > 0)
    )
    stances = replies.select("claim", stance=pl.coalesce("given_reply", "model_reply")).drop_nulls()
    return stances.group_by("claim", "stance").agg(replies=pl.len()).sort("replies", descending=True)
