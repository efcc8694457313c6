"""Claims, their posts and their spreaders."""

import json

from graph_models.graph import Graph, Record
from graph_models.queries.cards import (
    account_card,
    claim_card,
    community_of,
    in_current_run,
    post_card,
    role_card,
    window,
)

_SUMMARY = f"OPTIONAL MATCH (s:Summary {{id: c.id}}) WHERE {in_current_run('s', 'spread')}"


def list_claims(graph: Graph) -> list[Record]:
    rows = graph.read(
        f"""MATCH (c:Claim) WHERE c.stub IS NULL {_SUMMARY}
        RETURN {claim_card("c")} AS claim,
            s {{.posts, .denials, .spreaders, .debunkers, first_at: toString(s.first_at)}} AS spread"""
    )
    return [row["claim"] | {"spread": row["spread"]} for row in rows]


def get_claim(graph: Graph, claim_id: str) -> Record | None:
    row = graph.read_one(
        f"""MATCH (c:Claim {{id: $id}}) {_SUMMARY}
        RETURN properties(c) AS claim, s {{.*, first_at: toString(s.first_at)}} AS spread""",
        id=claim_id,
    )
    if row and (spread := row["spread"]):
        spread["timeline"] = json.loads(spread.get("timeline", "null"))
        spread["cascades"] = json.loads(spread.get("cascades", "[]"))
    return row


def count_posts(graph: Graph, claim_id: str) -> dict[str, int]:
    rows = graph.read(
        "MATCH (:Claim {id: $id})<-[a:ABOUT]-() RETURN a.stance AS stance, count(*) AS posts", id=claim_id
    )
    return {row["stance"]: row["posts"] for row in rows}


def posts_by_time(graph: Graph, claim_id: str, stance: str, page: int) -> list[Record]:
    """Posts whose time is unknown or doubtful come last, so that none of them poses as the origin."""
    rows = graph.read(
        f"""MATCH (:Claim {{id: $id}})<-[:ABOUT {{stance: $stance}}]-(t)
        WITH t ORDER BY t.time_doubtful IS NOT NULL, t.created_at, t.id SKIP $skip LIMIT $limit
        RETURN {post_card("t")} AS post""",
        id=claim_id,
        stance=stance,
        **window(page),
    )
    return [row["post"] for row in rows]


def earliest_posts(graph: Graph, claim_id: str, limit: int) -> list[Record]:
    """Candidates for the origin: timed posts that express the claim in words of their own."""
    rows = graph.read(
        f"""MATCH (:Claim {{id: $id}})<-[:ABOUT {{stance: 'expresses'}}]-(t)
        WHERE t.kind IN ['post', 'reply', 'quote'] AND t.created_at IS NOT NULL AND t.time_doubtful IS NULL
            AND t.advert IS NULL
        WITH t ORDER BY t.created_at, t.id LIMIT $limit RETURN {post_card("t")} AS post""",
        id=claim_id,
        limit=limit,
    )
    return [row["post"] for row in rows]


def ranked_accounts(graph: Graph, claim_id: str, debunkers: bool, page: int) -> list[Record]:
    rows = graph.read(
        f"""MATCH (:Claim {{id: $id}})<-[r:{"DEBUNKED" if debunkers else "SPREAD"}]-(u)
        WHERE r.rank > $skip AND r.rank <= $skip + $limit AND {in_current_run("r", "spread")}
        RETURN {account_card("u")} AS account, {role_card("r")} AS role, {community_of("u")} AS community
        ORDER BY r.rank""",
        id=claim_id,
        **window(page),
    )
    return [row["account"] | row["role"] | {"community": row["community"]} for row in rows]
