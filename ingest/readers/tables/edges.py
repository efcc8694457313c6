"""Lists of which account retweeted or follows which."""

from collections.abc import Sequence

import polars as pl

from ingest.readers.tables import cells
from ingest.readers.tables.identity import account_by_handle, namespaced, stated_platform
from ingest.readers.tables.source import Source
from ingest.readers.tables.spill import spill
from ingest.rows import Account, Amplification, Follow

_ENDS = ("source", "target")
_FOLLOWS = ["follow", "follows", "following"]
# Gephi writes "directed" under `type`.
_AMPLIFIES = ["retweet", "retweets", "retweeted", "rt", "repost", "reposts", "share", "amplified", "directed"]


def read_edges(sources: Sequence[Source]) -> None:
    out = sources[0].out
    with spill() as amplifications:
        for source in sources:
            for frame in source.batches():
                edges = _edges(frame, source)
                out.add_frame(Follow, edges.filter("follows").select(_ENDS).unique())
                amplifications.add(edges.filter(~pl.col("follows")).select(*_ENDS, "count"))
        for part in amplifications.parts(*_ENDS):
            out.add_frame(Amplification, part.group_by(_ENDS).agg(pl.col("count").sum()))


def _edges(frame: pl.DataFrame, source: Source) -> pl.DataFrame:
    """The rows that are sound edges. Adds their accounts."""
    are_follows = source.layout.kind == "follows"
    fields = ("follower", "followed") if are_follows else ("amplifier", "amplified")
    frame = cells.with_fields(frame, "count", "relation", "platform").with_columns(stated_platform())
    for field, end in zip(fields, _ENDS, strict=True):
        frame = source.refuse_rounded(frame.with_columns(pl.col(field).alias(end)), end, "account")
    frame = source.refuse(
        frame, pl.any_horizontal(pl.col(_ENDS).is_null()), pl.lit("an edge needs two accounts")
    )
    relation = pl.col("relation").str.to_lowercase()
    frame = source.refuse(
        frame,
        ~relation.is_in(_FOLLOWS + _AMPLIFIES),
        pl.format("the relation '{}' is neither a retweet nor a follow", "relation"),
    )
    count = cells.count(pl.col("count").fill_null("1"))
    frame = source.refuse(
        frame,
        count.is_null() | ~count.is_between(1, 1 << 32),
        pl.format("the count '{}' is not a whole number above 0", "count"),
    )
    for end in _ENDS:
        is_handle = pl.col(end).str.starts_with("@")
        frame = frame.with_columns(
            pl.when(is_handle)
            .then(account_by_handle(pl.col(end)))
            .otherwise(namespaced(pl.col(end)))
            .alias(end),
            handle=pl.when(is_handle).then(pl.col(end).str.strip_prefix("@")),
        )
        source.out.add_frame(Account, frame.select("platform", "handle", id=end).drop_nulls("id").unique())
    follows = relation.is_in(_FOLLOWS).fill_null(are_follows)
    return frame.select(*_ENDS, count=count, follows=follows).drop_nulls()
