"""Turns merged rows into the graph's nodes and relationships."""

import polars as pl

from graph_models import schema
from graph_models.piece import Piece
from ingest import links
from ingest.rows import (
    FULL,
    REFERENCE,
    About,
    Account,
    Amplification,
    Claim,
    FactCheck,
    Follow,
    Hashtag,
    Link,
    Media,
    Post,
    Row,
)

_NODES: dict[type[Row], schema.Node] = {
    Post: schema.TWEET,
    Account: schema.USER,
    Claim: schema.CLAIM,
    FactCheck: schema.FACT_CHECK,
    Link: schema.LINK,
    Media: schema.MEDIA,
    Hashtag: schema.HASHTAG,
}
_EDGES: dict[type[Row], schema.Relationship] = {
    About: schema.ABOUT,
    Follow: schema.FOLLOWS,
    Amplification: schema.AMPLIFIED,
}
# The column of a node's row that holds the other end.
_POINTERS: dict[type[Row], dict[schema.Relationship, str]] = {
    Post: {
        schema.POSTED: "author_id",
        schema.RETWEETS: "retweet_of",
        schema.VIA: "via",
        schema.REPLIES_TO: "reply_to",
        schema.QUOTES: "quote_of",
        schema.REFERS_TO: "refers_to",
        schema.EDITS: "edit_of",
        schema.MENTIONS: "mentions",
        schema.TAGGED: "hashtags",
        schema.LINKS_TO: "links",
        schema.SHOWS: "media",
    },
    FactCheck: {schema.REVIEWS: "claim_id", schema.ANSWERS: "post_ids"},
}
_INFERRED = {schema.VIA: "via_inferred", schema.REPLIES_TO: "reply_inferred"}
# For every other boolean, false is stored as absent.
_TWO_VALUED = ("verified", "geo_enabled")


def shape(row: type[Row], ids: pl.Series, merged: pl.DataFrame) -> Piece:
    """`ids` are the values of the row's first key that `merged` is complete for."""
    if row in _EDGES:
        kind, (owner, other) = _EDGES[row], row.key
        edges = merged.rename({owner: "owner", other: "other"})
        return Piece(kind.start, ids, None, {kind: _with_properties(kind, edges)})

    node = _NODES[row]
    rows = _derive(row, merged.with_columns(stub=pl.col("richness") == REFERENCE))
    flags, lists = pl.col(pl.Boolean).exclude(_TWO_VALUED), pl.col(pl.List(pl.String))
    rows = rows.with_columns(pl.when(flags).then(flags), pl.when(lists.list.len() > 0).then(lists))
    relationships = {
        kind: _with_properties(kind, _edges(rows, kind, column))
        for kind, column in _POINTERS.get(row, {}).items()
    }
    return Piece(node, ids, rows.select("id", *node.imported), relationships)


def _with_properties(kind: schema.Relationship, edges: pl.DataFrame) -> pl.DataFrame:
    edges = edges.with_columns(source=pl.lit("dataset"))
    return edges.select("owner", "other", *(name for name in kind.properties if name in edges.columns))


def _derive(row: type[Row], rows: pl.DataFrame) -> pl.DataFrame:
    if row is Post:
        return _settle_parents(rows)
    if row is Account:
        former = pl.col("handles").list.set_difference(pl.concat_list("handle")).list.sort()
        return rows.with_columns(former_handles=former)
    if row is Link:
        return rows.with_columns(
            domain=links.domain(pl.col("id")), unresolved=links.is_shortened(pl.col("id"))
        )
    return rows


def _settle_parents(posts: pl.DataFrame) -> pl.DataFrame:
    """Merging fills gaps, but in some copies a gap is a fact: this drops what those copies rule out."""

    def has(name: str) -> pl.Expr:
        return pl.col(name).is_not_null()

    from_platform = pl.col("richness") == FULL
    guessed = pl.col("reply_inferred").fill_null(False)
    own = ("text", "text_cut", "hashtags", "links", "mentions", "media", "reply_to", "quote_of")
    posts = posts.with_columns(pl.when(~(from_platform & guessed)).then("reply_to"))
    posts = posts.with_columns(pl.when(~has("retweet_of")).then(pl.col(own)))
    explained = from_platform | has("retweet_of") | has("reply_to") | has("quote_of")
    posts = posts.with_columns(pl.when(~explained).then("refers_to"))
    kind = (
        pl.when(has("retweet_of") | pl.col("is_retweet").fill_null(False)).then(pl.lit("retweet"))
        .when(has("reply_to")).then(pl.lit("reply"))
        .when(has("quote_of")).then(pl.lit("quote"))
        .when(has("refers_to")).then(pl.lit("reference"))
        .when(~pl.col("stub")).then(pl.lit("post"))
    )  # fmt: skip
    return posts.with_columns(kind=kind)


def _edges(rows: pl.DataFrame, kind: schema.Relationship, column: str) -> pl.DataFrame:
    inferred = [pl.col(_INFERRED[kind]).alias("inferred")] if kind in _INFERRED else []
    edges = rows.select(*inferred, owner="id", other=column).drop_nulls("other")
    if edges.schema["other"] != pl.List:
        return edges
    edges = edges.explode("other").drop_nulls("other")
    if kind is not schema.LINKS_TO:
        return edges.unique()
    edges = edges.with_columns(raw="other", other=links.canonical(pl.col("other")))
    edges = edges.group_by("owner", "other").agg(pl.col("raw").min())
    return edges.with_columns(pl.when(pl.col("raw") != pl.col("other")).then("raw"))
