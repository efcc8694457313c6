"""Accounts, their claims and their posts."""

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
from graph_models.schema import collected


def ranked_row(user: str) -> str:
    """An account as tables of accounts show it."""
    spread = f"({user})-[r:SPREAD]->(c) WHERE {in_current_run('r', 'spread')}"
    return f"""{user} {{.id, .handle, .name, .followers, .pagerank, community: {community_of(user)},
        posts: COUNT {{ ({user})-[:POSTED]->(t) WHERE {collected("t")} }},
        false_claims: COUNT {{ {spread} AND c.verdict IN ['false', 'misleading'] }}}}"""


def find_accounts(graph: Graph, search: str, page: int) -> list[Record]:
    """By PageRank. One row more than a page tells that another follows."""
    rows = graph.read(
        f"""MATCH (u:User)
        WHERE $search = '' OR u.id = $given OR toLower(u.handle) CONTAINS $search
            OR toLower(u.name) CONTAINS $search
            OR any(old IN u.former_handles WHERE toLower(old) CONTAINS $search)
        WITH u ORDER BY coalesce(u.pagerank, 0) DESC, u.id SKIP $skip LIMIT $limit + 1
        RETURN {ranked_row("u")} AS account""",
        given=search,
        search=search.removeprefix("@").lower(),
        **window(page),
    )
    return [row["account"] for row in rows]


def get_account(graph: Graph, account_id: str, page: int) -> Record | None:
    return graph.read_one(
        f"""MATCH (u:User {{id: $id}})
        RETURN u {{.*, created_at: toString(u.created_at)}} AS account, {community_of("u")} AS community,
            COLLECT {{
                MATCH (u)-[r:SPREAD|DEBUNKED]->(c) WHERE {in_current_run("r", "spread")}
                RETURN {{claim: {claim_card("c")}, role: {role_card("r")}}} ORDER BY r.first_at, c.id
            }} AS claims,
            COUNT {{ (u)-[:POSTED]->(t) WHERE {collected("t")} }} AS posts_held,
            COLLECT {{
                MATCH (u)-[:POSTED]->(t) WHERE {collected("t")}
                WITH t ORDER BY t.created_at IS NULL, t.created_at DESC, t.id SKIP $skip LIMIT $limit
                RETURN {post_card("t")}
            }} AS posts,
            COLLECT {{
                MATCH (u)-[:POSTED]->()-[:RETWEETS]->()<-[:POSTED]-(source) WHERE source <> u
                WITH source, count(*) AS retweets ORDER BY retweets DESC, source.id LIMIT 8
                RETURN {{account: {account_card("source")}, retweets: retweets}}
            }} AS sources""",
        id=account_id,
        **window(page),
    )
