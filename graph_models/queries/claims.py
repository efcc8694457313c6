"""Claims, their posts and their spreaders."""

import json

import polars as pl

from core.times import TIME
from graph_models.columns import read_columns
from graph_models.graph import Graph, Record
from graph_models.queries.cards import IS_UNTRUE, account_card, claim_card, community_of, role_card, window

_SUMMARY = "OPTIONAL MATCH (s:Summary {id: c.id}) WHERE s.run = c.run"
# All that a claim's spread depends on, as one text. It is out of date once this differs from the Summary's.
_STATE = """COLLECT { MATCH (whole:Case) RETURN toString(whole.revision) }[0]
    + '/' + coalesce(c.version, 0) + '/'
    + coalesce(COLLECT { MATCH (groups:Result {id: 'communities'}) RETURN groups.run }[0], '')"""
_OUTDATED = f"CASE WHEN s IS NULL THEN EXISTS {{ (c)<-[:ABOUT]-() }} ELSE s.made_from <> {_STATE} END"


def list_claims(graph: Graph) -> list[Record]:
    rows = graph.read(
        f"""MATCH (c:Claim) WHERE c.stub IS NULL {_SUMMARY}
        RETURN {claim_card("c")} AS claim,
            s {{.posts, .denials, .spreaders, .candidates, .debunkers,
                first_at: toString(s.first_at)}} AS spread"""
    )
    return [row["claim"] | {"spread": row["spread"]} for row in rows]


def get_claim(graph: Graph, claim_id: str) -> Record | None:
    row = graph.read_one(
        f"""MATCH (c:Claim {{id: $id}}) {_SUMMARY}
        RETURN c {{.*, verdict_at: toString(c.verdict_at)}} AS claim, {_OUTDATED} AS outdated,
            s {{.*, first_at: toString(s.first_at)}} AS spread,
            [(c)<-[:REVIEWS]-(f) | f {{.*, created_at: toString(f.created_at)}}] AS reviews""",
        id=claim_id,
    )
    if row and row["spread"]:
        row["spread"] |= json.loads(row["spread"].pop("details"))
    return row


def outdated_claims(graph: Graph) -> pl.DataFrame:
    """With `checked_at`: when a fact-check or a verdict other than unverified first dealt with each."""
    dates = """[(c)<-[:REVIEWS]-(f) | f.created_at]
        + [CASE WHEN c.verdict <> 'unverified' THEN c.verdict_at END]"""
    fields = {
        "claim": ("c.id", pl.String),
        "made_from": (_STATE, pl.String),
        "posts": ("COUNT { (c)<-[:ABOUT]-() }", pl.Int64),
        "checked_at": (f"COLLECT {{ UNWIND {dates} AS date RETURN date ORDER BY date }}[0]", TIME),
    }
    return read_columns(graph, f"MATCH (c:Claim) {_SUMMARY} WITH c, s WHERE {_OUTDATED}", fields)


def untrue_versions(graph: Graph) -> pl.DataFrame:
    """Short of an import, this changes whenever the posts that are linked to untrue claims do."""
    fields = {"claim": ("c.id", pl.String), "version": ("coalesce(c.version, 0)", pl.Int64)}
    return read_columns(graph, f"MATCH (c:Claim) WHERE {IS_UNTRUE}", fields).sort("claim")


def posts_about(graph: Graph, claim_ids: list[str]) -> pl.DataFrame:
    fields = {
        "id": ("t.id", pl.String),
        "claim": ("claim", pl.String),
        "stance": ("a.stance", pl.String),
        "guess": ("a.source = 'model'", pl.Boolean),
    }
    pattern = "UNWIND $ids AS claim MATCH (:Claim {id: claim})<-[a:ABOUT]-(t)"
    return read_columns(graph, pattern, fields, ids=claim_ids)


def ranked_accounts(
    graph: Graph, claim_id: str, debunkers: bool, page: int, among: list[str] | None = None
) -> list[Record]:
    # Ranks are consecutive, so without a filter the search can stop as soon as it has the page's rows.
    on_page = (
        "r.rank > $skip AND r.rank <= $skip + $limit WITH u, r"
        if among is None
        else "u.id IN $among WITH u, r ORDER BY r.rank SKIP $skip"
    )
    rows = graph.read(
        f"""MATCH (c:Claim {{id: $id}})<-[r:{"DEBUNKED" if debunkers else "SPREAD"}]-(u)
        WHERE r.run = c.run AND {on_page} LIMIT $limit
        RETURN {account_card("u")} AS account, {role_card("r")} AS role, {community_of("u")} AS community
        ORDER BY r.rank""",
        id=claim_id,
        among=among,
        **window(page),
    )
    return [row["account"] | row["role"] | {"community": row["community"]} for row in rows]
