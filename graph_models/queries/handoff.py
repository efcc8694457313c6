"""What exports and reports need besides the imported data."""

from collections.abc import Iterator

import polars as pl

from graph_models.case_node import is_finished
from graph_models.columns import read_columns
from graph_models.graph import Graph, Record
from graph_models.queries.cards import community_of, pagerank
from graph_models.queries.exports import Fields, properties
from graph_models.schema import TWEET, USER, Node

_IDS_AT_ONCE = 50_000
_MARKS = {"tags": ("n.tags", pl.List(pl.String)), "verdict": ("n.verdict", pl.String)}


def post_details(graph: Graph, ids: pl.Series) -> pl.DataFrame:
    return pl.concat(_looked_up(graph, TWEET, ids, {**properties(TWEET, "platform", "url"), **_MARKS}))


def account_findings(graph: Graph, ids: pl.Series) -> pl.DataFrame:
    fields = {
        "pagerank": (pagerank("n"), pl.Float64),
        "community": (f"{community_of('n')}.number", pl.Int64),
    }
    return pl.concat(_looked_up(graph, USER, ids, fields | _MARKS))


def imports_holding(graph: Graph, post_ids: pl.Series, among: set[str]) -> set[str]:
    """Which of these imports hold one of the posts."""
    unseen = set(among)
    query = "UNWIND $ids AS id MATCH (n:Tweet {id: id}) UNWIND n.imports AS holder RETURN DISTINCT holder"
    for (part,) in post_ids.to_frame().iter_slices(_IDS_AT_ONCE):
        unseen -= {row["holder"] for row in graph.read(query, ids=part.to_list())}
        if not unseen:
            break
    return among - unseen


def handles(graph: Graph, account_ids: pl.Series) -> set[str]:
    """Present and former, in lower case."""
    fields = {"handles": ("coalesce(n.former_handles, []) + [n.handle]", pl.List(pl.String))}
    found = pl.concat(_looked_up(graph, USER, account_ids, fields))["handles"]
    return {handle.lower() for handle in found.explode().drop_nulls()}


def _looked_up(graph: Graph, node: Node, ids: pl.Series, fields: Fields) -> Iterator[pl.DataFrame]:
    """Each `id` with its `fields`, in parts that fit a transaction's memory."""
    pattern = f"UNWIND $ids AS id MATCH (n:{node.label} {{id: id}})"
    for start in range(0, max(len(ids), 1), _IDS_AT_ONCE):
        part = ids.slice(start, _IDS_AT_ONCE).to_list()
        yield read_columns(graph, pattern, {"id": ("id", pl.String), **fields}, ids=part)


def checked_claims(graph: Graph) -> list[Record]:
    return graph.read(
        """MATCH (c:Claim) WHERE c.verdict IS NOT NULL AND c.text IS NOT NULL
        RETURN c.id AS id, c.text AS text, c.verdict AS verdict, toString(c.verdict_at) AS verdict_at,
            c.source AS source ORDER BY id"""
    )


def link_sources(graph: Graph, claim_id: str) -> dict[str, int]:
    """How many of a claim's posts each of `person`, `dataset` and `model` has linked to it."""
    query = "MATCH (:Claim {id: $id})<-[a:ABOUT]-() RETURN a.source AS source, count(*) AS posts"
    return {row["source"]: row["posts"] for row in graph.read(query, id=claim_id)}


def scores(graph: Graph, label: str, task: str, ids: list[str]) -> dict[str, float]:
    """Without those on which the model abstains."""
    query = f"""UNWIND $ids AS id MATCH (n:{label} {{id: id}})
        WHERE n.doubt_{task} IS NULL AND {is_finished(f"score_{task}")}
        RETURN id, n.score_{task} AS score"""
    return {row["id"]: row["score"] for row in graph.read(query, ids=ids)}


def retweets_of_deleted(graph: Graph, post_ids: list[str]) -> list[str]:
    query = "UNWIND $ids AS id MATCH (:Tweet {id: id})-[:RETWEETS]->({deleted: true}) RETURN id"
    return [row["id"] for row in graph.read(query, ids=post_ids)]
