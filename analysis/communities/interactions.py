"""The graph of which account retweets, answers, quotes or mentions which."""

from collections.abc import Collection

import polars as pl

from analysis.coordination.options import DEFAULT_INTERACTIONS
from analysis.coordination.update import Selection
from analysis.interactions import acts_on_parents
from analysis.snapshot import IS_COLLECTED
from graph_models.queries import exports

_POINTERS = {"retweet": "retweet_of", "reply": "reply_to", "quote": "quote_of"}


def interaction_graph(selection: Selection, by: Collection[str]) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Accounts numbered by `node` in order of `id`, and weighted edges from each to those it acted on."""
    snapshot, mask = selection.snapshot, selection.mask
    posts = (snapshot.posts if mask is None else snapshot.posts.filter(mask)).filter(~pl.col("superseded"))
    pointers = [pointer for kind, pointer in _POINTERS.items() if kind in by]
    # Where the file does not say which of the three a post is, it counts only if all three do.
    pointers += ["refers_to"] * set(DEFAULT_INTERACTIONS).issubset(by)
    actions = [acts_on_parents(snapshot, posts, pointers).drop("pointer")] if pointers else []
    if "mention" in by:
        actions.append(
            posts.select("node", "author").join(snapshot.mentions.rename({"account": "target"}), on="node")
        )
    # A reply also mentions whom it answers, which is one interaction.
    counted = [
        pl.concat(actions)
        .unique()
        .group_by("target", source="author")
        .agg(weight=pl.len().cast(pl.Int64))
        .select("source", "target", "weight")
    ]
    if "retweet" in by and mask is None:
        counted.append(exports.amplifications(selection.graph).lazy())
    # An edge list and the posts may describe the same retweets, so the larger of the two counts stands.
    edges = (
        pl.concat(counted)
        .filter(pl.col("source") != pl.col("target"))
        .group_by("source", "target")
        .max()
        .collect()
    )

    present = (
        snapshot.accounts.filter(~pl.col("stub")).select("id")
        if mask is None
        else posts.filter(IS_COLLECTED).select(id="author")
    )
    ids = pl.concat([present.collect()["id"], edges["source"], edges["target"]]).drop_nulls().unique().sort()
    accounts = ids.to_frame("id").with_columns(node=pl.int_range(pl.len()))
    for end in ("source", "target"):
        edges = edges.join(accounts, left_on=end, right_on="id").with_columns(pl.col("node").alias(end))
        edges = edges.drop("node")
    return accounts, edges.sort("source", "target")
