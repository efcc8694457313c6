"""Subgraphs as tables, for analysis and for models."""

from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from core.times import TIME
from graph_models.columns import read_columns, scan_columns
from graph_models.graph import Graph
from graph_models.queries.cards import in_current_run
from graph_models.results import current_results
from graph_models.schema import TWEET, USER, Node, Relationship, collected

Fields = Mapping[str, tuple[str, Any]]

POINTERS = {
    "RETWEETS": "retweet_of",
    "VIA": "via",
    "PROBABLY_SAW": "saw",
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
_TO_PARENT = "RETWEETS|REPLIES_TO|QUOTES|REFERS_TO"
_TYPES = {
    "string": pl.String,
    "string[]": pl.List(pl.String),
    "long": pl.Int64,
    "boolean": pl.Boolean,
    "datetime": TIME,
}


def properties(node: Node, *names: str) -> Fields:
    return {name: (f"n.{name}", _TYPES[node.imported[name][0]]) for name in names}


def below(graph: Graph, ids: Sequence[str]) -> list[int]:
    """For `posts`: these posts and all that lead back to one of them."""
    return _reached(graph, ids, f"<-[:{_TO_PARENT}*0..]-")


def above(graph: Graph, ids: Sequence[str]) -> list[int]:
    """For `posts`: these posts and all that they lead back to."""
    return _reached(graph, ids, f"-[:{_TO_PARENT}|VIA|PROBABLY_SAW*0..]->")


def _reached(graph: Graph, ids: Sequence[str], steps: str) -> list[int]:
    query = f"""UNWIND $ids AS id MATCH (:Tweet {{id: id}}){steps}(n) WITH DISTINCT n
        RETURN collect(id(n)) AS numbers"""
    return sorted(graph.read(query, ids=ids)[0]["numbers"])


def posts(graph: Graph, extra: Fields | None = None, among: list[int] | None = None) -> pl.DataFrame:
    """Every post, or those `among` what `below` or `above` returned, sorted by id and without adverts.

    `node` numbers the rows. Each column in POINTERS holds the `node` that a post points at, or -1 for a post
    that is not in the table. `inferred` lists the pointers that the data only suggests.
    """

    def read(rest: str, fields: Fields) -> pl.DataFrame:
        return scan_columns(graph, TWEET, rest, {"number": ("id(n)", pl.Int64), **fields}, among)

    author = {"author": ("[(n)<-[:POSTED]-(u) | u.id][0]", pl.String)}
    scanned = read("AND n.advert IS NULL", {**_POST_FIELDS, **(extra or {}), **author})
    # A column at a time, and without joins: either would hold a large case's table twice.
    order = scanned["id"].arg_sort()
    table = pl.DataFrame([scanned.drop_in_place(name).gather(order) for name in scanned.columns])
    table = table.with_columns(node=pl.int_range(pl.len()))
    nodes = table.select("number", "node").sort("number")

    def node_of(numbers: str) -> pl.Expr:
        return pl.col(numbers).replace_strict(*nodes.get_columns(), default=-1, return_dtype=pl.Int64)

    exposure = current_results(graph).get("exposure")
    is_current = f"(r.run IS NULL OR r.run = '{exposure.run if exposure else ''}')"
    edge_fields = {
        "type": ("type(r)", pl.Enum(list(POINTERS))),
        "far": ("id(p)", pl.Int64),
        "inferred": ("r.inferred", pl.Boolean),
    }
    edges = read(f"MATCH (n)-[r:{'|'.join(POINTERS)}]->(p) WHERE {is_current}", edge_fields)
    edges = edges.with_columns(node=node_of("number"), far=node_of("far")).filter(pl.col("node") >= 0)

    def spread_out(rows: pl.DataFrame, column: str) -> pl.Series:
        places = pl.repeat(None, len(table), dtype=pl.UInt32, eager=True)
        return rows[column].gather(places.scatter(rows["node"], pl.int_range(len(rows), eager=True)))

    pointers = {column: spread_out(edges.filter(type=kind), "far") for kind, column in POINTERS.items()}
    names = pl.col("type").cast(pl.String).replace(POINTERS)
    inferred = edges.filter("inferred").group_by("node").agg(inferred=names)
    return table.drop("number").with_columns(**pointers, inferred=spread_out(inferred, "inferred"))


def posts_having(graph: Graph, names: Sequence[str]) -> pl.DataFrame:
    """The `id` and these properties of the posts that have any of them."""
    has_any = " OR ".join(f"n.{name} IS NOT NULL" for name in names)
    fields = {"id": ("n.id", pl.String), **properties(TWEET, *names)}
    return scan_columns(graph, TWEET, f"AND ({has_any})", fields).sort("id")


def attached(graph: Graph, kind: Relationship) -> pl.DataFrame:
    """A post's `id`, and the id at the `far` end."""
    fields = {"id": ("n.id", pl.String), "far": ("far.id", pl.String)}
    return scan_columns(graph, TWEET, f"MATCH (n)-[:{kind.type}]->(far)", fields)


def accounts(graph: Graph, extra: Fields) -> pl.DataFrame:
    return scan_columns(graph, USER, "", {"id": ("n.id", pl.String), **extra})


def amplifications(graph: Graph) -> pl.DataFrame:
    fields = {"source": ("n.id", pl.String), "target": ("t.id", pl.String), "weight": ("r.count", pl.Int64)}
    return scan_columns(graph, USER, "MATCH (n)-[r:AMPLIFIED]->(t)", fields)


def stances(graph: Graph, verdicts: Sequence[str] | None = None, with_models: bool = False) -> pl.DataFrame:
    """What posts are about. A model's matches are only candidates, so they come only when asked for."""
    fields = {
        "id": ("t.id", pl.String),
        "claim": ("c.id", pl.String),
        "stance": ("a.stance", pl.String),
        "source": ("a.source", pl.String),
        "verdict": ("c.verdict", pl.String),
    }
    pattern = """MATCH (c:Claim) WHERE $verdicts IS NULL OR c.verdict IN $verdicts
        MATCH (t)-[a:ABOUT]->(c) WHERE $with_models OR a.source <> 'model'"""
    return read_columns(graph, pattern, fields, verdicts=verdicts, with_models=with_models)


def follows(graph: Graph) -> pl.DataFrame:
    fields = {"author": ("n.id", pl.String), "followee": ("t.id", pl.String)}
    return scan_columns(graph, USER, "MATCH (n)-[:FOLLOWS]->(t)", fields)


def has_follows(graph: Graph) -> bool:
    return bool(graph.read("MATCH ()-[r:FOLLOWS]->() RETURN count(r) AS n")[0]["n"])


def memberships(graph: Graph, account_ids: Sequence[str]) -> pl.DataFrame:
    pattern = f"""UNWIND $ids AS id MATCH (:User {{id: id}})-[:MEMBER_OF]->(g)
        WHERE {in_current_run("g", "communities")}"""
    fields = {"author": ("id", pl.String), "community": ("g.id", pl.String), "number": ("g.number", pl.Int64)}
    return read_columns(graph, pattern, fields, ids=account_ids)


def posts_by_day(graph: Graph) -> dict[str, int]:
    rows = graph.read(
        f"""MATCH (t:Tweet) WHERE {collected("t")} AND t.created_at IS NOT NULL AND t.time_doubtful IS NULL
        WITH date(t.created_at) AS day, count(*) AS posts RETURN toString(day) AS day, posts ORDER BY day"""
    )
    return {row["day"]: row["posts"] for row in rows}
