"""Who spread untrue claims. A model's candidates do not count."""

import polars as pl

from graph_models.columns import read_columns
from graph_models.graph import Graph, Record
from graph_models.queries.cards import IS_CONFIRMED, IS_UNTRUE, community_of


def untrue_claims(graph: Graph) -> pl.DataFrame:
    """Those with a confirmed spreader, and the `run` that their spread is from."""
    pattern = f"""MATCH (c:Claim) WHERE {IS_UNTRUE}
        MATCH (s:Summary {{id: c.id}}) WHERE s.run = c.run AND s.spreaders > s.candidates"""
    fields = {
        "claim": ("c.id", pl.String),
        "run": ("c.run", pl.String),
        "spreaders": ("s.spreaders", pl.Int64),
    }
    return read_columns(graph, pattern, fields).sort("claim")


def spreaders(graph: Graph, claim_ids: list[str]) -> pl.DataFrame:
    fields = {
        "claim": ("claim", pl.String),
        "run": ("r.run", pl.String),
        "id": ("u.id", pl.String),
        "first_post": ("r.first_post", pl.String),
        "reach": ("r.reach", pl.Int64),
        "before_check": ("r.before_check", pl.Boolean),
    }
    pattern = f"UNWIND $ids AS claim MATCH (c:Claim {{id: claim}})<-[r:SPREAD]-(u) WHERE {IS_CONFIRMED}"
    return read_columns(graph, pattern, fields, ids=claim_ids)


def cards(graph: Graph, account_ids: list[str]) -> dict[str, Record]:
    """`corrected` counts the further untrue claims that each spread and then denied."""
    rows = graph.read(
        f"""UNWIND $ids AS id MATCH (u:User {{id: id}})
        RETURN u {{.id, .handle, .name, .followers, community: {community_of("u")}, corrected: COUNT {{
            (u)-[r:DEBUNKED]->(c) WHERE {IS_CONFIRMED} AND {IS_UNTRUE} AND r.corrected }}}} AS account""",
        ids=account_ids,
    )
    return {row["account"]["id"]: row["account"] for row in rows}
