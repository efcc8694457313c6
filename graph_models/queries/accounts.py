"""Accounts, their claims and their posts."""

from graph_models.graph import Graph, Record
from graph_models.queries.cards import (
    IS_CONFIRMED,
    IS_UNTRUE,
    PAGE_ROWS,
    account_card,
    claim_card,
    community_of,
    pagerank,
    post_card,
    role_card,
    window,
)
from graph_models.schema import collected


def ranked_row(user: str) -> str:
    """An account as tables of accounts show it."""
    return f"""{user} {{.id, .handle, .name, .followers, pagerank: {pagerank(user)},
        community: {community_of(user)},
        posts: COUNT {{ ({user})-[:POSTED]->(t) WHERE {collected("t")} }},
        false_claims: COUNT {{ ({user})-[r:SPREAD]->(c) WHERE {IS_CONFIRMED} AND {IS_UNTRUE} }}}}"""


def account_cards(graph: Graph, ids: list[str]) -> dict[str, Record]:
    rows = graph.read(
        f"UNWIND $ids AS id MATCH (u:User {{id: id}}) RETURN {account_card('u')} AS card", ids=ids
    )
    return {row["card"]["id"]: row["card"] for row in rows}


def find_accounts(graph: Graph, search: str, page: int, among: list[str] | None = None) -> list[Record]:
    """By PageRank. One row more than a page tells that another follows."""
    if not search and among is None and len(ranked := _highest_ranked(graph, page)) > PAGE_ROWS:
        return ranked
    accounts = "MATCH (u:User)" if among is None else "UNWIND $among AS id MATCH (u:User {id: id})"
    rows = graph.read(
        f"""{accounts}
        WHERE $search = '' OR u.id = $given OR toLower(u.handle) CONTAINS $search
            OR toLower(u.name) CONTAINS $search
            OR any(old IN u.former_handles WHERE toLower(old) CONTAINS $search)
        WITH u ORDER BY coalesce(u.pagerank, 0) DESC, u.id SKIP $skip LIMIT $limit + 1
        RETURN {ranked_row("u")} AS account""",
        among=among,
        given=search,
        search=search.removeprefix("@").lower(),
        **window(page),
    )
    return [row["account"] for row in rows]


def _highest_ranked(graph: Graph, page: int) -> list[Record]:
    """The index hands them over in order, but knows nothing of accounts without a rank."""
    rows = graph.read(
        f"""MATCH (u:User) WHERE u.pagerank IS NOT NULL
        WITH u ORDER BY u.pagerank DESC, u.id SKIP $skip LIMIT $limit + 1
        RETURN {ranked_row("u")} AS account""",
        **window(page),
    )
    return [row["account"] for row in rows]


def get_account(graph: Graph, account_id: str, page: int, among: list[str] | None = None) -> Record | None:
    """`among` limits the posts that are listed."""
    return graph.read_one(
        f"""MATCH (u:User {{id: $id}})
        RETURN u {{.*, created_at: toString(u.created_at), pagerank: {pagerank("u")}}} AS account,
            {community_of("u")} AS community,
            COLLECT {{
                MATCH (u)-[r:SPREAD|DEBUNKED]->(c) WHERE r.run = c.run
                RETURN {{claim: {claim_card("c")}, role: {role_card("r")}}} ORDER BY r.first_at, c.id
            }} AS claims,
            COUNT {{ (u)-[:POSTED]->(t) WHERE {collected("t")} }} AS posts_held,
            COLLECT {{
                MATCH (u)-[:POSTED]->(t) WHERE {collected("t")} AND ($among IS NULL OR t.id IN $among)
                WITH t ORDER BY t.created_at IS NULL, t.created_at DESC, t.id SKIP $skip LIMIT $limit
                RETURN {post_card("t")}
            }} AS posts,
            COLLECT {{
                MATCH (u)-[:POSTED]->()-[:RETWEETS]->()<-[:POSTED]-(source) WHERE source <> u
                WITH source, count(*) AS retweets ORDER BY retweets DESC, source.id LIMIT 8
                RETURN {{account: {account_card("source")}, retweets: retweets}}
            }} AS sources""",
        id=account_id,
        among=among,
        **window(page),
    )
