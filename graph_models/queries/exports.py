"""Subgraphs as tables, for analysis and for models."""

from collections.abc import Mapping
from typing import Any

import polars as pl

from graph_models.columns import TIME, read_columns, scan_columns
from graph_models.graph import Graph
from graph_models.schema import TWEET, USER

Fields = Mapping[str, tuple[str, Any]]

POINTERS = {
    "RETWEETS": "retweet_of",
    "VIA": "via",
    "REPLIES_TO": "reply_to",
    "QUOTES": "quote_of",
    "REFERS_TO": "refers_to",
    "EDITS": "edit_of",
}
_POST_FIELDS: Fields = {
    "id": ("n.id", pl.String),
    "kind": ("n.kind", pl.String),
    "created_at": ("n.created_at", TIME),
    "stub": ("n.stub IS NOT NULL", pl.Boolean),
}
_BELOW_ROOT = (
    """MATCH (:Tweet {id: $root})<-[:RETWEETS|REPLIES_TO|QUOTES|REFERS_TO*0..]-(n) WITH DISTINCT n"""
)


def posts(graph: Graph, extra: Fields | None = None, root: str | None = None) -> pl.DataFrame:
    """Every post but adverts, or only `root` and the posts that lead back to it, sorted by id.

    `node` numbers the rows. Each column in POINTERS holds the `node` that a post points at, or -1 for a post
    that is not in the table. `inferred` lists the pointers that the data only suggests.
    """

    def read(rest: str, fields: Fields) -> pl.DataFrame:
        fields = {"number": ("id(n)", pl.Int64), **fields}
        if root is None:
            return scan_columns(graph, TWEET, rest, fields)
        return read_columns(graph, f"{_BELOW_ROOT} WHERE true {rest}", fields, root=root)

    wanted = "AND (n.advert IS NULL OR n.id = $root)" if root else "AND n.advert IS NULL"
    table = read(wanted, {**_POST_FIELDS, **(extra or {})}).sort("id")
    table = table.with_columns(node=pl.int_range(pl.len()))
    authors = read("MATCH (n)<-[:POSTED]-(u)", {"author": ("u.id", pl.String)})
    table = table.join(authors.unique("number"), on="number", how="left")

    edge_fields = {
        "type": ("type(r)", pl.String),
        "far": ("id(p)", pl.Int64),
        "inferred": ("r.inferred", pl.Boolean),
    }
    edges = read(f"MATCH (n)-[r:{'|'.join(POINTERS)}]->(p)", edge_fields)
    edges = edges.join(table.select("node", far="number"), on="far", how="left").unique(["number", "type"])
    for kind, column in POINTERS.items():
        pointers = edges.filter(pl.col("type") == kind).select(
            "number", pl.col("node").fill_null(-1).alias(column)
        )
        table = table.join(pointers, on="number", how="left")
    inferred = edges.filter("inferred").group_by("number").agg(inferred=pl.col("type").replace(POINTERS))
    return table.join(inferred, on="number", how="left").drop("number").sort("node")


def accounts(graph: Graph) -> pl.DataFrame:
    return scan_columns(
        graph, USER, "", {"id": ("n.id", pl.String), "stub": ("n.stub IS NOT NULL", pl.Boolean)}
    )


def amplifications(graph: Graph) -> pl.DataFrame:
    fields = {"source": ("n.id", pl.String), "target": ("t.id", pl.String), "weight": ("r.count", pl.Int64)}
    return scan_columns(graph, USER, "MATCH (n)-[r:AMPLIFIED]->(t)", fields)


def stances(graph: Graph) -> pl.DataFrame:
    """What people and data sets say that posts are about. A model's matches are only candidates."""
    fields = {
        "id": ("t.id", pl.String),
        "claim": ("c.id", pl.String),
        "stance": ("a.stance", pl.String),
        "verdict": ("c.verdict", pl.String),
    }
    return read_columns(graph, "MATCH (t:Tweet)-[a:ABOUT]->(c:Claim) WHERE a.source <> 'model'", fields)


def has_labels(graph: Graph, task: str) -> bool:
    """Spares a case without any the export of all its cascades. Veracity also follows from verdicts."""
    query = f"""RETURN EXISTS {{ (t:Tweet) WHERE t.label_{task} IS NOT NULL }}
        OR ($task = 'veracity'
            AND EXISTS {{ ()-[:ABOUT]->(c:Claim) WHERE c.verdict IN ['true', 'false'] }}) AS found"""
    return bool(graph.read(query, task=task)[0]["found"])
