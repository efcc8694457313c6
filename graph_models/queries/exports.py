"""Subgraphs as tables, for analysis and for models."""

from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from core.times import TIME
from graph_models.columns import read_columns, scan_columns
from graph_models.graph import Graph
from graph_models.queries.cards import in_current_run
from graph_models.results import current_results
from graph_models.schema import TWEET, USER, Node, Relationship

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
        numbered = {"number": ("id(n)", pl.Int64), **fields}
        return scan_columns(graph, TWEET, f"AND n.advert IS NULL {rest}", numbered, among)

    # A column at a time, and without joins: either would hold a large case's table twice.
    scanned = read("", {**_POST_FIELDS, **(extra or {})})
    order = scanned["id"].arg_sort()
    table = pl.DataFrame([scanned.drop_in_place(name).gather(order) for name in scanned.columns])
    nodes = _Nodes(table.drop_in_place("number"))
    authors = read("MATCH (n)<-[:POSTED]-(u)", {"author": ("u.id", pl.String)})
    table = table.with_columns(node=pl.int_range(pl.len()), author=nodes.spread(authors, "author"))

    exposure = current_results(graph).get("exposure")
    is_current = f"r.run IS NULL OR r.run = '{exposure.run if exposure else ''}'"
    edge_fields = {
        "type": ("type(r)", pl.Enum(list(POINTERS))),
        "far": ("id(p)", pl.Int64),
        "inferred": ("r.inferred", pl.Boolean),
    }
    edges = read(f"MATCH (n)-[r:{'|'.join(POINTERS)}]->(p) WHERE {is_current}", edge_fields)
    edges = edges.with_columns(far=nodes.of(edges["far"]).fill_null(-1))
    pointers = {column: nodes.spread(edges.filter(type=kind), "far") for kind, column in POINTERS.items()}
    names = pl.col("type").cast(pl.String).replace(POINTERS)
    inferred = edges.filter("inferred").group_by("number").agg(inferred=names)
    return table.with_columns(**pointers, inferred=nodes.spread(inferred, "inferred"))


class _Nodes:
    """From Neo4j's own numbers to the rows of a table."""

    def __init__(self, numbers: pl.Series) -> None:
        self._rows = numbers.arg_sort().cast(pl.Int64).append(pl.Series([None], dtype=pl.Int64))
        self._numbers = numbers.sort().append(pl.Series([-1]))  # what is past the end finds this

    def of(self, numbers: pl.Series) -> pl.Series:
        places = self._numbers.head(-1).search_sorted(numbers)
        return pl.select(
            pl.when(self._numbers.gather(places) == numbers).then(self._rows.gather(places))
        ).to_series()

    def spread(self, rows: pl.DataFrame, column: str) -> pl.Series:
        """A column of some rows that have a `number`, in the table's order and with its length."""
        found = self.of(rows["number"])
        places = pl.repeat(None, len(self._rows) - 1, dtype=pl.UInt32, eager=True)
        return rows[column].gather(places.scatter(found.drop_nulls(), found.is_not_null().arg_true()))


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
